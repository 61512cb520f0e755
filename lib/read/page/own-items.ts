// Which of the declared items are the page's own, and which only stand on it: related products, a shelf, teasers.

import { pageKey, splitKey } from '@/lib/address/same-page';
import { webUrl } from '@/lib/address/url';
import { type Page, plainText } from './html';
import { hasType, type Item, itemsOf, MOST_VALUES, textsOf } from './item';

const MOST_NAME_CHARS = 300;
const MOST_ADDRESS_CHARS = 2000;
/** In scripts without spaces, each character counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu;
const BEFORE_SITE_NAME = /\s[|–—·-]\s[^|–—·]*$/;

const wordsOf = (text: string): string[] => plainText(text.slice(0, MOST_NAME_CHARS)).toLowerCase().match(WORD) ?? [];

const isMostlyIn = (words: string[], others: string[]): boolean =>
  words.length > 0 && words.filter((word) => others.includes(word)).length * 2 >= words.length;

/** The same page, perhaps with a further parameter that picks a variant. */
function isAt(address: string, own: string): boolean {
  const [a, b] = [splitKey(address), splitKey(own)];
  const parameters = a.query.slice(1).split('&');
  const hasOwnQuery = b.query
    .slice(1)
    .split('&')
    .every((each) => !each || parameters.includes(each));
  return (
    a.origin === b.origin && a.path === b.path && hasOwnQuery && (a.query === b.query || a.path !== '' || !!b.query)
  );
}

interface Candidate {
  item: Item;
  /** Equal for the variants of one product, and for one product that is declared twice. */
  name: string;
  place: 'here' | 'elsewhere' | 'unknown';
  naming: 'same' | 'like' | 'other';
}

function judge(page: Page): (item: Item) => Candidate {
  const keyOf = (address: string | undefined): string[] => {
    const url = address && address !== '#' && webUrl(address.slice(0, MOST_ADDRESS_CHARS), page.url);
    return url ? [pageKey(url.href)] : [];
  };
  const addresses = [page.url, page.canonical, page.metas.get('og:url')].flatMap(keyOf);
  const isHere = (key: string): boolean => addresses.some((own) => isAt(key, own));
  const titles = [page.heading, page.title, page.metas.get('og:title') ?? '']
    .map((title) => title.slice(0, MOST_NAME_CHARS))
    .flatMap((title) => [title, title.replace(BEFORE_SITE_NAME, '')])
    .map(wordsOf)
    .filter((words) => words.length > 0);
  const names = new Set(titles.map((words) => words.join(' ')));
  return (item) => {
    const words = wordsOf(textsOf(item, 'headline', 'name')[0] ?? '');
    const name = words.join(' ');
    const isLike =
      !name || titles.length === 0 || titles.some((title) => isMostlyIn(words, title) || isMostlyIn(title, words));
    const [offer] = itemsOf(item, 'offers');
    const [url] = [...textsOf(item, 'url', 'mainentityofpage'), ...(offer ? textsOf(offer, 'url') : [])];
    // An @id need not be an address, so it can speak for the page but never against it.
    const ids = [item, ...itemsOf(item, 'mainentityofpage').slice(0, 1)].map((each) => textsOf(each, '@id')[0]);
    const [key] = keyOf(url);
    const isOwn = key ? isHere(key) : ids.some((id) => id?.startsWith('http') && keyOf(id).some(isHere));
    return {
      item,
      name: textsOf(item, 'inproductgroupwithid', 'productgroupid')[0] ?? name,
      place: isOwn ? 'here' : key ? 'elsewhere' : 'unknown',
      naming: names.has(name) ? 'same' : isLike ? 'like' : 'other',
    };
  };
}

const isOneThing = (candidates: Candidate[]): boolean => new Set(candidates.map(({ name }) => name)).size === 1;

/** From the strongest evidence to the weakest. The first that fits any item decides. */
const EVIDENCE: ((candidate: Candidate) => boolean)[] = [
  ({ place, naming }) => place === 'here' && naming === 'same',
  ({ place, naming }) => place === 'unknown' && naming === 'same',
  ({ place }) => place === 'here',
];

function ownAmong(candidates: Candidate[], isKnown: boolean): Candidate[] {
  const best = EVIDENCE.map((fits) => candidates.filter(fits)).find((found) => found.length > 0);
  if (best) return isOneThing(best) || best.every(({ naming }) => naming === 'same') ? best : [];
  // The only product on the page, and of its name, at one of its other addresses.
  if (!isKnown && candidates.every(({ naming }) => naming === 'same')) return candidates;
  // A name that is only like the page's will do where nothing else could be meant.
  const unplaced = candidates.filter(({ place }) => place === 'unknown');
  const isAlone = isOneThing(unplaced) && (unplaced.length === 1 || unplaced[0]?.name !== '');
  return isAlone ? unplaced.filter(({ name, naming }) => naming === 'like' && !(isKnown && name)) : [];
}

/** A ProductGroup's variants may stand beside it and point to it. */
function withVariants(own: Item[], candidates: Candidate[]): Item[] {
  const groups = new Set(own.flatMap((item) => textsOf(item, '@id', 'productgroupid').slice(0, 2)));
  const isVariant = (item: Item): boolean =>
    [
      ...itemsOf(item, 'isvariantof')
        .slice(0, 1)
        .flatMap((group) => textsOf(group, '@id')),
      ...textsOf(item, 'inproductgroupwithid'),
    ].some((id) => groups.has(id));
  return [...new Set([...own, ...candidates.map(({ item }) => item).filter(isVariant)])];
}

/** The page's own items of a type: one list for JSON-LD, then one for microdata. Several in a list are variants. */
export function ownItems(page: Page, syntaxes: Item[][], type: RegExp): Item[][] {
  const asCandidate = judge(page);
  const candidates = syntaxes.map((items) =>
    [...items, ...items.slice(0, MOST_VALUES).flatMap((item) => itemsOf(item, 'mainentity'))]
      .filter((item) => hasType(item, type))
      .slice(0, MOST_VALUES)
      .map(asCandidate),
  );
  const isKnown = candidates.flat().some((candidate) => EVIDENCE.some((fits) => fits(candidate)));
  return candidates.map((each) =>
    withVariants(
      ownAmong(each, isKnown).map(({ item }) => item),
      each,
    ),
  );
}
