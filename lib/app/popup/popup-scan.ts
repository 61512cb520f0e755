// What the popup knows of its scan.

import { signal } from '@preact/signals';
import { Copier } from '@/lib/app/copier';
import { Forecast } from '@/lib/app/forecast';
import { ScanLink } from '@/lib/app/scan-link';
import { coalesced, sleep } from '@/lib/model/async';
import { DEFAULT_CRAWL } from '@/lib/model/limits';
import { memoize } from '@/lib/model/memoize';
import { EMPTY_QUERY, type Query } from '@/lib/model/query';
import { isHeldByPopup, isPast, type ScanRecords, type ScanState } from '@/lib/model/scan';
import type { Exploration, OpenPage } from '@/lib/model/source';
import { type Summary, summarize } from '@/lib/model/summary';
import { ARCHIVE_NEEDS_CONSENT, hostPattern, requestArchiveAccess } from '@/lib/platform/access';
import { note, noted } from '@/lib/platform/session';
import { Narrowing } from '@/lib/query/narrowing';
import type { Listing } from '@/lib/query/view';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { addNamedLanguages } from '@/lib/rows/named-languages';
import { PageSearch, type PageStatus } from '@/lib/rows/page-search';
import type { Counts, Tally } from '@/lib/rows/tally';
import { Store } from '@/lib/store/store';
import { type OfferedPart, offeredParts } from './popup-parts';

const PAUSE_BETWEEN_COUNTS_MS = 60;
const LOAD_MS = 250;
// Parts take a pass over all rows, so a running scan gets this many times as long for itself between two.
const PARTS_PAUSE = 20;

export interface PopupView {
  summary: Summary;
  /** The scan's own, but a pause that this popup is about to end counts as `running`. */
  state: ScanState;
  counts: Counts;
  msLeft: number;
}

export class PopupScan {
  readonly view = signal<PopupView | undefined>(undefined);
  readonly parts = signal<OfferedPart[]>([]);
  readonly page = signal<PageStatus | undefined>(undefined);
  /** An earlier popup closed before its Copy could deliver. */
  readonly uncopied = signal(false);
  readonly copier = new Copier();
  readonly link: ScanLink;
  private readonly store = new Store();
  private readonly loaded: LoadedScan;
  private readonly forecast = new Forecast();
  private readonly search = memoize((_: Tally) => this.openPage && new PageSearch(this.openPage));
  private listing: Listing | undefined;
  private partsDueAt = 0;

  constructor(
    scanId: number,
    private readonly openPage: OpenPage | undefined,
    closed: AbortSignal,
  ) {
    this.loaded = new LoadedScan(this.store, scanId);
    this.link = new ScanLink(scanId, closed, () => void this.refresh());
    void this.refresh();
    void noted('uncopied', scanId).then((uncopied) => {
      this.uncopied.value = uncopied === true;
    });
  }

  /** Reads the scan to its end first, also the files that a day limit held back. */
  async copy(filter: Partial<Query> = {}, copier = this.copier): Promise<void> {
    const { scanId } = this.link;
    const whole = async (): Promise<{ text: Blob; count: number }> => {
      await note('uncopied', scanId, true);
      await this.link.send({ kind: 'show' });
      await this.refresh();
      while (this.view.value?.state === 'running' && !this.link.fault.value) await sleep(PAUSE_BETWEEN_COUNTS_MS);
      const { listing } = this;
      const rows = listing ? new Narrowing(listing, { ...EMPTY_QUERY, ...filter }, []).rows() : [];
      const lines = Array.from(rows, (row) => `${listing?.table.urlOf(row)}\n`);
      return { text: new Blob([lines.join('')], { type: 'text/plain' }), count: rows.length };
    };
    this.uncopied.value = false;
    await copier.copy(whole(), () => !this.view.value?.summary.isWhole || this.link.fault.value !== undefined);
    await note('uncopied', scanId, undefined);
  }

  /** Starts a source with its defaults. The archive's prompt can close the popup, so the worker is told first, unless consent must come before. */
  async explore(source: 'feed' | 'crawl' | 'archive', archiveEndpoint: string): Promise<void> {
    const { url: pageUrl = `${this.view.value?.summary.scan.origin}/`, hints } = this.openPage ?? {};
    const wanted: Record<typeof source, Exploration> = {
      feed: { source: 'feed', pageUrl, feeds: hints?.feeds },
      crawl: { source: 'crawl', pageUrl, limits: DEFAULT_CRAWL },
      archive: { source: 'archive', endpoint: archiveEndpoint, path: '/' },
    };
    if (source === 'archive' && ARCHIVE_NEEDS_CONSENT) {
      if (!(await requestArchiveAccess(archiveEndpoint).catch(this.link.fail))) return;
      await this.link.send({ kind: 'explore', wanted: wanted.archive });
      return;
    }
    void this.link.send({ kind: 'explore', wanted: wanted[source] });
    if (source === 'archive') await this.link.allow([hostPattern(new URL(archiveEndpoint).hostname)]);
  }

  private readonly refresh = coalesced(async () => {
    const start = performance.now();
    const { loaded } = this;
    let records: ScanRecords | undefined;
    do records = (await loaded.load(LOAD_MS).catch(this.link.fail)) ?? undefined;
    while (records && !loaded.caughtUp);
    if (!records) return;
    const { table } = loaded;
    this.listing = { table, records };
    const { scan } = records;
    const readsOn = isHeldByPopup(scan) && !isPast(scan);
    if (readsOn) void this.link.send({ kind: 'read-on' });
    const [summary, counts] = [summarize(records), { ...table.tally.counts }];
    const state = readsOn ? 'running' : scan.state;
    this.view.value = { summary, state, counts, msLeft: this.forecast.msLeft(summary) };
    this.link.showing(scan, state, counts.listed);
    const search = this.search(table.tally);
    for (const block of table.blocks) search?.look(block, block);
    void Promise.resolve(search?.status(this.store, records))
      .then((page) => {
        this.page.value = page;
        return this.offerParts(state === 'running');
      })
      .catch(this.link.fail);
    if (state === 'running') await sleep(PAUSE_BETWEEN_COUNTS_MS + performance.now() - start);
  });

  private async offerParts(isRunning: boolean): Promise<void> {
    const { listing } = this;
    if (!listing || (isRunning && performance.now() < this.partsDueAt)) return;
    this.partsDueAt = Number.POSITIVE_INFINITY;
    // The count is drawn first.
    await sleep(0);
    const start = performance.now();
    if (!isRunning) await addNamedLanguages(this.store, listing.table);
    const page = this.page.value;
    this.parts.value = offeredParts(listing, page && 'url' in page ? page.url : this.openPage?.url);
    this.partsDueAt = performance.now() + PARTS_PAUSE * (performance.now() - start);
  }
}
