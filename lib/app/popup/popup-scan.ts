// What the popup knows of its scan. It counts rows as they come and keeps none.

import { signal } from '@preact/signals';
import { Copier } from '@/lib/app/copier';
import { Forecast } from '@/lib/app/forecast';
import { ScanLink } from '@/lib/app/scan-link';
import { coalesced, sleep } from '@/lib/model/async';
import { DEFAULT_CRAWL } from '@/lib/model/limits';
import { isHeldByPopup, isPast, type ScanState } from '@/lib/model/scan';
import type { Exploration, OpenPage } from '@/lib/model/source';
import { type Summary, summarize } from '@/lib/model/summary';
import { hostPattern } from '@/lib/platform/access';
import { note, noted } from '@/lib/platform/session';
import type { ValueCount } from '@/lib/query/axes';
import { Judge } from '@/lib/read/robots/judge';
import { Counter, plainList } from '@/lib/rows/counter';
import type { Loaded } from '@/lib/rows/follower';
import { PageSearch, type PageStatus } from '@/lib/rows/page-search';
import { SectionCounts } from '@/lib/rows/section-counts';
import { type Counts, isListed, type Rows, Tally } from '@/lib/rows/tally';
import { Store } from '@/lib/store/store';

const PAUSE_BETWEEN_COUNTS_MS = 60;

export interface PopupView {
  summary: Summary;
  /** The scan's own, but a pause that this popup is about to end counts as `running`. */
  state: ScanState;
  counts: Counts;
  msLeft: number;
  /** The largest first. */
  sections: ValueCount[];
}

export class PopupScan {
  readonly view = signal<PopupView | undefined>(undefined);
  readonly page = signal<PageStatus | undefined>(undefined);
  /** An earlier popup closed before its Copy could deliver. */
  readonly uncopied = signal(false);
  readonly copier = new Copier();
  readonly link: ScanLink;
  private readonly store = new Store();
  private readonly counter: Counter;
  private readonly forecast = new Forecast();
  private search: PageSearch | undefined;
  private sections = new SectionCounts(new Tally(new Judge()));

  constructor(
    scanId: number,
    private readonly openPage: OpenPage | undefined,
    closed: AbortSignal,
  ) {
    this.counter = new Counter(this.store, scanId);
    this.link = new ScanLink(scanId, closed, () => void this.refresh());
    void this.refresh();
    void noted('uncopied', scanId).then((uncopied) => {
      this.uncopied.value = uncopied === true;
    });
  }

  /** Reads the scan to its end first, also the files that a day limit held back. */
  async copy(keeps = isListed, copier = this.copier): Promise<void> {
    const { scanId } = this.link;
    const whole = async (): ReturnType<typeof plainList> => {
      await note('uncopied', scanId, true);
      await this.link.send({ kind: 'show' });
      await this.refresh();
      while (this.view.value?.state === 'running' && !this.link.fault.value) await sleep(PAUSE_BETWEEN_COUNTS_MS);
      return plainList(this.store, scanId, keeps);
    };
    this.uncopied.value = false;
    await copier.copy(whole(), () => !this.view.value?.summary.isWhole || this.link.fault.value !== undefined);
    await note('uncopied', scanId, undefined);
  }

  copySection(section: string, copier: Copier): Promise<void> {
    return this.copy((rows, at) => isListed(rows, at) && this.sections.sectionAt(rows, at) === section, copier);
  }

  /** Starts a source with its defaults. The archive's prompt can close the popup, so the worker is told first. */
  async explore(source: 'feed' | 'crawl' | 'archive', archiveEndpoint: string): Promise<void> {
    const { url: pageUrl = `${this.view.value?.summary.scan.origin}/`, hints } = this.openPage ?? {};
    const wanted: Record<typeof source, Exploration> = {
      feed: { source: 'feed', pageUrl, feeds: hints?.feeds },
      crawl: { source: 'crawl', pageUrl, limits: DEFAULT_CRAWL },
      archive: { source: 'archive', endpoint: archiveEndpoint, path: '/' },
    };
    void this.link.send({ kind: 'explore', wanted: wanted[source] });
    if (source === 'archive') await this.link.allow([hostPattern(new URL(archiveEndpoint).hostname)]);
  }

  private readonly refresh = coalesced(async () => {
    const start = performance.now();
    const restart = (): void => {
      this.sections = new SectionCounts(this.counter.tally);
      this.search = this.openPage && new PageSearch(this.openPage);
    };
    const visit = (rows: Rows, from: Loaded): void => {
      this.search?.look(rows, from);
      this.sections.add(rows);
    };
    const records = await this.counter.catchUp(visit, restart).catch(this.link.fail);
    if (!records) return;
    const { scan } = records;
    const readsOn = isHeldByPopup(scan) && !isPast(scan);
    if (readsOn) void this.link.send({ kind: 'read-on' });
    const [summary, counts] = [summarize(records), { ...this.counter.tally.counts }];
    const state = readsOn ? 'running' : scan.state;
    this.view.value = { summary, state, counts, sections: this.sections.list(), msLeft: this.forecast.msLeft(summary) };
    this.link.showing(scan, state, counts.listed);
    this.search?.status(this.store, records).then((page) => {
      this.page.value = page;
    }, this.link.fail);
    if (state === 'running') await sleep(PAUSE_BETWEEN_COUNTS_MS + performance.now() - start);
  });
}
