import { pageKey } from '@/lib/address/same-page';
import { isSitemap } from '@/lib/model/source';
import { ROWS_PER_SLICE, type Yielder } from '@/lib/query/select';
import type { Table } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { UrlSet } from '@/lib/rows/url-set';

/** By URL id, 1 where the sitemaps list the page under another of its addresses too. */
export async function twoSpellings({ blocks, tally: { urls } }: Table, maybeYield?: Yielder): Promise<Uint8Array> {
  const marks = new Uint8Array(urls.size);
  const inSitemap = new Uint8Array(urls.size);
  const own = blocks.filter(({ file }) => isSitemap(file));
  for (const { ids } of own) for (const id of ids) inSitemap[id] = 1;
  // Only addresses that differ from their key are held, with the first id that had each key.
  const keys = new UrlSet();
  const firstIds: number[] = [];
  for (const block of own) {
    for (let at = 0; at < block.count; at++) {
      if (at % ROWS_PER_SLICE === 0) await maybeYield?.();
      const id = block.ids[at] ?? -1;
      if (id < 0) continue;
      const url = urlAt(block, at);
      const key = pageKey(url);
      if (key === url) continue;
      const listed = urls.find(key);
      const place = inSitemap[listed] ? -1 : keys.add(key);
      if (place === firstIds.length) firstIds.push(id);
      const other = firstIds[place] ?? listed;
      if (other !== id) marks[id] = marks[other] = 1;
    }
  }
  return marks;
}
