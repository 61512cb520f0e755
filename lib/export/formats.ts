// Rows to text. A site's text stays text: no cell can start a formula, and no URL can break out of a link.

import { type Cells, type ColumnName, headingsOf, PRICE_COLUMNS } from './column-names';

/** The formats that write one line for each row. */
export type RowFormat = 'txt' | 'csv' | 'csv-semicolon' | 'jsonl' | 'tsv' | 'markdown';

export interface Writer {
  extension: string;
  type: string;
  head(columns: readonly ColumnName[]): string;
  body(rows: Cells[], columns: readonly ColumnName[]): string;
}

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
// Without it, Excel reads UTF-8 as the system's old code page.
const BYTE_ORDER_MARK = '\uFEFF';

const lines = (rows: Cells[], write: (row: Cells) => string): string => `${rows.map(write).join('\n')}\n`;

/** Most values have nothing that any delimited format would quote or change. */
const MAY_CHANGE = /[,;\t\r\n"\uFEFF]|^[\s=+\-@＝＋－＠]| $/;

// Not through Papa Parse, whose tests of every cell take longer than all the rest of an export.
function delimited(delimiter: string, isFile: boolean): Pick<Writer, 'head' | 'body'> {
  const newline = isFile ? '\r\n' : '\n';
  // A file's value is quoted even where it holds the other delimiter, which the reader's Excel may split at.
  const needsQuotes = new RegExp(`[${isFile ? ',;' : ''}\\t\\r\\n"\\uFEFF]|^ | $`);
  // Such an Excel sees only the first column's quotes, so in the others a cell could start after that delimiter.
  const strayFormula = new RegExp(`${delimiter === ',' ? ';' : ','}(?=[\\s"]*[=+\\-@＝＋－＠])`, 'g');
  const quoted = (value: string): string => `"${value.replaceAll('"', '""')}"`;
  function cell(written: string | undefined, at: number): string {
    if (!written || !MAY_CHANGE.test(written)) return written ?? '';
    const value = isFile && at > 0 ? written.replace(strayFormula, "$&'") : written;
    if (FORMULA.test(value)) return quoted(`'${value}`);
    return needsQuotes.test(value) ? quoted(value) : value;
  }
  // An Excel that splits at semicolons reads 12.05 as a date, and 1.299 as a thousand.
  const localized = (row: Cells, column: ColumnName): string | undefined =>
    delimiter === ';' && PRICE_COLUMNS.has(column) ? row[column]?.replace('.', ',') : row[column];
  return {
    head: (columns) => (isFile ? BYTE_ORDER_MARK : '') + headingsOf(columns).map(cell).join(delimiter) + newline,
    body: (rows, columns) =>
      rows.map((row) => columns.map((column, at) => cell(localized(row, column), at)).join(delimiter)).join(newline) +
      newline,
  };
}

/** An ampersand needs its backslash only where it would start an entity. */
export const plainMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>~|$]|&(?=#?\w+;)/g, '\\$&');

export function markdownItem({ url = '', title }: Cells): string {
  const [, path] = /^https?:\/\/[^/?#]+(.*)/i.exec(url) ?? [];
  if (path === undefined) return `- ${plainMarkdown(url)}`;
  const target = url.replace(/[\s<>]/g, encodeURIComponent).replace(/[\\()]|&(?=#?\w+;)/g, '\\$&');
  return `- [${plainMarkdown(title || (path.length > 1 ? path : url))}](${target})`;
}

function jsonLines(rows: Cells[], columns: readonly ColumnName[]): string {
  const headings = headingsOf(columns);
  const typed = (column: ColumnName, value: string | undefined): string | number | null =>
    value ? (PRICE_COLUMNS.has(column) ? Number(value) : value) : null;
  return lines(rows, (row) =>
    JSON.stringify(Object.fromEntries(columns.map((column, at) => [headings[at], typed(column, row[column])]))),
  );
}

const noHead = (): string => '';

export const WRITERS: Record<RowFormat, Writer> = {
  txt: {
    extension: 'txt',
    type: 'text/plain',
    head: noHead,
    body: (rows) => lines(rows, ({ url = '' }) => (url[0] !== 'h' && FORMULA.test(url) ? `'${url}` : url)),
  },
  markdown: {
    extension: 'md',
    type: 'text/plain',
    head: noHead,
    body: (rows) => lines(rows, markdownItem),
  },
  csv: { extension: 'csv', type: 'text/csv', ...delimited(',', true) },
  'csv-semicolon': { extension: 'csv', type: 'text/csv', ...delimited(';', true) },
  tsv: { extension: 'tsv', type: 'text/plain', ...delimited('\t', false) },
  jsonl: {
    extension: 'jsonl',
    type: 'application/x-ndjson',
    head: noHead,
    body: jsonLines,
  },
};
