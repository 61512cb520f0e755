import { withoutTracking } from '@/lib/address/tracking';
import type { Table } from '@/lib/rows/table';
import { UrlSet } from '@/lib/rows/url-set';

/** Gives a reader of ids that are equal for URLs which fold into one. They are below twice the number of URLs. */
export function foldedIds({ tally: { urls } }: Table): (url: string, id: number) => number {
  const unlisted = new UrlSet();
  return (url, id) => {
    const plain = withoutTracking(url);
    const listed = plain === url ? id : urls.find(plain);
    return listed < 0 ? urls.size + unlisted.add(plain) : listed;
  };
}

/** Of URLs that differ only in tracking parameters, keeps the one without any, or else the first. */
export function foldTracking(table: Table, rows: Uint32Array): Uint32Array {
  const { urls } = table.tally;
  const shown = new Uint8Array(urls.size);
  for (const row of rows) shown[table.idOf(row)] = 1;
  const folded = new UrlSet();
  return rows.filter((row) => {
    const url = table.urlOf(row);
    const plain = withoutTracking(url);
    if (plain === url) return true;
    const known = folded.size;
    return !shown[urls.find(plain)] && folded.add(plain) === known;
  });
}
