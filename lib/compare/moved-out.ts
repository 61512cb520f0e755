import { EMPTY_QUERY, type Query } from '@/lib/model/query';
import { buildView } from '@/lib/query/build-view';
import { keepWhere } from '@/lib/query/select';
import type { TextNarrower } from '@/lib/query/text-narrower';
import type { ViewSlice } from '@/lib/query/view';
import type { Comparison } from './comparison';

/** A move shows at its new address. Where the filters hide that one, the old address is dropped from what they show. */
export function movedOut(comparison: Comparison, query: Query, text?: TextNarrower): ViewSlice[] {
  const moved = comparison.pieces(['moved']);
  if (!moved.length) return [];
  const oldUrls = (under: Query, narrower?: TextNarrower): string[] =>
    buildView(moved, { ...under, sort: 'sitemap' }, narrower, []).view.segments.flatMap(({ listing, rows }) =>
      Array.from(rows, (row) => comparison.previousUrl(listing.table.urlOf(row))),
    );
  const shown = new Set(oldUrls(query, text));
  const old = comparison.redirects();
  const hidden = new Set(
    oldUrls({ ...EMPTY_QUERY, show: 'all' })
      .filter((url) => !shown.has(url))
      .map((url) => old.listing.table.tally.urls.find(url)),
  );
  const notes: ViewSlice['notes'] = (row) => {
    const change = old.notes?.(row).change;
    return { change: change && { ...change, kind: 'removed' } };
  };
  return hidden.size
    ? [{ ...old, notes, narrowers: [keepWhere(({ ids }, at) => hidden.has(ids[at] ?? -1)), ...old.narrowers] }]
    : [];
}
