import { addressKey } from '@/lib/address/same-page';
import { memoize } from '@/lib/model/memoize';
import type { Table } from './table';
import { urlAt } from './tally';
import { UrlSet } from './url-set';

/** The keys of the few rows that are not written as their key, and by key the id of each one's URL. */
const otherSpellings = memoize(({ blocks }: Table) => {
  const [keys, ids] = [new UrlSet(), [] as number[]];
  for (const block of blocks) {
    block.ids.forEach((id, at) => {
      const url = urlAt(block, at);
      const key = id < 0 ? url : addressKey(url);
      if (key !== url) ids[keys.add(key)] ??= id;
    });
  }
  return { keys, ids };
});

/** The id of the URL that is the same address as `url`, or -1. */
export function findAddress(table: Table, url: string): number {
  const { urls } = table.tally;
  const exact = urls.find(url);
  if (exact >= 0) return exact;
  const key = addressKey(url);
  const { keys, ids } = otherSpellings(table);
  return ids[keys.find(key)] ?? urls.find(key);
}
