// One spelling for rules and paths, so that equal octets compare equal and robots-parser's own encoding changes nothing:
// unreserved characters are bare, and all that `encodeURI` or `URL` would touch is escaped in upper case.
const encoder = new TextEncoder();
const UNRESERVED = /[\w.~-]/;
// No `i` flag: with `u` it would count "ſ" and the kelvin sign as ASCII letters.
const TO_SPELL = /%[\da-fA-F]{2}|[^\w.~/?&=:@+,;!()-]/gu;

const escaped = (character: string): string =>
  Array.from(encoder.encode(character), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');

const spell = (text: string): string =>
  text.replace(TO_SPELL, (found) => {
    if (found.length < 3) return escaped(found);
    const character = String.fromCharCode(Number.parseInt(found.slice(1), 16));
    return UNRESERVED.test(character) ? character : found.toUpperCase();
  });

export function canonicalPattern(pattern: string): string {
  const anchored = pattern.endsWith('$');
  return (anchored ? pattern.slice(0, -1) : pattern).split('*').map(spell).join('*') + (anchored ? '$' : '');
}

/** The path and query that rules apply to. Unlike `URL.search`, it keeps the "?" of an empty query. */
export function canonicalTarget(address: string): string {
  const url = new URL(address);
  url.hash = '';
  return spell(url.pathname + (url.search || (url.href.endsWith('?') ? '?' : '')));
}

const NEEDS_WORK = /[^\w.~/?&=:@+,;!()-]|\/\./;

/** Whether a path and query are canonical as they stand, and need no URL parser. */
export const isCanonical = (target: string): boolean => !NEEDS_WORK.test(target);
