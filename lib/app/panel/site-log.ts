// The log of the open scan's site: the period that Changes shows of it, and what has been seen.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Copier } from '@/lib/app/copier';
import { exportFileName } from '@/lib/export/file-name';
import { WRITERS } from '@/lib/export/formats';
import { isEqual } from '@/lib/model/equal';
import { rawSiteName, type Scan } from '@/lib/model/scan';
import { saveFile } from '@/lib/platform/download';
import type { LogEntry, NewsCounts, Tally } from '@/lib/sites/log';
import { type Period, startOf } from '@/lib/sites/news';
import { byPage, pageHistory, waitingNews } from '@/lib/sites/period';
import { entriesSince } from '@/lib/sites/records';
import type { TrackedSite } from '@/lib/sites/site';
import type { Store } from '@/lib/store/store';
import { inFileWorker } from './file-worker';
import type { History } from './history';

export interface Stretch {
  start: number;
  /** The time of its newest entry. */
  end: number;
  entries: LogEntry[];
  omitted: number;
}

export class SiteLog {
  /** Undefined while Changes shows a comparison. */
  readonly period = signal<Period | undefined>(undefined);
  readonly site: ReadonlySignal<TrackedSite | undefined>;
  /** Keeps its identity until the log changes, though the record is read again and again. */
  readonly tallies: ReadonlySignal<Tally[]>;
  readonly waiting: ReadonlySignal<NewsCounts>;
  readonly copier = new Copier();
  /** When the user last looked before this visit. It stays, so that what is marked as seen stays on screen. */
  private lookedAt: number | undefined;
  private pages: { of: Tally[]; index: Promise<Map<string, LogEntry[]>> } | undefined;

  constructor(
    private readonly scan: Scan,
    private readonly history: History,
    private readonly store: Store,
  ) {
    this.site = computed(() => history.site(scan.origin));
    this.waiting = computed(() => waitingNews(this.site.value));
    let known: Tally[] = [];
    this.tallies = computed(() => {
      const { tallies = [] } = this.site.value ?? {};
      if (!isEqual(tallies, known)) known = tallies;
      return known;
    });
  }

  async read(period: Period): Promise<Stretch> {
    const site = this.site.peek();
    const start = startOf(period, { seenAt: this.lookedAt ?? site?.seenAt ?? 0 });
    const { entries = [], omitted = 0 } = site ? await entriesSince(this.store, site, start) : {};
    return { start, end: entries.reduce((newest, { at }) => Math.max(newest, at), 0), entries, omitted };
  }

  async historyOf(url: string): Promise<LogEntry[]> {
    const of = this.tallies.peek();
    if (this.pages?.of !== of) this.pages = { of, index: this.read('all').then(({ entries }) => byPage(entries)) };
    return pageHistory(await this.pages.index, url);
  }

  /** What was found after `start` and up to `end` is on screen. That counts only if nothing unseen is older. */
  markSeen(start: number, end: number): void {
    const site = this.site.peek();
    if (!site || end <= site.seenAt || site.tallies.some(({ at }) => at > site.seenAt && at <= start)) return;
    this.lookedAt ??= site.seenAt;
    void this.history.command({ kind: 'seen', upTo: { [site.origin]: end } });
  }

  async save(entries: LogEntry[]): Promise<void> {
    const sites = [{ origin: this.scan.origin, entries }];
    const { text, extension } = await inFileWorker((service) => service.writeDigest(sites, 'csv'));
    saveFile(text, exportFileName(rawSiteName(this.scan), Date.now(), ['log'], extension));
  }

  copy(urls: string[]): Promise<void> {
    const text = new Blob(
      [
        WRITERS.txt.body(
          urls.map((url) => ({ url })),
          ['url'],
        ),
      ],
      { type: WRITERS.txt.type },
    );
    return this.copier.copy(Promise.resolve({ text, count: urls.length }), () => false);
  }
}
