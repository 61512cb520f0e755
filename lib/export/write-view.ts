import type { ColumnName } from '@/lib/model/columns';
import { COLUMNS } from '@/lib/model/columns';
import { placesIn, sizeOf, type View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { CellReader } from './columns';
import { type ExportFormat, WRITERS } from './formats';

// Each batch becomes a Blob at once, so the whole text never stands in the heap.
const BATCH_ROWS = 20_000;

export interface Written {
  text: Blob;
  count: number;
  extension: string;
}

export async function writeView(
  store: Store,
  view: View,
  format: ExportFormat,
  columns: readonly ColumnName[] = [...COLUMNS.entry, ...view.columns],
): Promise<Written> {
  const { head, body, urlOnly, type, extension } = WRITERS[format];
  const reader = new CellReader(store);
  const count = sizeOf(view);
  const parts: BlobPart[] = [head(columns)];
  for (let from = 0; from < count; from += BATCH_ROWS) {
    const places = placesIn(view, from, from + BATCH_ROWS);
    const rows = urlOnly ? places.map(({ block, at }) => ({ url: urlAt(block, at) })) : await reader.read(places);
    parts.push(new Blob([body(rows, columns)]));
  }
  return { text: new Blob(parts, { type }), count, extension };
}
