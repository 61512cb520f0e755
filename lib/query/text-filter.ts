// The filter's syntax. Words and globs are searched for in a whole block at once, many times faster than row by row.

import { inAnySpelling } from '@/lib/model/text';
import { pathStart } from '@/lib/rows/row-parts';
import { type Lines, urlAt } from '@/lib/rows/tally';

export interface Term {
  exclude: boolean;
  pattern: RegExp;
  /** Written by the user: it is tried row by row, and may never end. */
  isRegex: boolean;
  /** What it searches in place of the address. */
  field?: 'title' | 'description';
}

/** `like:PATTERN` or `file:NAME`. */
export interface KindTerm {
  exclude: boolean;
  kind: string;
}

/** `as-text` is no valid regular expression, and is searched for as it stands. */
export type FilterProblem = { kind: 'as-text'; word: string } | { kind: 'slow' };

// "/docs/" is a folder to everyone who types it, so slashes make a regular expression only around its own signs.
const REGEX = /^\/(.*(?:[\\^$+?()[\]{}|]|\.\*).*)\/i?$/;

/** Each `*` takes the shortest run and never gives it back, so no glob can run away. */
function glob(word: string): string {
  const [first = '.', ...rest] = word.split('*').filter(Boolean).map(inAnySpelling);
  // Only a row's first start is tried: where that fails, so does every later one.
  const start = rest.length ? `${first}(?<!${first}.*?${first})` : first;
  return start + rest.map((piece, at) => `(?=(.*?${piece}))(?:\\${at + 1})`).join('');
}

function asRegex(source: string): RegExp | undefined {
  try {
    return new RegExp(source, 'i');
  } catch {
    return undefined;
  }
}

export function parseFilter(text: string): { terms: Term[]; kinds: KindTerm[]; problem?: FilterProblem } {
  const parsed: ReturnType<typeof parseFilter> = { terms: [], kinds: [] };
  for (const written of text.split(/\s+/)) {
    const [, without, prefix, rest] = /^(-)?(like:|file:)(.*)/is.exec(written) ?? [];
    if (rest) parsed.kinds.push({ exclude: Boolean(without), kind: prefix?.toLowerCase() + rest });
    if (prefix) continue;
    const [, minus, field, word = ''] = /^(-)?(?:(title|description):)?(.*)/is.exec(written) ?? [];
    const source = REGEX.exec(word)?.[1];
    const regex = source ? asRegex(source) : undefined;
    if (source && !regex) parsed.problem = { kind: 'as-text', word };
    if (word)
      parsed.terms.push({
        exclude: Boolean(minus),
        field: field?.toLowerCase() as Term['field'],
        isRegex: Boolean(regex),
        pattern: regex ?? new RegExp(glob(word), 'gi'),
      });
  }
  return parsed;
}

/** `^` stands for the start of the URL or of its path. */
function applyRegex({ exclude, pattern, field }: Term, rows: Lines, mask: Uint8Array): void {
  const triesPath = !field && pattern.source.includes('^');
  for (let at = 0; at < rows.count; at++) {
    if (!mask[at]) continue;
    const url = urlAt(rows, at);
    const matches =
      pattern.test(url) || (triesPath && pattern.test(url.slice(pathStart(rows, at) - (rows.starts[at] ?? 0))));
    if (matches === exclude) mask[at] = 0;
  }
}

function applySearch({ exclude, pattern }: Term, { text, starts, count }: Lines, mask: Uint8Array): void {
  let row = 0;
  for (pattern.lastIndex = 0; row < count && pattern.test(text); pattern.lastIndex = starts[row] ?? 0) {
    for (; (starts[row + 1] ?? 0) <= pattern.lastIndex; row++) if (!exclude) mask[row] = 0;
    if (exclude) mask[row] = 0;
    row++;
  }
  if (!exclude) mask.fill(0, row);
}

/** Clears `mask` for the rows that a term rules out. */
export function applyTerm(term: Term, rows: Lines, mask: Uint8Array): void {
  (term.isRegex ? applyRegex : applySearch)(term, rows, mask);
}

/** The filter with its plain words sought in the pages' names. Undefined where it has none. */
export function asTitleSearch(text: string): string | undefined {
  const changed = text.replace(/(?<=^|\s)(?!-|\w+:)(?=[^\s/]+(?:\s|$))/g, 'title:');
  return changed === text ? undefined : changed;
}

export const hasRegex = (text: string): boolean => parseFilter(text).terms.some(({ isRegex }) => isRegex);
