// What the popup knows of its scan. It counts rows as they come and keeps none.

import { signal } from '@preact/signals';
import { Copier } from '@/lib/app/copier';
import { ScanLink } from '@/lib/app/scan-link';
import { coalesced, sleep } from '@/lib/model/async';
import { isSitemap } from '@/lib/model/source';
import { type Summary, summarize } from '@/lib/model/summary';
import { hasAllSitemaps } from '@/lib/model/whole';
import { Counter, plainList } from '@/lib/rows/counter';
import { PageSearch, type PageStatus } from '@/lib/rows/page-search';
import type { Counts } from '@/lib/rows/tally';
import { Store } from '@/lib/store/store';

const PAUSE_BETWEEN_COUNTS_MS = 60;

export interface PopupView {
  summary: Summary;
  counts: Counts;
  page: PageStatus | undefined;
}

export class PopupScan {
  readonly view = signal<PopupView | undefined>(undefined);
  readonly copier = new Copier();
  readonly link: ScanLink;
  private readonly store = new Store();
  private readonly counter: Counter;
  private search: PageSearch | undefined;

  constructor(
    scanId: number,
    private readonly pageUrl: string | undefined,
    closed: AbortSignal,
  ) {
    this.counter = new Counter(this.store, scanId);
    this.link = new ScanLink(scanId, closed, () => void this.refresh());
    void this.refresh();
  }

  /** Reads the scan to its end first, where the popup's budget or a day limit held it back. */
  copy(): Promise<void> {
    const whole = async (): ReturnType<typeof plainList> => {
      await this.link.send({ kind: 'show' });
      await this.refresh();
      while (this.view.value?.summary.scan.state === 'running' && !this.link.fault.value)
        await sleep(PAUSE_BETWEEN_COUNTS_MS);
      return plainList(this.store, this.link.scanId);
    };
    return this.copier.copy(whole());
  }

  private readonly refresh = coalesced(async () => {
    const start = performance.now();
    const restart = (): void => {
      this.search = this.pageUrl ? new PageSearch(this.pageUrl) : undefined;
    };
    const records = await this.counter
      .catchUp((rows, file) => isSitemap(file) && this.search?.look(this.counter.tally.urls, rows, file.url), restart)
      .catch(this.link.fail);
    if (!records) return;
    const counts = { ...this.counter.tally.counts };
    this.view.value = { summary: summarize(records), counts, page: this.search?.status(hasAllSitemaps(records)) };
    this.link.showing(records.scan, records.scan.state, counts.listed);
    if (records.scan.state === 'running') await sleep(PAUSE_BETWEEN_COUNTS_MS + performance.now() - start);
  });
}
