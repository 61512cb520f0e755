// A scan's rows in memory, kept up to date with the store.

import { inTreeOrder } from '@/lib/model/file';
import type { ScanRecords } from '@/lib/model/scan';
import { Judge, judgeFor } from '@/lib/read/robots/judge';
import { OWN_AGENT } from '@/lib/read/robots/robots-file';
import type { Store } from '@/lib/store/store';
import { expectedEntries, Follower } from './follower';
import { addNamedLanguages } from './named-languages';
import { Table } from './table';

export class LoadedScan {
  table = new Table(new Judge());
  /** Grows whenever rows or verdicts change. */
  edition = 0;
  private agent = OWN_AGENT;
  private readonly follower: Follower;

  /** With `later`, rows stay unchecked until a view needs them: judging takes longer than all else in loading. */
  constructor(
    private readonly store: Store,
    scanId: number,
    private readonly verdicts: 'now' | 'later' = 'now',
  ) {
    this.follower = new Follower(store, scanId);
  }

  get caughtUp(): boolean {
    return this.follower.caughtUp;
  }

  /** Undefined once the scan is deleted. */
  async whole(agent = OWN_AGENT): Promise<{ table: Table; records: ScanRecords } | undefined> {
    for (;;) {
      const records = await this.load(Number.POSITIVE_INFINITY, agent);
      if (!records) return undefined;
      if (!this.caughtUp) continue;
      await addNamedLanguages(this.store, this.table);
      return { table: this.table, records };
    }
  }

  /** Loads what is new, for about `ms` at most. Undefined once the scan is deleted. */
  async load(ms: number, agent = OWN_AGENT): Promise<ScanRecords | undefined> {
    const deadline = performance.now() + ms;
    const update = await this.follower.update();
    if (!update) return undefined;
    const { records, wiped, robotsChanged } = update;
    if (wiped || robotsChanged || agent !== this.agent) {
      const judge = judgeFor(records, agent);
      if (wiped) this.table = new Table(judge);
      this.table.tally.lazy = this.verdicts === 'later';
      this.table.tally.rejudge(judge, this.table.blocks);
      this.agent = agent;
      this.edition++;
    }
    const { table } = this;
    table.tally.urls.reserve(expectedEntries(records));
    for await (const { chunk, file, key } of this.follower.chunks()) {
      table.add(chunk, file, key);
      this.edition++;
      if (performance.now() > deadline) break;
    }
    table.arrange(inTreeOrder(records.files).map(({ id }) => id));
    return records;
  }
}
