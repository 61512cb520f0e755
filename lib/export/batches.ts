// A view's rows, a few thousand at a time, so that no export holds all of its text or keeps the list waiting.

import type { Progress } from '@/lib/model/progress';
import { onlyRows, type RowRef, rowRefsIn, sizeOf, sliceOf, type View } from '@/lib/query/view';
import { type Extras, loadExtras } from '@/lib/rows/extras';
import type { Block } from '@/lib/rows/table';
import type { Store } from '@/lib/store/store';

export const BATCH_ROWS = 2000;

/** Only the rows with these ids, and of those only the ones from `from` up to, but without, `to`. */
export interface ViewPart {
  ids?: number[];
  from?: number;
  to?: number;
}

export const partOf = (view: View, { ids, from = 0, to = sizeOf(view) }: ViewPart): View =>
  sliceOf(ids ? onlyRows(view, ids) : view, from, to);

export async function* batchesOf(view: View, progress: Progress): AsyncIterable<RowRef[]> {
  const size = sizeOf(view);
  for (let from = 0; from < size; from += BATCH_ROWS) {
    await progress(from / size);
    yield rowRefsIn(view, from, from + BATCH_ROWS);
  }
}

/** The view's rows in each block, by their positions in it. */
function rowsByBlock({ segments }: View): Map<Block, number[]> {
  const byBlock = new Map<Block, number[]>();
  for (const { listing, rows } of segments) {
    for (const row of rows) {
      const block = listing.table.blockOf(row);
      const positions = byBlock.get(block);
      if (positions) positions.push(row - block.base);
      else byBlock.set(block, [row - block.base]);
    }
  }
  return byBlock;
}

/**
 * Batches of what `open` makes of each row. It is called once for each block, with the block's rows in the view, and its
 * result is kept until the last of them. In a sorted view that is all blocks at once, so it should hold on to little.
 */
export async function* batchesWithExtras<T>(
  store: Store,
  view: View,
  progress: Progress,
  open: (extras: Extras, positions: number[]) => (row: RowRef) => T,
): AsyncIterable<T[]> {
  const byBlock = rowsByBlock(view);
  const opened = new Map<Block, { read: (row: RowRef) => T; left: number }>();
  // Each row counts twice: when it is loaded and when it is written.
  const steps = 2 * sizeOf(view);
  let done = 0;
  for await (const rows of batchesOf(view, () => progress(done / steps))) {
    const batch: T[] = [];
    for (const row of rows) {
      let reader = opened.get(row.block);
      if (!reader) {
        const positions = byBlock.get(row.block) ?? [];
        reader = { read: open(await loadExtras(store, row.block), positions), left: positions.length };
        opened.set(row.block, reader);
        done += positions.length;
        await progress(done / steps);
      }
      batch.push(reader.read(row));
      if (--reader.left === 0) opened.delete(row.block);
    }
    done += rows.length;
    yield batch;
  }
}
