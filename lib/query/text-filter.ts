// The filter's syntax. A word is searched for in a whole block at once, which is many times faster than row by row.
import type { Rows } from './tally';

export interface Term {
  exclude: boolean;
  pattern: RegExp;
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** "ö" also finds "%C3%B6", since sites write both. */
function literal(word: string): string {
  return escaped(word.toWellFormed()).replace(/[^!-~]/gu, (letter) => {
    const spellings = [letter, letter.toLowerCase(), letter.toUpperCase()].map(encodeURIComponent);
    return `(?:${[letter, ...new Set(spellings)].join('|')})`;
  });
}

export function parseFilter(text: string): Term[] {
  return text
    .split(/\s+/)
    .filter((word) => word && word !== '-')
    .map((word) => ({ exclude: word.startsWith('-'), pattern: new RegExp(literal(word.replace(/^-/, '')), 'gi') }));
}

/** Clears `mask` for the rows that a term rules out. */
export function applyTerm({ exclude, pattern }: Term, { text, starts, count }: Rows, mask: Uint8Array): void {
  let row = 0;
  for (pattern.lastIndex = 0; row < count && pattern.test(text); pattern.lastIndex = starts[row] ?? 0) {
    for (; (starts[row + 1] ?? 0) <= pattern.lastIndex; row++) if (!exclude) mask[row] = 0;
    if (exclude) mask[row] = 0;
    row++;
  }
  if (!exclude) mask.fill(0, row);
}
