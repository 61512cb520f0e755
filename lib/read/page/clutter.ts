// What stands inside an article without being its text. Each rule takes only a small share, so a page that is made of
// teasers keeps them.

import { all, textOf } from './dom';

const MOST_SHARE = 0.3;
const MOST_NOTE_CHARS = 300;
const NOTE =
  /(?:^|[\s_-])(?:byline|dateline|credits?|newsletter|print-(?:header|only)|read-?more|(?:post|entry|article)-(?:meta|date)|timestamp|published|sr-only|screen-reader-text|visually-hidden)(?:$|[\s_-])/i;

/** A caption becomes its image's description, which is how Markdown writes a figure. */
function foldCaptions(main: Element): void {
  for (const caption of all(main, 'figcaption, .wp-caption-text, .caption')) {
    const images = caption.parentElement ? all(caption.parentElement, 'img[src^=http]') : [];
    const [image] = images;
    if (!image || images.length > 1 || caption.contains(image) || caption.querySelector('pre, table')) continue;
    if (
      !caption.parentElement?.matches('figure, .wp-caption') &&
      caption.previousElementSibling?.contains(image) !== true
    )
      continue;
    image.setAttribute('alt', textOf(caption) || (image.getAttribute('alt') ?? ''));
    caption.remove();
  }
}

const notes = (main: Element): Element[] =>
  all(main, '[class]:not(table *, pre *, code *)').filter(
    (element) => NOTE.test(element.getAttribute('class') ?? '') && textOf(element).length <= MOST_NOTE_CHARS,
  );

/** Items that are nothing but another page's linked headline. */
const teasers = (main: Element): Element[] =>
  all(main, 'li').filter((item) => {
    const headline = item.querySelector('a :is(h2, h3, h4, h5), :is(h2, h3, h4, h5) a');
    return headline && textOf(headline).length > textOf(item).length / 2;
  });

/** Changes the element. */
export function removeClutter(main: Element): void {
  foldCaptions(main);
  for (const find of [notes, teasers]) {
    const found = find(main);
    const chars = found.reduce((sum, element) => sum + textOf(element).length, 0);
    if (chars <= MOST_SHARE * textOf(main).length) for (const element of found) element.remove();
  }
}
