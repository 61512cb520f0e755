// Rows to text. A site's text stays text: no cell can start a formula, and no URL can break out of a link.

import Papa from 'papaparse';
import type { Cells, ColumnName } from './column-names';

/** The formats that write one line for each row. */
export type RowFormat = 'txt' | 'csv' | 'csv-semicolon' | 'jsonl' | 'tsv' | 'markdown';

export interface Writer {
  extension: string;
  type: string;
  /** It writes nothing but `url` and `title`, so the other columns need not be loaded. */
  urlOnly: boolean;
  head(columns: readonly ColumnName[]): string;
  body(rows: Cells[], columns: readonly ColumnName[]): string;
}

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
// Without it, Excel reads UTF-8 as the system's old code page.
const BYTE_ORDER_MARK = '\uFEFF';

const lines = (rows: Cells[], write: (row: Cells) => string): string => `${rows.map(write).join('\n')}\n`;

function delimited(delimiter: string, isFile: boolean): Pick<Writer, 'head' | 'body' | 'urlOnly'> {
  const newline = isFile ? '\r\n' : '\n';
  // Quoted even where the delimiter is the other one, which the reader's Excel may split at.
  const quotes = (value: string): boolean => (isFile ? /[,;\t]/ : /^"/).test(value);
  // Such an Excel sees only the first column's quotes, so in the others a cell could start after that delimiter.
  const strayFormula = new RegExp(`${delimiter === ',' ? ';' : ','}(?=[\\s"]*[=+\\-@＝＋－＠])`, 'g');
  const cell = (value: string, at: number): string => (isFile && at > 0 ? value.replace(strayFormula, "$&'") : value);
  const write = (table: string[][]): string =>
    Papa.unparse(table, { delimiter, newline, quotes, escapeFormulae: FORMULA }) + newline;
  return {
    urlOnly: false,
    head: (columns) => (isFile ? BYTE_ORDER_MARK : '') + write([[...columns]]),
    body: (rows, columns) => write(rows.map((row) => columns.map((column, at) => cell(row[column] ?? '', at)))),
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

const noHead = (): string => '';

export const WRITERS: Record<RowFormat, Writer> = {
  txt: {
    extension: 'txt',
    type: 'text/plain',
    urlOnly: true,
    head: noHead,
    body: (rows) => lines(rows, ({ url = '' }) => (url[0] !== 'h' && FORMULA.test(url) ? `'${url}` : url)),
  },
  markdown: {
    extension: 'md',
    type: 'text/plain',
    urlOnly: true,
    head: noHead,
    body: (rows) => lines(rows, markdownItem),
  },
  csv: { extension: 'csv', type: 'text/csv', ...delimited(',', true) },
  'csv-semicolon': { extension: 'csv', type: 'text/csv', ...delimited(';', true) },
  tsv: { extension: 'tsv', type: 'text/plain', ...delimited('\t', false) },
  jsonl: {
    extension: 'jsonl',
    type: 'application/x-ndjson',
    urlOnly: false,
    head: noHead,
    body: (rows, columns) =>
      lines(rows, (row) => JSON.stringify(Object.fromEntries(columns.map((column) => [column, row[column] || null])))),
  },
};
