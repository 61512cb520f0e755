// What the Changes view compares the open scan with.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Rewrite } from '@/lib/address/rewrite';
import type { NamedList } from '@/lib/compare/comparer';
import { lastExport, previousScan } from '@/lib/compare/coverage';
import { changedPassages, type Passage } from '@/lib/compare/passages';
import { type CompareRequest, EXACT, isSameComparison, LOOSE, type Matching, reversed } from '@/lib/compare/request';
import { loadPlan, type Origins, savePlan } from '@/lib/migration/stored-plan';
import { serial } from '@/lib/model/async';
import { isEqual } from '@/lib/model/equal';
import type { Query } from '@/lib/model/query';
import type { RedirectPlan, Scan } from '@/lib/model/scan';
import type { ListChoice, OwnList } from '@/lib/read/own-list/read-list';
import { type Period, totalOf } from '@/lib/sites/news';
import { comparisonShowsNews } from '@/lib/sites/period';
import type { Store } from '@/lib/store/store';
import { loadText } from '@/lib/store/texts';
import { inFileWorker } from './file-worker';
import type { History } from './history';
import { Review } from './review';
import { SiteLog } from './site-log';

/** A list of the user's that could not be used as it is. */
export interface ListProblem {
  result: Exclude<OwnList, { kind: 'list' }>;
  file: File;
  choice: ListChoice;
}

/** Which site of a migration the user's list stands for. */
export type ListRole = { side: 'old' } | { side: 'new'; open(name: string, urls: string[]): Promise<void> };

export class Changes {
  /** The form that asks for the two sites of a migration is open. */
  readonly isPlanning = signal(false);
  readonly listRole = signal<ListRole | undefined>(undefined);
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
  /** The scan that the open one is compared with unless the user picks another. */
  private readonly baselineId: ReadonlySignal<number | undefined>;
  readonly log: SiteLog;
  /** The view has opened on a comparison or a period, and only the user changes that. */
  private isSettled = false;
  private readonly choice = signal<Partial<CompareRequest>>({});
  /** The other site of a migration, or '' for a list. */
  private otherOrigin: string | undefined;
  readonly review = new Review(
    () => this.choice.value.matching?.choices ?? {},
    (choices) => this.match({ choices }),
  );
  /** Each write reads the site's record first, and quick choices must not overtake each other. */
  private readonly inTurn = serial();

  constructor(
    private readonly scan: Scan,
    query: ReadonlySignal<Query>,
    history: History,
    private readonly store: Store,
  ) {
    this.previousId = computed(() => previousScan(history.scans.value ?? [], scan)?.id);
    const baselineId = computed(
      () => lastExport(history.scans.value ?? [], scan, query.value)?.id ?? this.previousId.value,
    );
    this.baselineId = baselineId;
    this.log = new SiteLog(scan, history, store);
    this.request = computed(() => {
      const {
        against = baselineId.value === undefined ? undefined : ({ kind: 'scan', scanId: baselineId.value } as const),
        ...rest
      } = this.choice.value;
      return against && { against, swapped: false, matching: EXACT, ...rest };
    });
  }

  /** Opens on the unseen news where the default comparison would not show all of it. */
  settle(isFiltered: boolean): void {
    const site = this.log.site.value;
    // The log may be a moment behind a scan that has just ended.
    if (this.isSettled || !site || (site.journal?.scanId ?? 0) < this.scan.id) return;
    this.isSettled = true;
    const isShown = !isFiltered && comparisonShowsNews(site, this.scan.id, this.baselineId.value);
    if (totalOf(this.log.waiting.value) && !isShown) this.showPeriod('unseen');
  }

