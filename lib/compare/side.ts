import type { Table } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';

/** One list of a comparison: the blocks whose rows count, and the ids of all its URLs. */
export type Side = Pick<Table, 'blocks' | 'tally'>;

/** By old id, the new id or -1. */
export type Partners = Int32Array;

/** Calls `visit` once for each distinct URL. */
export function eachUrl({ blocks, tally }: Side, visit: (id: number, url: string) => void): void {
  const seen = new Uint8Array(tally.urls.size);
  for (const block of blocks) {
    block.ids.forEach((id, at) => {
      if (id < 0 || seen[id]) return;
      seen[id] = 1;
      visit(id, urlAt(block, at));
    });
  }
}

export function pairIdentical(old: Side, fresh: Side): Partners {
  const partners = new Int32Array(old.tally.urls.size);
  for (let id = 0; id < partners.length; id++) partners[id] = fresh.tally.urls.findFrom(old.tally.urls, id);
  return partners;
}
