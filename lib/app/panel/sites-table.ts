// The panel's side of the table of sites.

import { computed, signal } from '@preact/signals';
import { originOf } from '@/lib/address/url';
import { exportFileName } from '@/lib/export/file-name';
import { coalesced, sleep } from '@/lib/model/async';
import { type Halt, haltFor } from '@/lib/model/halt';
import { MAX_SITES, SECOND } from '@/lib/model/limits';
import type { Target } from '@/lib/model/scan';
import { hostPattern, inOneQuestion, requestAccess, sitePattern } from '@/lib/platform/access';
import { disk } from '@/lib/platform/disk';
import { saveFile } from '@/lib/platform/download';
import { sendMessage } from '@/lib/platform/messages';
import { readSites } from '@/lib/read/own-list/sites';
import type { LogEntry } from '@/lib/sites/log';
import { newsKindOf, type Period, startOf } from '@/lib/sites/news';
import { entriesSince, listedSites } from '@/lib/sites/records';
import { stateOf, type TrackedSite } from '@/lib/sites/site';
import { type SiteOrder, sortSites } from '@/lib/sites/sort-sites';
import { isBusy, planPaste, rowOf, type SiteRow } from '@/lib/sites/table';
import type { SitesCommand } from '@/lib/sites/tracker';
import type { WatchChoices } from '@/lib/sites/watch';
import { NO_SCAN, onChange } from '@/lib/store/changes';
import type { Store } from '@/lib/store/store';
import { inFileWorker } from './file-worker';
import type { History } from './history';

// A scan that a dead worker has left is taken up by its alarm within half a minute, and by an open table at once.
const WAKE_MS = 3 * SECOND;
const REDRAW_GAP_MS = SECOND / 2;

export type SitesProblem =
  { kind: 'too-many'; count: number } | { kind: 'none' | 'denied' } | { kind: 'unreadable'; name: string };

const originsOf = (sites: TrackedSite[]): string[] => sites.map(({ origin }) => origin);

const patternsOf = (targets: Target[]): string[] =>
  inOneQuestion(targets.map(({ url }) => sitePattern(new URL(url).hostname)));

