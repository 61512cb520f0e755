// What the Changes view compares the open scan with.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Rewrite } from '@/lib/address/rewrite';
import type { NamedList } from '@/lib/compare/comparer';
import { previousScan } from '@/lib/compare/coverage';
import { changedPassages, type Passage } from '@/lib/compare/passages';
import { type CompareRequest, EXACT, isSameComparison, type Matching, reversed } from '@/lib/compare/request';
import type { ChangeGroup } from '@/lib/model/change';
import type { Scan } from '@/lib/model/scan';
import type { ListChoice, OwnList } from '@/lib/read/own-list/read-list';
import { type Period, totalOf } from '@/lib/sites/news';
import { comparisonShowsNews } from '@/lib/sites/period';
import type { Store } from '@/lib/store/store';
import { loadText } from '@/lib/store/texts';
import { inFileWorker } from './file-worker';
import type { History } from './history';
import { SiteLog } from './site-log';

/** A list of the user's that could not be used as it is. */
export interface ListProblem {
  result: Exclude<OwnList, { kind: 'list' }>;
  file: File;
  choice: ListChoice;
}

export class Changes {
  readonly request: ReadonlySignal<CompareRequest | undefined>;
  readonly list = signal<(NamedList & { skipped: number; garbled: number }) | undefined>(undefined);
  /** The form for the user's own list is open. */
  readonly askingForList = signal(false);
  readonly listProblem = signal<ListProblem | undefined>(undefined);
  /** The user's list while it is read. */
  readonly reading = signal<{ name: string; stopper: AbortController } | undefined>(undefined);
  /** How far the comparison under way is, from 0 to 1. */
  readonly progress = signal<number | undefined>(undefined);
  private readonly stopped = signal<CompareRequest | undefined>(undefined);
  readonly isStopped = computed(
    () => this.stopped.value !== undefined && isSameComparison(this.stopped.value, this.request.value),
  );
  readonly previousId: ReadonlySignal<number | undefined>;
  readonly log: SiteLog;
  /** The view has opened on a comparison or a period, and only the user changes that. */
  private isSettled = false;
  private readonly choice = signal<Partial<CompareRequest>>({});
  /** The other site of a migration. */
  private otherOrigin = '';

  constructor(
    private readonly scan: Scan,
    history: History,
    private readonly store: Store,
  ) {
    const previousId = computed(() => previousScan(history.scans.value ?? [], scan)?.id);
    this.previousId = previousId;
    this.log = new SiteLog(scan, history, store);
    this.request = computed(() => {
      const {
        against = previousId.value === undefined ? undefined : ({ kind: 'scan', scanId: previousId.value } as const),
        ...rest
      } = this.choice.value;
      return against && { against, swapped: false, matching: EXACT, ...rest };
    });
  }

  /** Opens on the unseen news where the comparison with the previous scan would not show all of it. */
  settle(isFiltered: boolean): void {
    const site = this.log.site.value;
    // The log may be a moment behind a scan that has just ended.
    if (this.isSettled || !site || (site.journal?.scanId ?? 0) < this.scan.id) return;
    this.isSettled = true;
    const isShown = !isFiltered && comparisonShowsNews(site, this.scan.id, this.previousId.value);
    if (totalOf(this.log.waiting.value) && !isShown) this.showPeriod('unseen');
  }

  /** The next opening of the view looks for news again, unless the user has chosen what it shows. */
  leave(): void {
    if (!this.choice.value.against && !this.askingForList.value && !this.log.period.value) this.isSettled = false;
  }

  /** Drops what the user chose before, which may hide the news. */
  showNews(): void {
    batch(() => {
      this.choose({});
      this.isSettled = false;
      this.settle(false);
    });
  }

  showPeriod(period: Period): void {
    this.stopReading();
    batch(() => {
      this.choose({});
      this.log.period.value = period;
    });
  }

