// What one cell of a user's list holds.

import { typedUrl } from '@/lib/address/typed';
import { isWebAddress, webUrl } from '@/lib/address/url';

const HOST = /^(?:(?:[\p{L}\d-]+\.)+\p{L}[\p{L}\d-]+|localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?(?=$|[/?#])/u;
const NUMBER = /^[-+<>$€£(]?\d[\d\s.,:'/%$€£)TZ+-]*$/;

/** The absolute address in a trimmed cell, in the user's own spelling. Without an origin, a path gives none. */
export function addressIn(cell: string, origin: string): string | undefined {
  if (/[\t\n\r]/.test(cell)) return undefined;
  if (/^https?:/i.test(cell)) return isWebAddress(cell) ? cell : undefined;
  if (/^\/(?!\/)/.test(cell)) return origin ? origin + cell : undefined;
  const bare = cell.replace(/^\/\//, '');
  const host = HOST.exec(bare)?.[0].toLowerCase();
  if (!host) return undefined;
  const site = webUrl(origin);
  // By itself, a name with a dot is as likely a file's ("Pages.csv") as a host's.
  if (host.length === cell.length && !host.startsWith('www.') && host !== site?.host) return undefined;
  const url = `${(site ?? typedUrl(bare))?.protocol}//${bare}`;
  return isWebAddress(url) ? url : undefined;
}

/** Whether a cell is an address on some site or other. */
export const isAddress = (cell: string): boolean => addressIn(cell, 'https://site.invalid') !== undefined;

/** Counts, amounts, percentages and dates, in any country's spelling. */
export const isNumber = (cell: string): boolean => NUMBER.test(cell);
