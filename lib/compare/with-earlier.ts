import type { Progress } from '@/lib/model/progress';
import type { Listing } from '@/lib/query/view';
import { OWN_AGENT } from '@/lib/read/robots/robots-file';
import type { Store } from '@/lib/store/store';
import { Comparer } from './comparer';
import type { Comparison } from './comparison';
import { EXACT } from './request';

/** A listing against an earlier stored scan, as the Changes view compares them. Undefined where that scan is gone. */
export const compareWithEarlier = (
  store: Store,
  listing: Listing,
  scanId: number,
  progress?: Progress,
): Promise<Comparison | undefined> =>
  new Comparer(store).compare(
    listing,
    '',
    { against: { kind: 'scan', scanId }, swapped: false, matching: EXACT },
    OWN_AGENT,
    progress,
  );
