// The terms by which pages are compared, each with its weight.

import type { Page } from './page';

export type Terms = Map<string, number>;

const WEIGHTS = { slug: 1, whole: 0.7, first: 0.6, pair: 0.5, parent: 0.5, folder: 0.3 };
/** Scripts without spaces give a word for each character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

const ASCII = /^[ -~]*$/;

const stem = (word: string): string => (word.length > 4 ? word.replace(/(?:ing|es|e|(?<!s)s)$/, '') : word);

/** In lower case and without accents. Platforms write "ü" as "u" or as "ue". */
export function folded(text: string): string {
  const plain = ASCII.test(text) ? text : text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return plain
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1');
}

export function wordsOf(text: string): string[] {
  const spaced = folded(text.replace(/([a-z])([A-Z])/g, '$1 $2'));
  return spaced.match(ASCII.test(spaced) ? /[a-z\d]+/g : WORD)?.map(stem) ?? [];
}

/** Which segment names the page. Some shops put an id after it, as in "/oak-table/p/88100". */
function slugAt({ segments }: Page): number {
  const at = segments.findLastIndex((segment) => !/^(?:[a-z]{1,2}|[a-z]?\d{3,})$/i.test(segment));
  return at >= 0 && at < segments.length - 1 && segments[at]?.includes('-') ? at : segments.length - 1;
}

export const slugWords = (page: Page): string[] =>
  wordsOf(`${page.segments.slice(slugAt(page)).join(' ')} ${page.query.replace(/[?&][^=&]*=/g, ' ')}`);

function withPairs(terms: Terms, words: string[]): Terms {
  words.forEach((word, at) => {
    terms.set(word, WEIGHTS.slug);
    if (at) terms.set(`${words[at - 1]} ${word}`, WEIGHTS.pair);
  });
  return terms;
}

export function addressTerms(page: Page): Terms {
  const terms: Terms = new Map();
  const folders = page.segments.slice(0, slugAt(page));
  folders.forEach((folder, at) => {
    // A date's numbers say nothing of what a page is about.
    if (/^\d+$/.test(folder)) return;
    for (const word of wordsOf(folder)) terms.set(word, at === folders.length - 1 ? WEIGHTS.parent : WEIGHTS.folder);
  });
  const words = slugWords(page);
  if (words.length) terms.set(`^${words[0]}`, WEIGHTS.first).set(`=${words.toSorted().join('')}`, WEIGHTS.whole);
  return withPairs(terms, words);
}

export const nameTerms = ({ name = '' }: Page): Terms => withPairs(new Map(), wordsOf(name));

export const textTerms = ({ text = '' }: Page): Terms =>
  withPairs(new Map(), wordsOf(text.replace(/\]\([^)]*\)/g, ' ')));
