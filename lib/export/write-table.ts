// Any table as a file: the list, the findings, the sites.

import type { Cells, ColumnName } from './column-names';
import { type RowFormat, WRITERS } from './formats';
import { writeWorkbook } from './workbook';

export type TableFormat = RowFormat | 'xlsx';

/** What a written sitemap changed: entries that it repaired or left out, and details that it took from the others. */
export interface Repairs {
  repaired: number;
  leftOut: number;
  droppedDetails: number;
}

export interface Written {
  /** By `filterKey`, the filters under which a later comparison can start from this export. */
  baselineFor?: string;
  repairs?: Repairs;
  text: Blob;
  count: number;
  extension: string;
}

export interface ExportTable {
  /** The name of its sheet in a workbook. */
  name: string;
  columns: readonly ColumnName[];
  batches: AsyncIterable<Cells[]> | Iterable<Cells[]>;
}

export async function writeTable(format: TableFormat, { name, columns, batches }: ExportTable): Promise<Written> {
  let count = 0;
  async function* counted(): AsyncIterable<Cells[]> {
    for await (const rows of batches) {
      count += rows.length;
      if (rows.length) yield rows;
    }
  }
  if (format === 'xlsx')
    return { text: await writeWorkbook([{ name, columns, batches: counted() }]), count, extension: format };

  const { head, body, type, extension } = WRITERS[format];
  const parts: BlobPart[] = [head(columns)];
  // Each batch becomes a Blob at once, so the whole text never stands in the heap.
  for await (const rows of counted()) parts.push(new Blob([body(rows, columns)]));
  return { text: new Blob(parts, { type }), count, extension };
}
