// Text to rows of cells. Papa's own guess at the delimiter is of no use here: it would cut the plain line
// "https://example.com/a,b" in two, and a title above the header misleads it.
import Papa from 'papaparse';
import { isAddress, isNumber } from './cell';

const DELIMITERS = ['\t', ';', ','];
const SAMPLE_ROWS = 200;
const SAMPLE_CHARS = 1024 * 1024;
const SEPARATOR_LINE = /^\s*"?sep=(.)"?[,;\t ]*\n/i;
// Lines whose numbers belong to the address: "?ids=1,2", "/0,1518,1,00.html" and "/@52.5,13.4,15z".
const WHOLE_ADDRESS = /=\d+(?:,\d+)+$|[,;]\d+(?:[a-z]|\.[a-z]{3,4}|\/)$/;

const clean = (cell: string): string => cell.trim().replace(/^["'<](.*)["'>]$/, '$1');

export const tidy = (rows: string[][]): string[][] =>
  rows.map((row) => row.map(clean)).filter((row) => row.some(Boolean));

const parse = (text: string, delimiter: string, preview = 0): string[][] =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, skipEmptyLines: true }).data;

/** Whether a cell is unlikely to be the rest of an address that the delimiter cut. */
const standsAlone = (cell: string): boolean => !cell || /\s|^https?:\/\//i.test(cell) || isNumber(cell);

/** A table of figures, below which more plain addresses were pasted than it has rows. */
const startsAsTable = (header: string[] = [], first: string[] = []): boolean =>
  first.length > 1 && header.length === first.length && !header.some(isNumber) && isNumber(clean(first[1] ?? ''));

/** 0 where the delimiter makes no table. A header that fits counts for more than any number of columns. */
function tableScore(sample: string, delimiter: string): number {
  const rows = parse(sample, delimiter, SAMPLE_ROWS).filter((row) => row.some(clean));
  const data = rows.filter((row) => row.map(clean).some(isAddress));
  const width = data.map((row) => row.length).sort((a, b) => a - b)[data.length >> 1] ?? 0;
  const above = rows.slice(0, rows.indexOf(data[0] ?? []));
  if (width < 2) return startsAsTable(above.at(-1), data[0]) ? 1000 : 0;
  const isRagged = data.some((row) => row.length === 1);
  if (above.some((row) => row.length === width || (row.length > width && !isRagged))) return 1000 + width;
  if (isRagged) return 0;
  const isCertain = data.every((row) => !isAddress(clean(row[0] ?? ''))) || sample.includes(`"${delimiter}`);
  const hasValues = data[0]?.some((_, at) => at > 0 && data.every((row) => standsAlone(row[at] ?? '')));
  const isOneLine = data.length === 1 && data[0]?.every((cell, at) => at === 0 || /^(?:\d+$| +https?:)/i.test(cell));
  const isCut = isOneLine || data.every((row) => WHOLE_ADDRESS.test(row.join(delimiter)));
  return isCertain || (hasValues && !isCut) ? width : 0;
}

function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_CHARS);
  // No address holds a tab, so one between an address and another cell settles it.
  const tabbed = tidy(parse(sample, '\t', SAMPLE_ROWS)).filter((row) => row.some(isAddress));
  if (tabbed.filter((row) => row.filter(Boolean).length > 1).length * 2 > tabbed.length) return '\t';
  const scores = DELIMITERS.map((delimiter) => tableScore(sample, delimiter));
  const best = Math.max(...scores);
  return best ? DELIMITERS[scores.indexOf(best)] : undefined;
}

/** One row for each address of a line. A tab ends an address. */
const plainRows = (text: string): string[][] =>
  text.split(/\n|[,;]? +(?=https?:\/\/)/i).map((line) => [line.trim().replace(/\t.*/, '')]);

/** The rows that are not empty, with trimmed cells. */
export function rowsOf(source: string): string[][] {
  const whole = source.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '');
  const [line = '', named] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const delimiter = named ?? delimiterOf(text);
  return tidy(delimiter ? parse(text, delimiter) : plainRows(text));
}
