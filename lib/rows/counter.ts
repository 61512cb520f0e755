// The unfiltered list for those who keep no rows: the badge and the table of sites.

import { FLAG } from '@/lib/model/chunk';
import type { ScanRecords } from '@/lib/model/scan';
import { Judge, judgeFor } from '@/lib/read/robots/judge';
import type { Store } from '@/lib/store/store';
import { expectedEntries, Follower } from './follower';
import { isListed, REPEAT, type Rows, Tally, urlAt } from './tally';

export class Counter {
  tally = new Tally(new Judge());
  private readonly follower: Follower;

  constructor(store: Store, scanId: number) {
    this.follower = new Follower(store, scanId);
  }

  /** Counts all that is stored now. `visit` sees each chunk, and `restart` is called when those seen are void. */
  async catchUp(visit?: (rows: Rows) => void, restart?: () => void): Promise<ScanRecords | undefined> {
    const { follower } = this;
    do {
      const update = await follower.update();
      if (!update) return undefined;
      if (update.wiped || update.robotsChanged) {
        follower.rewind();
        this.tally = new Tally(judgeFor(update.records));

        restart?.();
      }
      this.tally.urls.reserve(expectedEntries(update.records));
      for await (const loaded of follower.chunks()) {
        const rows = this.tally.add(loaded.chunk);
        visit?.(rows);
      }
    } while (!follower.caughtUp);
    return follower.records;
  }
}

/** The URLs that `keeps` lets through, one a line: by default, the list. */
export async function plainList(
  store: Store,
  scanId: number,
  keeps = isListed,
): Promise<{ text: Blob; count: number }> {
  let list = { parts: [] as Blob[], count: 0 };
  const collect = (rows: Rows): void => {
    let text = '';
    for (let at = 0; at < rows.count; at++) {
      if ((rows.flags[at] ?? 0) & (FLAG.invalid | REPEAT) || !keeps(rows, at)) continue;
      text += `${urlAt(rows, at)}\n`;
      list.count++;
    }
    list.parts.push(new Blob([text]));
  };
  await new Counter(store, scanId).catchUp(collect, () => {
    list = { parts: [], count: 0 };
  });
  return { text: new Blob(list.parts, { type: 'text/plain' }), count: list.count };
}
