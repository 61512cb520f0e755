// The panel's side of the table of many sites.

import { computed, signal } from '@preact/signals';
import { originOf } from '@/lib/address/url';
import { exportFileName } from '@/lib/export/file-name';
import { coalesced, sleep } from '@/lib/model/async';
import { type Halt, haltFor } from '@/lib/model/halt';
import { MAX_SITES, SECOND } from '@/lib/model/limits';
import type { Target } from '@/lib/model/scan';
import { inOneQuestion, requestAccess, sitePattern } from '@/lib/platform/access';
import { disk } from '@/lib/platform/disk';
import { saveFile } from '@/lib/platform/download';
import { sendMessage } from '@/lib/platform/messages';
import { readSites } from '@/lib/read/own-list/sites';
import { loadSiteTable } from '@/lib/sites/records';
import type { SiteRow, SitesCommand, SiteTable } from '@/lib/sites/site-table';
import { type SiteOrder, sortSites } from '@/lib/sites/sort-sites';
import { NO_SCAN, onChange } from '@/lib/store/changes';
import type { Store } from '@/lib/store/store';
import { inFileWorker } from './file-worker';
import type { History } from './history';

// A scan that a dead worker has left is taken up by its alarm within half a minute, and by an open table at once.
const WAKE_MS = 3 * SECOND;
const REDRAW_GAP_MS = SECOND / 2;

export type SitesProblem =
  { kind: 'too-many'; count: number } | { kind: 'none' | 'denied' } | { kind: 'unreadable'; name: string };

export class SitesTable {
  readonly isOpen = signal(false);
  /** Null where there is none yet. */
  readonly table = signal<SiteTable | null | undefined>(undefined);
  /** The form covers the table. */
  readonly editing = signal(false);
  readonly text = signal('');
  readonly typed = computed(() => readSites(this.text.value));
  readonly problem = signal<SitesProblem | undefined>(undefined);
  readonly order = signal<SiteOrder | undefined>(undefined);
  readonly rows = computed(() => sortSites(this.table.value?.rows ?? [], this.order.value));
  readonly fault = signal<Halt | undefined>(undefined);
  private closer = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly history: History,
  ) {}

  show(open: boolean): void {
    this.isOpen.value = open;
    this.closer.abort();
    if (!open) return;
    this.closer = new AbortController();
    const follow = coalesced(() => this.refresh().then(() => sleep(REDRAW_GAP_MS)));
    onChange((scanId) => scanId === NO_SCAN && void follow(), this.closer.signal);
    const timer = setInterval(() => void this.wake(), WAKE_MS);
    this.closer.signal.addEventListener('abort', () => clearInterval(timer));
    void this.refresh();
  }

  /** Opens the form, with the table's sites in it unless something is typed. */
  edit(): void {
    this.text.value ||=
      this.table.value?.rows
        .map(({ target }) => [...new Set([target.url, ...(target.kind === 'site' ? target.links : [])])].join(' '))
        .join('\n') ?? '';
    this.editing.value = true;
  }

  type(text: string): void {
    this.text.value = text;
    this.problem.value = undefined;
  }

  async addFiles(files: File[]): Promise<void> {
    this.editing.value = true;
    for (const file of files) {
      const text = await inFileWorker(async (service) => service.textOf(file));
      if (text === undefined) this.problem.value = { kind: 'unreadable', name: file.name };
      else this.type([this.text.value.trim(), text].filter(Boolean).join('\n'));
    }
  }

  /** Must be called in the very event that the user caused. */
  async scan(): Promise<void> {
    const { targets } = this.typed.value;
    this.problem.value = !targets.length
      ? { kind: 'none' }
      : targets.length > MAX_SITES
        ? { kind: 'too-many', count: targets.length }
        : undefined;
    if (this.problem.value) return;
    if (!(await requestAccess(patternsOf(targets)))) {
      this.problem.value = { kind: 'denied' };
      return;
    }
    await this.attempt(sendMessage('scanSites', targets));
    await this.refresh();
    this.editing.value = false;
  }

  command(kind: SitesCommand): Promise<void> {
    return this.attempt(sendMessage('commandSites', kind));
  }

  /** The rows that have a sitemap, and no watch yet. */
  get unwatched(): SiteRow[] {
    const watched = new Set(this.history.watches.value.map(({ origin }) => origin));
    return this.rows.value.filter(({ target, digest }) => digest?.sitemap && !watched.has(originOf(target.url)));
  }

  /** The access that the scans had is lasting, so there is nothing to ask. */
  watchAll(): Promise<void> {
    return this.attempt(
      sendMessage('watch', { scanIds: this.unwatched.flatMap(({ scanId }) => scanId ?? []), period: 'weekly' }),
    );
  }

  async saveTable(): Promise<void> {
    const text = await inFileWorker((service) => service.writeSiteTable(this.rows.value));
    this.save(text, this.table.value?.state === 'done' ? [] : ['partial'], 'csv');
  }

  async saveUrls(): Promise<void> {
    const { text, isWhole } = await inFileWorker((service) => service.writeAllUrls(this.rows.value));
    this.save(text, isWhole ? ['urls'] : ['urls', 'partial'], 'txt');
  }

  private save(text: Blob, notes: string[], extension: string): void {
    saveFile(text, exportFileName('sites', this.table.value?.startedAt ?? Date.now(), notes, extension));
  }

  private async wake(): Promise<void> {
    if (this.table.value?.state !== 'running') return;
    if (await disk.isFull()) this.fault.value = { kind: 'disk-full' };
    else await sendMessage('resume', NO_SCAN).catch(() => undefined);
  }

  private readonly refresh = coalesced(async () => {
    this.table.value = (await loadSiteTable(this.store)) ?? null;
  });

  private async attempt(action: Promise<unknown>): Promise<void> {
    this.fault.value = undefined;
    await action.catch((error: unknown) => {
      this.fault.value = haltFor(error);
    });
  }
}

const patternsOf = (targets: Target[]): string[] =>
  inOneQuestion(targets.map(({ url }) => sitePattern(new URL(url).hostname)));
