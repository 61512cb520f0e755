// The list, with one line for each row.

import { NO_PROGRESS } from '@/lib/model/progress';
import type { RowRef, View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesOf } from './batches';
import { type Cells, COLUMNS, type ColumnName } from './column-names';
import { cellBatches, columnsOf, linkCells } from './columns';
import { checksWithText, withMarkdown } from './page-texts';
import { type TableFormat, type Written, writeTable } from './write-table';

/** These formats need none of the columns that stay in the store. */
const BRIEF_CELLS: Partial<Record<TableFormat, (row: RowRef) => Cells>> = {
  txt: ({ block, at }) => ({ url: urlAt(block, at) }),
  markdown: linkCells,
};

export function writeView(
  store: Store,
  view: View,
  format: TableFormat,
  progress = NO_PROGRESS,
  columns?: readonly ColumnName[],
): Promise<Written> {
  async function* briefBatches(cellsOf: (row: RowRef) => Cells): AsyncIterable<Cells[]> {
    for await (const rows of batchesOf(view, progress)) yield rows.map(cellsOf);
  }
  if (format === 'jsonl' && !columns && checksWithText(view).length) {
    const batches = withMarkdown(store, view, cellBatches(store, view, NO_PROGRESS), progress);
    return writeTable(format, { name: 'URLs', columns: [...columnsOf(view), ...COLUMNS.text], batches });
  }
  const brief = BRIEF_CELLS[format];
  const batches = brief ? briefBatches(brief) : cellBatches(store, view, progress);
  return writeTable(format, { name: 'URLs', columns: columns ?? (brief ? [] : columnsOf(view)), batches });
}
