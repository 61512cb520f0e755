// The pages that a watch's run reads.

import { compareWithEarlier } from '@/lib/compare/with-earlier';
import type { ReadingPlan } from '@/lib/model/page-check';
import { planReading } from '@/lib/pages/plan';
import type { Yielder } from '@/lib/query/select';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { saveQueue } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { watchedPart } from './journal';
import type { TrackedSite } from './site';

/** Stores the queue of the changed and unread pages of the watched part. What is past the limit stays due for the next run. */
export async function queuePages(
  store: Store,
  { watch, journal }: TrackedSite,
  maybeYield: Yielder,
): Promise<ReadingPlan | undefined> {
  const listing = journal && (await new LoadedScan(store, journal.scanId, 'later').whole());
  if (!watch || !journal || !listing) return undefined;
  const comparison =
    (journal.against && (await compareWithEarlier(store, listing, journal.against.scanId, maybeYield))) ??
    (await compareWithEarlier(store, listing, journal.scanId, maybeYield));
  const planned = comparison && (await planReading(store, listing, watchedPart(comparison, watch.filter), true));
  if (!planned?.urls.length) return undefined;
  await saveQueue(store, journal.scanId, planned.urls);
  return { ...planned.plan, limit: watch.pages };
}