/** Whatever scans or watches may have to ask for access, and must be called in the very event that the user caused. */
export class SitesTable {
  readonly isOpen = signal(false);
  /** Undefined until they are read. */
  readonly listed = signal<TrackedSite[] | undefined>(undefined);
  readonly period = signal<Period>('unseen');
  /** The form stands above the table. */
  readonly adding = signal(false);
  /** The columns about each site's sitemap are shown too. */
  readonly showsDetails = signal(false);
  readonly text = signal('');
  readonly typed = computed(() => readSites(this.text.value));
  readonly problem = signal<SitesProblem | undefined>(undefined);
  readonly order = signal<SiteOrder | undefined>(undefined);
  readonly rows = computed(() =>
    sortSites(this.listed.value?.map((site) => rowOf(site, this.period.value)) ?? [], this.order.value),
  );
  /** The rows that have a sitemap, and no watch yet. */
  readonly unwatched = computed(() => this.rows.value.filter(({ figures, watch }) => figures?.sitemap && !watch));
  readonly stopped = computed(() => this.rows.value.filter((row) => stateOf(row) === 'paused'));
  readonly fault = signal<Halt | undefined>(undefined);
  private openedAt = 0;
  private closer = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly history: History,
  ) {}

  /** The row's newest scan, unless the user has deleted it. The list of scans may lag behind a new one. */
  scanOf({ run, figures }: TrackedSite): number | undefined {
    const scanId = run?.scanId ?? figures?.scanId;
    const stored = this.history.scans.value ?? [];
    const isKept = run || stored.some(({ id }) => id === scanId) || (figures?.at ?? 0) > this.openedAt;
    return isKept ? scanId : undefined;
  }

  show(open: boolean): void {
    this.isOpen.value = open;
    this.closer.abort();
    if (!open) return;
    this.openedAt = Date.now();
    this.closer = new AbortController();
    const follow = coalesced(() => this.refresh().then(() => sleep(REDRAW_GAP_MS)));
    onChange((scanId) => scanId === NO_SCAN && void follow(), this.closer.signal);
    const timer = setInterval(() => void this.wake(), WAKE_MS);
    this.closer.signal.addEventListener('abort', () => clearInterval(timer));
    void this.refresh();
  }

  /** The period's latest warning about the site as a whole. Only a row that counts a warning reads its log. */
  async warningOf(row: SiteRow): Promise<LogEntry | undefined> {
    if (!row.news?.warning) return undefined;
    const { entries } = await entriesSince(this.store, row, startOf(this.period.value, row));
    return entries.findLast((entry) => newsKindOf(entry) === 'warning' && entry.kind !== 'noindex');
  }

  showForm(shown: boolean): void {
    this.adding.value = shown;
    this.problem.value = undefined;
  }

  type(text: string): void {
    this.text.value = text;
    this.problem.value = undefined;
  }

  async addFiles(files: File[]): Promise<void> {
    this.adding.value = true;
    for (const file of files) {
      const text = await inFileWorker(async (service) => service.textOf(file));
      if (text === undefined) this.problem.value = { kind: 'unreadable', name: file.name };
      else this.type([this.text.value.trim(), text].filter(Boolean).join('\n'));
    }
  }

  /** Adds the sites in the form, and scans them. */
  async add(): Promise<void> {
    const { targets } = this.typed.value;
    const { add, rescan, size } = planPaste(this.rows.value, targets);
    this.problem.value = !targets.length
      ? { kind: 'none' }
      : size > Math.max(MAX_SITES, this.rows.value.length)
        ? { kind: 'too-many', count: size }
        : undefined;
    if (this.problem.value || !(await this.mayRead(patternsOf(targets)))) return;
    if (!(await this.command({ kind: 'add', targets: add }, { kind: 'scan', origins: rescan }))) return;
    this.text.value = '';
    this.adding.value = false;
  }

  /** The new address of a site that has moved takes its row, and its watch. */
  async move({ origin, watch }: TrackedSite, url: string): Promise<void> {
    const { targets } = readSites(originOf(url));
    const others = this.rows.value.filter((row) => row.origin !== origin);
    const { add, rescan } = planPaste(others, targets);
    const [next] = [...rescan, ...add.map((target) => originOf(target.url))];
    if (!next || !(await this.mayRead(patternsOf(targets)))) return;
    const isWatched = others.some((row) => row.origin === next && row.watch);
    await this.command(
      { kind: 'add', targets: add },
      { kind: 'scan', origins: rescan },
      { kind: 'watch', origins: watch && !isWatched ? [next] : [], choices: watch },
      { kind: 'remove', origins: [origin] },
    );
  }

  async scan(sites: TrackedSite[]): Promise<void> {
    if (await this.mayReadAgain(sites)) await this.command({ kind: 'scan', origins: originsOf(sites) });
  }

  /** Without an interval, the watches end. */
  async watch(sites: TrackedSite[], interval: WatchChoices['interval'] | undefined): Promise<void> {
    const origins = originsOf(sites);
    if (!interval) await this.command({ kind: 'unwatch', origins });
    else if (await this.mayReadAgain(sites)) await this.command({ kind: 'watch', origins, choices: { interval } });
  }

  /** False where one of them has failed. */
  async command(...commands: SitesCommand[]): Promise<boolean> {
    this.fault.value = undefined;
    try {
      for (const command of commands) await sendMessage('sites', command);
      await this.refresh();
      return true;
    } catch (error) {
      this.fault.value = haltFor(error);
      return false;
    }
  }

  async saveTable(): Promise<void> {
    const rows = this.rows.value;
    const notes = rows.some(isBusy) || this.stopped.value.length ? ['partial'] : [];
    this.save(await inFileWorker((service) => service.writeSiteTable(rows)), notes, 'csv');
  }

  async saveUrls(): Promise<void> {
    const { text, isWhole } = await inFileWorker((service) => service.writeAllUrls(this.rows.value));
    this.save(text, isWhole ? ['urls'] : ['urls', 'partial'], 'txt');
  }

  private save(text: Blob, notes: string[], extension: string): void {
    saveFile(text, exportFileName('sites', Date.now(), notes, extension));
  }

  private async mayRead(patterns: string[]): Promise<boolean> {
    const isGranted = await requestAccess(patterns);
    this.problem.value = isGranted ? undefined : { kind: 'denied' };
    return isGranted;
  }

  /** The browser asks only where access was taken back, or the row has come from a backup. */
  private mayReadAgain(sites: TrackedSite[]): Promise<boolean> {
    return this.mayRead([...new Set(sites.map(({ origin }) => hostPattern(new URL(origin).hostname)))]);
  }

  private async wake(): Promise<void> {
    if (!this.rows.value.some(isBusy)) return;
    if (await disk.isFull()) this.fault.value = { kind: 'disk-full' };
    else await sendMessage('resume', NO_SCAN).catch(() => undefined);
  }

  private readonly refresh = coalesced(async () => {
    this.listed.value = await listedSites(this.store);
  });
}
