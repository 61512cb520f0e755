// Parts of a row's URL, found without the URL parser, which would take seconds for a million rows.
import type { Lines, Rows } from './tally';

const SLASH = 47;
const QUESTION = 63;
const HASH = 35;
const LINE_FEED = 10;
const SCHEME_CHARS = 'https://'.length;
const EXTENSION = /\.([a-z][a-z\d]{1,4}|7z|3gp)$/i;

/** Where in the block's text the row's path starts. */
export function pathStart({ text, starts }: Lines, at: number): number {
  const end = (starts[at + 1] ?? 0) - 1;
  for (let next = (starts[at] ?? 0) + SCHEME_CHARS; next < end; next++) {
    const code = text.charCodeAt(next);
    if (code === SLASH || code === QUESTION || code === HASH) return next;
  }
  return end;
}

/** The path, without its query. */
export function pathAt(rows: Rows, at: number): string {
  const { text } = rows;
  const start = pathStart(rows, at);
  let end = start;
  for (let code = text.charCodeAt(end); code !== LINE_FEED && code !== QUESTION && code !== HASH; )
    code = text.charCodeAt(++end);
  return text.slice(start, end);
}

/** Scheme and host as they are written. */
export const originAt = (rows: Rows, at: number): string => rows.text.slice(rows.starts[at], pathStart(rows, at));

export function hostAt(rows: Rows, at: number): string {
  const origin = originAt(rows, at);
  return origin.slice(origin.indexOf('/') + 2).toLowerCase();
}

/** The extension in lower case, or empty. */
export const typeAt = (rows: Rows, at: number): string =>
  EXTENSION.exec(pathAt(rows, at).slice(-6))?.[1]?.toLowerCase() ?? '';
