import { isFuture, NO_DATE } from '@/lib/model/date';
import { OF_ONE_SCAN, type Query } from '@/lib/model/query';
import { MergedCounts } from './merged-counts';
import { Narrowing } from './narrowing';
import type { TextNarrower } from './text-narrower';
import type { NoteGroup, View, ViewSlice } from './view';

export interface BuiltView {
  view: View;
  counts: MergedCounts;
  /** Under a day limit, how many rows have no date, and how many one in the future. */
  undated: number;
  future: number;
}

/** A change in what is listed is one whatever robots.txt says; a staging site blocks everything. */
export const forChanges = (query: Query): Query => ({
  ...query,
  ...OF_ONE_SCAN,
  show: query.show === 'listed' ? 'all' : query.show,
});

export function buildView(
  pieces: ViewSlice[],
  query: Query,
  text: TextNarrower | undefined,
  noteGroups: NoteGroup[],
): BuiltView {
  const narrowings = pieces.map(
    ({ listing, narrowers, isTimeless }) =>
      new Narrowing(listing, isTimeless ? { ...query, days: undefined } : query, [
        ...(text?.narrowersFor(listing.table) ?? []),
        ...narrowers,
      ]),
  );
  const found = pieces.map(({ listing, notes }, at) => ({
    listing,
    notes,
    rows: narrowings[at]?.rows() ?? new Uint32Array(),
  }));
  // A search that was given up half way gives no rows rather than some.
  const segments = text?.hasGivenUp ? [] : found;
  let [undated, future] = [0, 0];
  const now = Date.now();
  for (const { listing, rows } of query.days === undefined ? [] : segments) {
    for (const row of rows) {
      const date = listing.table.dateOf(row);
      if (date === NO_DATE) undated++;
      else if (isFuture(date, now)) future++;
    }
  }
  return { view: { segments, noteGroups }, counts: new MergedCounts(narrowings), undated, future };
}
