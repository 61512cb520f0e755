// The unfiltered list for those who keep no rows: the popup and the badge.

import { FLAG } from '@/lib/model/chunk';
import type { FileRecord } from '@/lib/model/file';
import type { ScanRecords } from '@/lib/model/scan';
import { Judge } from '@/lib/read/robots/judge';
import { textsByOrigin } from '@/lib/read/robots/robots-answer';
import type { Store } from '@/lib/store/store';
import { expectedEntries, Follower } from './follower';
import { REPEAT, type Rows, Tally, urlAt } from './tally';

export class Counter {
  tally = new Tally(new Judge());
  private readonly follower: Follower;

  constructor(store: Store, scanId: number) {
    this.follower = new Follower(store, scanId);
  }

  /** Counts all that is stored now. `visit` sees each chunk, and `restart` is called when those seen are void. */
  async catchUp(
    visit?: (rows: Rows, file: FileRecord) => void,
    restart?: () => void,
  ): Promise<ScanRecords | undefined> {
    const { follower } = this;
    do {
      const update = await follower.update();
      if (!update) return undefined;
      if (update.wiped || update.robotsChanged) {
        follower.rewind();
        this.tally = new Tally(new Judge(textsByOrigin(update.records.robots)));

        restart?.();
      }
      this.tally.urls.reserve(expectedEntries(update.records));
      for await (const { chunk, file } of follower.chunks()) {
        const rows = this.tally.add(chunk);
        visit?.(rows, file);
      }
    } while (!follower.caughtUp);
    return follower.records;
  }
}

/** The list, one URL a line. */
export async function plainList(store: Store, scanId: number): Promise<{ text: Blob; count: number }> {
  let parts: Blob[] = [];
  const counter = new Counter(store, scanId);
  const collect = (rows: Rows): void => {
    let text = '';
    for (let at = 0; at < rows.count; at++) {
      if (!((rows.flags[at] ?? 0) & (FLAG.invalid | REPEAT)) && (rows.verdicts[at] ?? 0) <= 0)
        text += `${urlAt(rows, at)}\n`;
    }
    parts.push(new Blob([text]));
  };
  await counter.catchUp(collect, () => {
    parts = [];
  });
  return { text: new Blob(parts, { type: 'text/plain' }), count: counter.tally.counts.listed };
}
