import { CHECK_WITHOUT_ASKING } from '@/lib/model/limits';
import { EMPTY_QUERY } from '@/lib/model/query';
import { onlyPart } from '@/lib/query/axes';
import { ofSitemaps, showing } from '@/lib/query/narrow';
import { Narrowing } from '@/lib/query/narrowing';
import { keepWhere, select } from '@/lib/query/select';
import { type Listing, onlyRows, type View } from '@/lib/query/view';
import { linkId } from './links';

const MOST_PARTS = 25;

/**
 * Which pages a run is for. `old` are a migration's old URLs that have a target, `sample` is some of the view's, and an audit
 * ignores the view.
 */
export type CheckScope =
  { kind: 'view' | 'sample' | 'old' | 'audit' | 'audit-sample' | 'changed' } | { kind: 'selection'; ids: number[] };

/** At most so many, evenly spread. */
export const spread = (rows: Uint32Array, most: number): number[] =>
  Array.from(
    { length: Math.min(most, rows.length) },
    (_, at) => rows[Math.floor((at * rows.length) / Math.min(most, rows.length))] ?? 0,
  );

/** An equal number from each of the largest parts, and what small parts leave from all. */
function sampleOf(listing: Listing, rows: Uint32Array): number[] {
  const wanted = new Uint8Array(listing.table.size);
  for (const row of rows) wanted[row] = 1;
  const among = [keepWhere(({ base }, at) => wanted[base + at])];
  const parts = new Narrowing(listing, { ...EMPTY_QUERY, show: 'all' }, among).parts().items.slice(0, MOST_PARTS);
  const ofParts = parts.flatMap((part) =>
    spread(
      new Narrowing(listing, { ...EMPTY_QUERY, show: 'all', ...onlyPart(part) }, among).rows(),
      Math.floor(CHECK_WITHOUT_ASKING / parts.length),
    ),
  );
  return [...new Set([...ofParts, ...spread(rows, CHECK_WITHOUT_ASKING - ofParts.length)])];
}

const urlsOf = ({ table }: Listing, rows: Iterable<number>): string[] =>
  [...rows].filter((row) => table.idOf(row) >= 0).map((row) => table.urlOf(row));

/** The sitemaps' pages. A whole audit starts at the home page, listed or not, since most links do. */
function urlsToAudit(listing: Listing, isSample: boolean): string[] {
  const { table, records } = listing;
  const inSitemaps = select(table, [showing(isSample ? 'listed' : 'all'), ofSitemaps]);
  const urls = urlsOf(listing, isSample ? sampleOf(listing, inSitemaps) : inSitemaps);
  const home = `${records.scan.origin}/`;
  const isHome = (url: string): boolean => url.length <= home.length && linkId(url) === linkId(home);
  return isSample || !records.scan.origin || urls.some(isHome) ? urls : [home, ...urls];
}

export function urlsToCheck(listing: Listing, whole: View, scope: CheckScope): string[] {
  if (scope.kind === 'audit' || scope.kind === 'audit-sample')
    return urlsToAudit(listing, scope.kind === 'audit-sample');
  const { segments } = scope.kind === 'selection' ? onlyRows(whole, scope.ids) : whole;
  return segments.flatMap((each) =>
    urlsOf(each.listing, scope.kind === 'sample' ? sampleOf(each.listing, each.rows) : each.rows),
  );
}
