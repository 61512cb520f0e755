import { addressKey } from '@/lib/address/same-page';
import type { Table } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { UrlSet } from '@/lib/rows/url-set';
import { equalSteps, type Progress } from './progress';

/** One list of a comparison: the blocks whose rows count, and the ids of all its URLs. */
export type Side = Pick<Table, 'blocks' | 'tally'>;

/** By old id, the new id or -1. */
export type Partners = Int32Array;

/** Calls `visit` once for each distinct URL but those that `seen` marks, by id. */
export async function eachUrl(
  { blocks, tally }: Side,
  progress: Progress,
  visit: (id: number, url: string) => void,
  seen = new Uint8Array(tally.urls.size),
): Promise<void> {
  for (const [done, block] of blocks.entries()) {
    await progress(done / blocks.length);
    block.ids.forEach((id, at) => {
      if (id < 0 || seen[id]) return;
      seen[id] = 1;
      visit(id, urlAt(block, at));
    });
  }
}

/** Pairs the URLs that are the same address. */
export async function pairIdentical(old: Side, fresh: Side, progress: Progress): Promise<Partners> {
  const step = equalSteps(progress, 2);
  const partners = new Int32Array(old.tally.urls.size);
  for (let id = 0; id < partners.length; id++) partners[id] = fresh.tally.urls.findFrom(old.tally.urls, id);
  const [oldPaired, newPaired] = [new Uint8Array(partners.length), new Uint8Array(fresh.tally.urls.size)];
  partners.forEach((partner, id) => {
    if (partner >= 0) oldPaired[id] = newPaired[partner] = 1;
  });
  const [names, newIds] = [new UrlSet(), [] as number[]];
  await eachUrl(
    fresh,
    step(),
    (id, url) => {
      newIds[names.add(addressKey(url))] = id;
    },
    newPaired,
  );
  if (names.size)
    await eachUrl(
      old,
      step(),
      (id, url) => {
        partners[id] = newIds[names.find(addressKey(url))] ?? -1;
      },
      oldPaired,
    );
  return partners;
}