  /** The next opening of the view looks for news again, unless the user has chosen what it shows. */
  leave(): void {
    this.plan(false);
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

  /** Takes over the user's own list or the old site from the scan before a rescan. */
  keepChoice({ list, choice, otherOrigin }: Changes): void {
    this.list.value = list.value;
    const { against } = choice.value;
    if (!against || (against.kind === 'scan' && (!against.isMigration || against.scanId === this.scan.id))) return;
    this.choose({ ...choice.value, arrival: undefined });
    this.otherOrigin = otherOrigin;
    void this.savePlan();
  }

  /** Of two scans of one site, the earlier is always the old side. */
  compareWith(other: Scan): void {
    this.stopReading();
    if (other.origin !== this.scan.origin) {
      this.migrateFrom(other);
      return;
    }
    this.choose({
      against: { kind: 'scan', scanId: other.id },
      swapped: other.startedAt > this.scan.startedAt,
    });
  }

  plan(isPlanning: boolean): void {
    this.isPlanning.value = isPlanning;
  }

  async redirectPlans(): Promise<RedirectPlan[]> {
    return [...(await this.store.redirectPlans()).values()];
  }

  /** `old` may be a scan of this very site, from before a relaunch. */
  migrateFrom(old: Scan): void {
    this.stopReading();
    this.choose({ against: { kind: 'scan', scanId: old.id, isMigration: true }, matching: LOOSE });
    this.pairWith(old.origin);
  }

  async passages(texts: Record<'before' | 'after', string>): Promise<Passage[]> {
    const [before, after] = await Promise.all([loadText(this.store, texts.before), loadText(this.store, texts.after)]);
    return before === undefined || after === undefined ? [] : changedPassages(before, after);
  }

  /** Without either, what the comparison opens on. */
  show({ groups, arrival }: Pick<CompareRequest, 'groups' | 'arrival'>): void {
    this.set({ groups, arrival });
  }

  private set(fields: Partial<CompareRequest>): void {
    this.choice.value = { ...this.choice.value, ...fields };
  }

  match(fields: Partial<Matching>): void {
    this.set({ matching: { ...(this.choice.value.matching ?? EXACT), ...fields } });
    if (fields.rewrites) void this.remember(this.choice.value.swapped ? reversed(fields.rewrites) : fields.rewrites);
    if (fields.movesTo !== undefined) void this.savePlan({ movesTo: fields.movesTo });
    if (fields.off) void this.savePlan({ off: fields.off });
    if (fields.choices) void this.savePlan({ choices: fields.choices });
  }

  /** A rewrite leads from old to new, so it turns round with the sides. Each direction has its own review. */
  swap(): void {
    const { swapped = false, matching = EXACT } = this.choice.value;
    const rewrites = reversed(matching.rewrites);
    this.set({
      swapped: !swapped,
      arrival: undefined,
      matching: { ...matching, rewrites, off: [], choices: {}, movesTo: undefined },
    });
    this.review.clear();
    void this.recallReview();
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

  askForList(role?: ListRole): void {
    this.listRole.value = role;
    this.plan(false);
    this.isSettled = true;
    this.log.period.value = undefined;
    this.askingForList.value = true;
    this.listProblem.value = undefined;
  }

  async readList(file: File, choice: ListChoice = {}): Promise<void> {
    this.stopReading();
    const role = this.listRole.value;
    this.askForList(role);
    // The open scan may be the old site, whose host the new one's paths must not get.
    const origin = role?.side === 'new' ? '' : this.scan.origin;
    const stopper = new AbortController();
    this.reading.value = { name: file.name, stopper };
    try {
      const result = await inFileWorker(
        async (service) => service.readList(file, origin, { ...choice, byClicks: role?.side === 'old' }),
        stopper.signal,
      );
      if (result.kind !== 'list') this.listProblem.value = { result, file, choice };
      else if (role?.side === 'new') await role.open(file.name, result.urls);
      else this.useList(file.name, result, role !== undefined);
    } catch (error) {
      if (!stopper.signal.aborted) throw error;
    } finally {
      if (!stopper.signal.aborted) this.reading.value = undefined;
    }
  }

  private useList(name: string, list: Extract<OwnList, { kind: 'list' }>, isMigration: boolean): void {
    const number = (this.list.value?.number ?? 0) + 1;
    this.list.value = { number, name, ...list };
    this.choose({ against: { kind: 'list', number, isMigration }, matching: isMigration ? LOOSE : EXACT });
    if (isMigration) this.pairWith('');
  }

  private choose(choice: Partial<CompareRequest>): void {
    this.isSettled = true;
    this.otherOrigin = undefined;
    batch(() => {
      this.review.clear();
      this.plan(false);
      this.listRole.value = undefined;
      this.log.period.value = undefined;
      this.askingForList.value = false;
      this.choice.value = choice;
      this.resume();
    });
  }

  private pairWith(origin: string): void {
    this.otherOrigin = origin;
    void this.recall(origin);
    void this.recallReview();
  }

  /** Undefined outside a migration. */
  private get origins(): Origins | undefined {
    if (this.otherOrigin === undefined) return undefined;
    return this.choice.value.swapped ? [this.scan.origin, this.otherOrigin] : [this.otherOrigin, this.scan.origin];
  }

  private async recallReview(): Promise<void> {
    const { origins } = this;
    if (!origins) return;
    const { off, choices, movesTo } = await this.inTurn(() => loadPlan(this.store, origins));
    if (!isEqual(origins, this.origins)) return;
    this.restore({ off, choices, movesTo });
    await this.savePlan();
  }

  private async savePlan(fields: Partial<RedirectPlan> = {}): Promise<void> {
    const { origins } = this;
    const { against, swapped } = this.choice.value;
    const [own, other] = [this.scan.id, against?.kind === 'scan' ? against.scanId : undefined];
    const scans = swapped ? { old: own, fresh: other } : { old: other, fresh: own };
    if (origins) await this.inTurn(() => savePlan(this.store, origins, { ...fields, scans }));
  }

  private restore(fields: Partial<Matching>): void {
    this.set({ matching: { ...(this.choice.value.matching ?? LOOSE), ...fields } });
  }

  private async recall(origin: string): Promise<void> {
    const rewrites = (await this.store.site(this.scan.origin)).rewrites?.[origin];
    if (rewrites?.length && origin === this.otherOrigin) this.restore({ rewrites });
  }

  /** Takes those that lead from the other site to this one. Both remember them, since either may be the open one next time. */
  private async remember(rewrites: Rewrite[]): Promise<void> {
    const { store, otherOrigin, scan } = this;
    const keep = async (at: string, from: string, leading: Rewrite[]): Promise<void> =>
      store.updateSite(at, { rewrites: { ...(await store.site(at)).rewrites, [from]: leading } });
    if (otherOrigin === undefined) return;
    if (scan.origin) await keep(scan.origin, otherOrigin, rewrites);
    if (otherOrigin && otherOrigin !== scan.origin) await keep(otherOrigin, scan.origin, reversed(rewrites));
  }
}
