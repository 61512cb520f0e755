import { writeWorkbook } from '@/lib/export/workbook';

/** A workbook with these sheets. The first row of each is its header. */
export async function workbookOf(tables: Record<string, (string | number)[][]>): Promise<Uint8Array<ArrayBuffer>> {
  const sheets = Object.entries(tables).map(([name, [header = [], ...rows]]) => ({
    name,
    columns: header.map(String),
    batches: [rows.map((row) => Object.fromEntries(row.map((value, at) => [header[at], String(value)])))],
  }));
  return new Uint8Array(await (await writeWorkbook(sheets)).arrayBuffer());
}
