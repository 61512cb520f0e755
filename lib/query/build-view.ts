import type { ColumnName } from '@/lib/model/columns';
import { NO_DATE } from '@/lib/model/date';
import type { Query } from '@/lib/model/query';
import { MergedCounts } from './merged-counts';
import { Narrowing } from './narrowing';
import type { TextNarrower } from './text-narrower';
import type { Piece, View } from './view';

export interface BuiltView {
  view: View;
  counts: MergedCounts;
  /** Under a day limit, how many rows have no date. */
  undated: number;
}

/** A change in what is listed is one whatever robots.txt says; a staging site blocks everything. */
export const forChanges = (query: Query): Query => ({
  ...query,
  finding: undefined,
  hideGone: false,
  show: query.show === 'listed' ? 'all' : query.show,
});

export function buildView(
  pieces: Piece[],
  query: Query,
  text: TextNarrower | undefined,
  columns: readonly ColumnName[],
): BuiltView {
  const narrowings = pieces.map(
    ({ listing, narrowers }) => new Narrowing(listing, query, [...(text?.narrowers ?? []), ...narrowers]),
  );
  const found = pieces.map(({ listing, notes }, at) => ({
    listing,
    notes,
    rows: narrowings[at]?.rows() ?? new Uint32Array(),
  }));
  // A search that was given up half way gives no rows rather than some.
  const parts = text?.problem ? [] : found;
  let undated = 0;
  for (const { listing, rows } of query.days === undefined ? [] : parts) {
    for (const row of rows) if (listing.table.dateOf(row) === NO_DATE) undated++;
  }
  return { view: { parts, columns }, counts: new MergedCounts(narrowings), undated };
}
