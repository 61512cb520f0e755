// Counts the changes between two scans without keeping their rows, for a service worker that must stay small.

import type { ChangeCounts } from '@/lib/model/change';
import { isSameDate, NO_DATE } from '@/lib/model/date';
import { summarize } from '@/lib/model/summary';
import { Judge } from '@/lib/read/robots/judge';
import { Follower } from '@/lib/rows/follower';
import { Tally } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { coverage } from './coverage';

const [ABSENT, UNCOVERED, COVERED] = [0, 1, 2];

/** Undefined where a scan is gone. */
export async function countChanges(store: Store, oldId: number, newId: number): Promise<ChangeCounts | undefined> {
  const followers = [new Follower(store, oldId), new Follower(store, newId)] as const;
  const [old, fresh] = [(await followers[0].update())?.records, (await followers[1].update())?.records];
  if (!old || !fresh) return undefined;
  const sizes = [old, fresh].map((records) => summarize(records).entries);
  // One set for both scans gives a URL the same id in each. Pages of these arrays take memory only once written.
  const tally = new Tally(new Judge());
  tally.urls.reserve(Math.max(...sizes));
  const read = async (
    follower: Follower,
    covers: ReturnType<typeof coverage>,
    most: number,
  ): Promise<{ seen: Uint8Array; newest: Float64Array }> => {
    const [seen, newest] = [new Uint8Array(most), new Float64Array(most)];
    for await (const { chunk, file } of follower.chunks()) {
      const { ids, dates } = tally.add(chunk);
      const presence = covers(file) ? COVERED : UNCOVERED;
      ids.forEach((id, at) => {
        seen[id] = Math.max(seen[id] ?? ABSENT, presence);
        newest[id] = Math.max(newest[id] ?? NO_DATE, dates[at] ?? NO_DATE);
      });
    }
    return { seen, newest };
  };
  const before = await read(followers[0], coverage(old, fresh), sizes[0] ?? 0);
  const after = await read(followers[1], coverage(fresh, old), tally.urls.size + (sizes[1] ?? 0));

  const counts = { added: 0, removed: 0, changed: 0, unknown: 0, matched: 0 };
  for (let id = 0; id < tally.urls.size; id++) {
    const [was, is] = [before.seen[id] ?? ABSENT, after.seen[id] ?? ABSENT];
    if (was && is)
      counts[isSameDate(before.newest[id] ?? NO_DATE, after.newest[id] ?? NO_DATE) ? 'matched' : 'changed']++;
    else counts[was === COVERED ? 'removed' : is === COVERED ? 'added' : 'unknown']++;
  }
  return counts;
}