  /** Takes over the user's own list from the scan before a rescan. */
  keepList({ list, choice }: Changes): void {
    this.list.value = list.value;
    if (choice.value.against?.kind === 'list') this.choose(choice.value);
  }

  /** Of two scans of one site, the earlier is always the old side. */
  compareWith(other: Scan, groups?: ChangeGroup[]): void {
    this.stopReading();
    this.choose({
      against: { kind: 'scan', scanId: other.id },
      swapped: other.origin === this.scan.origin && other.startedAt > this.scan.startedAt,
      groups,
    });
    this.otherOrigin = other.origin === this.scan.origin ? '' : other.origin;
    void this.recall(this.otherOrigin);
  }

  async passages(texts: Record<'before' | 'after', string>): Promise<Passage[]> {
    const [before, after] = await Promise.all([loadText(this.store, texts.before), loadText(this.store, texts.after)]);
    return before === undefined || after === undefined ? [] : changedPassages(before, after);
  }

  set(fields: Partial<CompareRequest>): void {
    this.choice.value = { ...this.choice.value, ...fields };
  }

  match(fields: Partial<Matching>): void {
    this.set({ matching: { ...(this.choice.value.matching ?? EXACT), ...fields } });
    if (fields.rewrites) void this.remember(this.choice.value.swapped ? reversed(fields.rewrites) : fields.rewrites);
  }

  /** A rewrite leads from old to new, so it turns round with the sides. */
  swap(): void {
    const { swapped = false, matching = EXACT } = this.choice.value;
    const rewrites = reversed(matching.rewrites);
    this.set({ swapped: !swapped, matching: { ...matching, rewrites } });
  }

  stop(): void {
    this.stopped.value = this.request.value;
  }

  resume(): void {
    this.stopped.value = undefined;
  }

  stopReading(): void {
    this.reading.value?.stopper.abort();
    this.reading.value = undefined;
  }

  askForList(): void {
    this.isSettled = true;
    this.log.period.value = undefined;
    this.askingForList.value = true;
    this.listProblem.value = undefined;
  }

  async readList(file: File, choice: ListChoice = {}): Promise<void> {
    this.stopReading();
    this.askForList();
    const stopper = new AbortController();
    this.reading.value = { name: file.name, stopper };
    try {
      const result = await inFileWorker(
        async (service) => service.readList(file, this.scan.origin, choice),
        stopper.signal,
      );
      if (result.kind === 'list') this.useList(file.name, result);
      else this.listProblem.value = { result, file, choice };
    } catch (error) {
      if (!stopper.signal.aborted) throw error;
    } finally {
      if (!stopper.signal.aborted) this.reading.value = undefined;
    }
  }

  private useList(name: string, list: Extract<OwnList, { kind: 'list' }>): void {
    const number = (this.list.value?.number ?? 0) + 1;
    this.list.value = { number, name, ...list };
    this.otherOrigin = '';
    this.choose({ against: { kind: 'list', number } });
  }

  private choose(choice: Partial<CompareRequest>): void {
    this.isSettled = true;
    batch(() => {
      this.log.period.value = undefined;
      this.askingForList.value = false;
      this.choice.value = choice;
      this.resume();
    });
  }

  private async recall(origin: string): Promise<void> {
    const rewrites = (await this.store.site(this.scan.origin)).rewrites?.[origin];
    if (rewrites?.length && origin === this.otherOrigin) this.set({ matching: { ...EXACT, rewrites } });
  }

  /** Takes those that lead from the other site to this one. Both remember them, since either may be the open one next time. */
  private async remember(rewrites: Rewrite[]): Promise<void> {
    const { store, otherOrigin, scan } = this;
    const keep = async (at: string, from: string, leading: Rewrite[]): Promise<void> =>
      store.updateSite(at, { rewrites: { ...(await store.site(at)).rewrites, [from]: leading } });
    if (otherOrigin && scan.origin)
      await Promise.all([keep(scan.origin, otherOrigin, rewrites), keep(otherOrigin, scan.origin, reversed(rewrites))]);
  }
}
