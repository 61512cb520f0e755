import { ExtrasReader, titleAt } from '@/lib/query/row-values';
import { type RowRef, rowRefsIn, sizeOf, type View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { type Cells, COLUMNS, type ColumnName } from './column-names';
import { allCells } from './columns';
import { type RowFormat, WRITERS } from './formats';

// Each batch becomes a Blob at once, so the whole text never stands in the heap.
const BATCH_ROWS = 20_000;

export interface Written {
  text: Blob;
  count: number;
  extension: string;
}

export function* batchesOf(view: View): Iterable<RowRef[]> {
  for (let from = 0; from < sizeOf(view); from += BATCH_ROWS) yield rowRefsIn(view, from, from + BATCH_ROWS);
}

export const linkCells = (place: RowRef): Cells => ({ url: urlAt(place.block, place.at), title: titleAt(place) });

export async function writeView(
  store: Store,
  view: View,
  format: RowFormat,
  columns: readonly ColumnName[] = [
    ...COLUMNS.entry,
    ...view.noteGroups.flatMap((group) => COLUMNS[group]),
    ...COLUMNS.about,
    ...(view.noteGroups.includes('check') ? COLUMNS.page : []),
    ...(view.noteGroups.includes('migration') ? COLUMNS.ambiguous : []),
  ],
): Promise<Written> {
  const { head, body, urlOnly, type, extension } = WRITERS[format];
  const reader = new ExtrasReader(store);
  const parts: BlobPart[] = [head(columns)];
  const brief = format === 'txt' ? ({ block, at }: RowRef): Cells => ({ url: urlAt(block, at) }) : linkCells;
  for (const places of batchesOf(view))
    parts.push(new Blob([body(urlOnly ? places.map(brief) : await reader.read(places, allCells), columns)]));
  return { text: new Blob(parts, { type }), count: sizeOf(view), extension };
}
