import { isSameAddress } from '@/lib/address/same-page';
import { EMPTY_QUERY } from '@/lib/model/query';
import { spread } from '@/lib/pages/scope';
import { Narrowing } from '@/lib/query/narrowing';
import { TextNarrower, type Watchdog } from '@/lib/query/text-narrower';
import type { Shown } from './view-maker';

/** The open page, then pages that pass the filter `term`, up to `count` in all. Without a term, they are the view's. */
export function likeUrls(
  { listing, view }: Shown,
  { url, term }: { url?: string; term?: string },
  count: number,
  watchdog: Watchdog,
): string[] {
  const { table } = listing;
  const rows = term
    ? new Narrowing(listing, EMPTY_QUERY, new TextNarrower(term, false, watchdog).narrowersFor(table)).rows()
    : (view.segments.find((segment) => segment.listing.table === table)?.rows ?? new Uint32Array());
  const others = spread(rows, count).map((row) => table.urlOf(row));
  return (url ? [url, ...others.filter((other) => !isSameAddress(other, url))] : others).slice(0, count);
}
