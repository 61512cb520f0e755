import writeXlsxFile, { type Cell, type Row } from 'write-excel-file/universal';
import { SHEET_ROWS } from '@/lib/model/limits';
import { bytesOf } from '@/lib/read/bytes/stream';
import { decoded } from '@/lib/read/bytes/text';
import type { ColumnName } from './column-names';

const MOST_CELL_CHARS = 32_767;
const DATE_COLUMNS = new Set<string>(['lastmod', 'previous_lastmod'] satisfies ColumnName[]);
const WIDE_COLUMN = /url|title|image|source|canonical|description/;

/** A string is written as text, whatever it starts with. A bare year or month stays text too: a date would add a day. */
function cellOf(column: string, value: string | null): Cell {
  if (!value || !DATE_COLUMNS.has(column) || value.length < '2026-03-31'.length)
    return value?.slice(0, MOST_CELL_CHARS);
  return { type: Date, value: new Date(value), format: value.includes('T') ? 'yyyy-mm-dd hh:mm' : 'yyyy-mm-dd' };
}

/** Takes the JSON Lines export, so that the two have the same columns. */
export async function writeWorkbook(jsonLines: Blob, sheetRows = SHEET_ROWS): Promise<Blob> {
  const rows: Row[] = [];
  let columns: string[] = [];
  let rest = '';
  for await (const text of decoded(bytesOf(jsonLines), { wrongEncoding: false })) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      const cells: Record<string, string | null> = JSON.parse(line);
      if (!rows.length) columns = Object.keys(cells);
      rows.push(columns.map((column) => cellOf(column, cells[column] ?? null)));
    }
  }
  const header = columns.map((value): Cell => ({ value, fontWeight: 'bold' }));
  const sheets = Array.from({ length: Math.ceil(rows.length / sheetRows) || 1 }, (_, at) => ({
    sheet: at ? `URLs ${at + 1}` : 'URLs',
    data: [header, ...rows.slice(at * sheetRows, (at + 1) * sheetRows)],
    stickyRowsCount: 1,
    columns: columns.map((column) => ({ width: WIDE_COLUMN.test(column) ? 60 : 17 })),
  }));
  return writeXlsxFile(sheets).toBlob();
}
