import type { ChangeCounts } from '@/lib/model/change';
import { EMPTY_QUERY, type Query } from '@/lib/model/query';
import { forChanges } from '@/lib/query/build-view';
import { TextNarrower } from '@/lib/query/text-narrower';
import type { Listing } from '@/lib/query/view';
import { OWN_AGENT } from '@/lib/read/robots/robots-file';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import type { Store } from '@/lib/store/store';
import { Comparer } from './comparer';
import type { Comparison } from './comparison';
import { EXACT } from './request';

/** A listing against an earlier stored scan, as the Changes view compares them. Undefined where that scan is gone. */
export const compareWithEarlier = (store: Store, listing: Listing, scanId: number): Promise<Comparison | undefined> =>
  new Comparer(store).compare(
    listing,
    '',
    { against: { kind: 'scan', scanId }, swapped: false, matching: EXACT },
    OWN_AGENT,
  );

/** What the Changes view would count under this filter. Undefined where a scan is gone. */
export async function countChanges(
  store: Store,
  oldId: number,
  newId: number,
  filter: Partial<Query> = {},
): Promise<ChangeCounts | undefined> {
  const listing = await new LoadedScan(store, newId, 'later').whole();
  const query = forChanges({ ...EMPTY_QUERY, ...filter });
  const comparison = listing && (await compareWithEarlier(store, listing, oldId));
  return comparison?.result(query, new TextNarrower(query.text, false, () => undefined)).counts;
}
