// The user's list as a file: text, a workbook, or a zip of CSV files as Search Console gives it.

import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MAX_UNPACKED_BYTES } from '@/lib/model/limits';
import { decode } from '@/lib/read/bytes/text';
import { isAddress } from './cell';
import { type ListChoice, listIn, type OwnList, readOwnList } from './read-list';
import { rowsOf, tidy } from './rows';

const LIST_FILE = /^(?!__MACOSX\/|(?:.*\/)?[.~]).*\.(?:csv|tsv|txt)$/i;
const SETTINGS_NAME = /(?:^|\/)(?:filt|m[eé]tad|фильтр|フィルタ|필터|过滤|篩選)[^/]*$/i;
const MOST_SETTINGS = 12;

const startsWith = (bytes: Uint8Array, start: number[]): boolean => start.every((byte, at) => bytes[at] === byte);
/** A zip, or the container of .xls and of a workbook with a password. */
const packingOf = (bytes: Uint8Array): 'zip' | 'old' | undefined =>
  startsWith(bytes, [0x50, 0x4b, 3, 4]) || startsWith(bytes, [0x50, 0x4b, 5, 6])
    ? 'zip'
    : startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])
      ? 'old'
      : undefined;

interface Sheet {
  name: string;
  rows: string[][];
}

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[] | 'spreadsheet'> {
  if (packingOf(bytes) === 'old') return 'spreadsheet';
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_UNPACKED_BYTES)
    throw new RangeError('The zip is too large.');
  if (sizes.has('xl/workbook.xml')) {
    const sheets = await readXlsxFile(new Blob([bytes]));
    const text = (cell: unknown): string => (cell instanceof Date ? cell.toISOString() : String(cell ?? ''));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: tidy(data.map((row) => row.map(text))) }));
  }
  if (sizes.has('content.xml') || sizes.has('xl/workbook.bin') || sizes.has('Index/Document.iwa')) return 'spreadsheet';
  const files = Object.entries(unzipSync(bytes, { filter: ({ name }) => LIST_FILE.test(name) }));
  return files.map(([name, content]) => ({ name, rows: rowsOf(decode(content)) }));
}

/** A workbook's sheets or a zip's files; or why there are none. */
const sheetsIn = (bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[] | 'spreadsheet' | 'damaged'> =>
  unpack(bytes).catch(() => 'damaged');

/** Search Console adds a short sheet of names and values, which says what the export was filtered by. */
const isSettings = ({ name, rows }: Sheet): boolean =>
  rows.length <= MOST_SETTINGS &&
  rows.every((row) => row.length <= 2 && !isAddress(row[0] ?? '')) &&
  SETTINGS_NAME.test(name);

export async function readListFile(
  bytes: Uint8Array<ArrayBuffer>,
  origin: string,
  { part, column, byClicks }: ListChoice = {},
): Promise<OwnList> {
  if (!packingOf(bytes)) return readOwnList(bytes, origin, column, byClicks);
  const sheets = await sheetsIn(bytes);
  if (typeof sheets === 'string') return { kind: sheets };
  const isSearchConsole = sheets.length > 1 && sheets.some(isSettings);
  // A few of Search Console's queries look like addresses, and its sheet of filters may hold one.
  const isPage = (cell: string): boolean => isAddress(cell) && (!isSearchConsole || cell.includes('/'));
  const found = sheets.flatMap((sheet, index) => {
    const { name, rows } = sheet;
    const addresses = isSearchConsole && isSettings(sheet) ? [] : rows.flatMap((row) => row.find(isPage) ?? []);
    return addresses.length
      ? { index, name, sample: addresses[0] ?? '', isMostly: 2 * addresses.length >= rows.length }
      : [];
  });
  if (isSearchConsole && !found.some(({ isMostly }) => isMostly)) return { kind: 'no-pages' };
  const parts = found.filter(({ isMostly }) => isMostly || !found.some((each) => each.isMostly));
  if (part === undefined && parts.length > 1) return { kind: 'several', parts };
  return listIn(sheets[part ?? parts[0]?.index ?? 0]?.rows ?? [], origin, column, byClicks);
}

/** All of it, a row a line. Undefined where it cannot be unpacked. */
export async function textOfListFile(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  if (!packingOf(bytes)) return decode(bytes);
  const sheets = await sheetsIn(bytes);
  return typeof sheets === 'string'
    ? undefined
    : sheets.flatMap(({ rows }) => rows.map((row) => row.join('\t'))).join('\n');
}
