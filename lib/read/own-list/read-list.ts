// The user's own list of URLs: plain lines, or a CSV export whose URL column is found by its values.
import { withoutAnchor } from '@/lib/address/same-page';
import { decode, GARBLED } from '@/lib/read/bytes/text';
import { addressIn, isAddress, isNumber } from './cell';
import { rowsOf } from './rows';

export type OwnList =
  /** `skipped` counts the rows below the header that hold something, but no address; `garbled` those hit by invalid bytes. */
  | { kind: 'list'; urls: string[]; clicks?: number[]; skipped: number; garbled: number }
  /** `name` is empty where there is no header. */
  | { kind: 'ambiguous'; columns: { index: number; name: string; sample: string }[] }
  /** Several sheets of a workbook, or files of a zip, could be the list. */
  | { kind: 'several'; parts: { index: number; name: string; sample: string }[] }
  | { kind: 'no-urls' | 'no-pages' | 'garbled' | 'spreadsheet' | 'damaged' };

/** The `index` that the user chose after a `several` and after an `ambiguous` answer. */
export interface ListChoice {
  part?: number;
  column?: number;
  /** The most visited pages come first, where a column counts clicks. */
  byClicks?: boolean;
}

const KEY_HEADING = /^(?:url|address|adresse|dirección|indirizzo|adres|endereço)$/i;

const CLICKS_HEADING = /(?:^|\s)(?:clicks|klicks?|clics?|cliques|klikken|kliknięcia|クリック数)(?:\s|$)/i;

/** Each URL once, the most visited first. Search Console has a row for each anchor of a page. */
function byMostClicks(found: { url: string; row: string[] }[], column: number): { urls: string[]; clicks: number[] } {
  const sums = new Map<string, number>();
  // Clicks are whole numbers: a workbook may add ".0", and any other mark separates thousands.
  for (const { url, row } of found)
    sums.set(url, (sums.get(url) ?? 0) + Number((row[column] ?? '').replace(/[.,]0$|\D/g, '')));
  const sorted = [...sums].sort((a, b) => b[1] - a[1]);
  return { urls: sorted.map(([url]) => url), clicks: sorted.map(([, sum]) => sum) };
}

const filled = (row: string[]): number => row.filter(Boolean).length;

/** A title can name the site, so a row of words as wide as the table, close to its top, outranks an address above it. */
function headerAt(rows: string[][], first: number): number {
  const words = (row: string[] = []): number =>
    row.some((cell) => isNumber(cell) || isAddress(cell)) ? 0 : filled(row);
  const late = rows.slice(first + 1, first + 5).findIndex((row) => words(row) > Math.max(2, filled(rows[first] ?? [])));
  if (late >= 0 && rows[first + late + 2]?.some(isAddress)) return first + late + 1;
  const above = rows.slice(0, first).map(words);
  return above.lastIndexOf(above.reduce((most, each) => Math.max(most, each), 0));
}

/** The columns that hold mostly addresses, and the one that holds the most. */
function urlColumns(rows: string[][]): number[] {
  const tallies: { index: number; cells: number; addresses: number }[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      tallies[index] ??= { index, cells: 0, addresses: 0 };
      if (cell) tallies[index].cells++;
      if (cell && isAddress(cell)) tallies[index].addresses++;
    }
  }
  const most = tallies.reduce((count, { addresses }) => Math.max(count, addresses), 1);
  return tallies
    .filter(({ cells, addresses }) => addresses === most || addresses * 2 > cells)
    .map(({ index }) => index);
}

/** A crawler's export: the page comes first, and its canonical or redirect target further on. */
const startsWithKey = (header: string[], rows: string[][], first: number): boolean =>
  header.findIndex(Boolean) === first &&
  KEY_HEADING.test(header[first] ?? '') &&
  rows.every((row) => isAddress(row[first] ?? '') || !row.some(isAddress));

export function readOwnList(bytes: Uint8Array, origin: string, column?: number, byClicks = false): OwnList {
  return listIn(rowsOf(decode(bytes)), origin, column, byClicks);
}

export function listIn(all: string[][], origin: string, column?: number, byClicks = false): OwnList {
  const first = all.findIndex((row) => row.some((cell) => addressIn(cell, origin) ?? isAddress(cell)));
  if (first < 0)
    return { kind: all.flat().some((cell) => cell.includes('\0') || cell.includes(GARBLED)) ? 'garbled' : 'no-urls' };
  const at = headerAt(all, first);
  const [header = [], rows] = [all[at], all.slice(at + 1)];
  const columns = column === undefined ? urlColumns(rows) : [column];
  const [chosen = 0] = columns;
  if (columns.length > 1 && !startsWithKey(header, rows, chosen)) {
    const sampleOf = (index: number): string => rows.find((row) => isAddress(row[index] ?? ''))?.[index] ?? '';
    return {
      kind: 'ambiguous',
      columns: columns.map((index) => ({ index, name: header[index] ?? '', sample: sampleOf(index) })),
    };
  }
  const found = rows.flatMap((row) => {
    const url = addressIn(row[chosen] ?? '', origin);
    return url === undefined ? [] : { url: withoutAnchor(url), row };
  });
  const intact = found.filter(({ url }) => !url.includes(GARBLED));
  if (!intact.length) return { kind: found.length ? 'garbled' : 'no-urls' };
  const clicksAt = byClicks ? header.findIndex((name) => CLICKS_HEADING.test(name)) : -1;
  return {
    kind: 'list',
    ...(clicksAt < 0 ? { urls: intact.map(({ url }) => url) } : byMostClicks(intact, clicksAt)),
    skipped: rows.length - found.length,
    garbled: found.length - intact.length,
  };
}
