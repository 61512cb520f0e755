// Finds a page's main text. Readability is made for articles, so what manuals need is put in order before it looks.

import { Readability } from '@mozilla/readability';
import { removeClutter } from './clutter';
import { all, textOf } from './dom';

// Readability's time grows faster than the depth, and Firefox cannot stop it.
const MAX_DEPTH = 120;
const MAX_ELEMENTS = 60_000;

const NO_TEXT = 'script, style, template, svg, canvas, iframe, object, select, textarea, dialog';
const AROUND_THE_TEXT = 'nav, footer, [role=navigation], [role=contentinfo], [role=banner], [role=search]';
const HEADINGS = 'h1, h2, h3, h4, h5, h6';
const CALLOUT = /\b(?:admonition|callout|note|tip|important|warning|caution|danger)\b/i;
const LANGUAGE = /(?:^|\s)(?:language-|lang-|highlight-(?:source-|text-)?|brush:\s*)([\w+#-]+)/;
const NO_LANGUAGE = /^(?:default|none|plain|plaintext)$/;

function removeAll(root: ParentNode, selector: string): void {
  for (const element of all(root, selector)) element.remove();
}

function isTooLarge(document: Document): boolean {
  let level: Element[] = [document.documentElement];
  for (let depth = 0; depth < MAX_DEPTH; depth++) level = level.flatMap(({ children }) => Array.from(children));
  return level.length > 0 || document.getElementsByTagName('*').length > MAX_ELEMENTS;
}

function resolve(address: string | null | undefined, base: string): URL | undefined {
  return address && URL.canParse(address, base) ? new URL(address, base) : undefined;
}

function makeAddressesAbsolute(document: Document, url: string): void {
  const base = resolve(document.querySelector('base[href]')?.getAttribute('href'), url)?.href ?? url;
  for (const name of ['href', 'src', 'data-src'])
    for (const element of all(document, `a[${name}], img[${name}]`))
      element.setAttribute(name, resolve(element.getAttribute(name), base)?.href ?? '');
}

/** A link to a place on the page itself is a permalink where it has no words, or is a heading's text. */
function removePermalinks(document: Document, url: string): void {
  for (const link of all(document, 'a[href*="#"]')) {
    if (!link.getAttribute('href')?.startsWith(`${url.replace(/#.*/, '')}#`)) continue;
    removeAll(link, '.sr-only, .visually-hidden');
    if (!/[\p{L}\p{N}]/u.test(link.textContent ?? '') && !link.querySelector('img')) link.remove();
    else if (link.closest(HEADINGS) || link.querySelector(HEADINGS)) link.replaceWith(...Array.from(link.childNodes));
  }
}

function languageOf(pre: Element): string | undefined {
  return [pre.querySelector('code'), pre, pre.parentElement, pre.parentElement?.parentElement]
    .map(
      (each) =>
        each?.getAttribute('data-language') ??
        each?.getAttribute('data-lang') ??
        LANGUAGE.exec(each?.getAttribute('class') ?? '')?.[1],
    )
    .find((name) => name && /^[\w+#-]+$/.test(name) && !NO_LANGUAGE.test(name));
}

/** Highlighters wrap code in elements that Readability takes for comments, toolbars and empty boxes. */
function plainCodeBlocks(document: Document): void {
  removeAll(document, 'pre button, pre .lineno, pre .linenos, pre .gutter, td.linenos, td.gutter');
  for (const pre of all(document, 'pre')) {
    for (const lineBreak of all(pre, 'br')) lineBreak.replaceWith('\n');
    // The innermost first, or a line in two boxes would end twice.
    for (const line of all(pre, 'div').toReversed())
      if (!line.textContent?.endsWith('\n') && !line.nextSibling?.nodeValue?.startsWith('\n')) line.append('\n');
    const [block, code] = [document.createElement('pre'), document.createElement('code')];
    code.className = `language-${languageOf(pre) ?? ''}`;
    code.textContent = pre.textContent;
    block.append(code);
    outermostWrapper(pre).replaceWith(block);
  }
}

function outermostWrapper(element: Element): Element {
  const parent = element.parentElement;
  const holdsNoMore = parent?.localName === 'div' && parent.textContent?.trim() === element.textContent?.trim();
  return parent && holdsNoMore && !parent.querySelector('img') ? outermostWrapper(parent) : element;
}

/** A box of comments or of buttons has a heading too, but no paragraphs of its own. */
const opensProse = (heading: Element): boolean =>
  heading.matches(
    ':is(main, article, [role=main]) :is(section, .section):has(> p, > pre):not(:has(form)) > :first-child',
  );

/** Readability drops a section or a heading whose id, made from its words, has "comment" or "header" in it. */
function forgetHeadingIds(document: Document): void {
  const letters = (text: string | null): string => (text ?? '').toLowerCase().replace(/[^\p{L}]/gu, '');
  for (const heading of all(document, HEADINGS)) {
    const section = heading.parentElement;
    const isChapter = section?.localName === 'section' && !section.className && !section.querySelector('form');
    const isNamed = isChapter && letters(section.id) === letters(heading.textContent);
    if (isNamed || opensProse(heading)) section?.removeAttribute('id');
    heading.removeAttribute('id');
    if (section?.localName !== 'div' || section.children.length > 2) continue;
    if (
      section.textContent?.trim() === heading.textContent?.trim() &&
      section.parentElement?.querySelector(':scope > p')
    )
      section.replaceWith(heading);
  }
}

/** A tick in a table is often an icon, which only its label puts into words. */
function nameIcons(document: Document): void {
  for (const icon of all(document, ':is(td, th) :is(svg, i, span):not([aria-hidden=true], a *, pre *)')) {
    const isDrawn = icon.localName === 'svg' || (!textOf(icon) && !icon.querySelector('img'));
    const label =
      icon.getAttribute('aria-label') ?? icon.getAttribute('title') ?? icon.querySelector('title')?.textContent;
    if (isDrawn && label) icon.replaceWith(` ${label} `);
  }
}

/** Readability drops every aside and alert. One that is named a warning, or is prose among prose, becomes a quotation. */
function keepCallouts(document: Document): void {
  for (const box of all(document, ':is(main, article, [role=main]) :is(aside, [role=alert])')) {
    const isNamed = CALLOUT.test(`${box.className} ${box.getAttribute('role')}`);
    const isProse =
      box.parentElement?.querySelector(':scope > p') &&
      !box.querySelector('form, img, blockquote') &&
      all(box, 'a').map(textOf).join('').length < textOf(box).length / 3;
    if (!isNamed && !isProse) continue;
    const quote = document.createElement('blockquote');
    // Readability still sees what is hidden, or is called a sidebar.
    for (const name of ['hidden', 'aria-hidden', 'style', ...(isNamed ? [] : ['class', 'id'])])
      if (box.hasAttribute(name)) quote.setAttribute(name, box.getAttribute(name) ?? '');
    quote.append(...Array.from(box.childNodes));
    box.replaceWith(quote);
  }
}

/** Changes the document. */
export function mainText(document: Document, url: string): HTMLElement | undefined {
  if (isTooLarge(document)) return undefined;
  nameIcons(document);
  removeAll(document, NO_TEXT);
  // An unclosed menu holds the whole page.
  for (const part of all(document, AROUND_THE_TEXT)) if (!part.querySelector('main, h1')) part.remove();
  makeAddressesAbsolute(document, url);
  removePermalinks(document, url);
  plainCodeBlocks(document);
  // The question of a folded answer is a button, and Readability drops all buttons.
  for (const button of all(document, `:is(${HEADINGS}) button[aria-expanded]`))
    button.replaceWith(...Array.from(button.childNodes));
  removeAll(document, 'button');
  forgetHeadingIds(document);
  keepCallouts(document);
  const options = { keepClasses: true, serializer: (node: Node) => node as HTMLElement };
  const main = new Readability(document, options).parse()?.content ?? undefined;
  if (main) removeClutter(main);
  return main;
}
