// A site whose every page moves: by a rule, or to a slug with one word less and one word more.

const SYLLABLES = [
  'ka',
  'lo',
  'mi',
  'ren',
  'tu',
  'vas',
  'po',
  'shi',
  'dar',
  'nel',
  'bo',
  'fim',
  'gu',
  'zar',
  'wel',
  'ho',
];
const [VOCABULARY, FOLDERS, SLUG_WORDS] = [20_000, 40, 5];

const wordOf = (number: number): string =>
  [...(number + 256).toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join('');

export type Move = 'by a rule' | 'by rewording';

/** New paths by old path. Words are as unevenly common as in real text. */
export function movedPages(count: number, move: Move): Map<string, string> {
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const word = (): string => wordOf(Math.floor(VOCABULARY ** random()));
  const pages = new Map<string, string>();
  while (pages.size < count) {
    const folder = wordOf(Math.floor(random() * FOLDERS));
    const words = Array.from({ length: SLUG_WORDS }, word);
    const slug = move === 'by a rule' ? words : [...words.slice(1), word()];
    pages.set(`/shop/${folder}/${words.join('-')}.html`, `/products/${slug.join('-')}`);
  }
  return pages;
}
