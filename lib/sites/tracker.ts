// The one scheduler of the user's sites: it starts runs, logs every scan that comes to rest, and tells of news.
// As with scans, all state is in the database, and `resume` may run at any time.

import { twinsOf } from '@/lib/address/hosts';
import { originOf } from '@/lib/address/url';
import { previousScan } from '@/lib/compare/coverage';
import { coalesced, serial } from '@/lib/model/async';
import { correctionsOf } from '@/lib/model/choices';
import { LONG_RUN_MS, MAX_SITES_AT_ONCE, SITES_AT_ONCE, SLOW_SITE_MS } from '@/lib/model/limits';
import type { CheckRun, ReadingPlan } from '@/lib/model/page-check';
import { isInProgress, type Scan, type Target } from '@/lib/model/scan';
import type { Yielder } from '@/lib/query/select';
import { checkRuns, loadRun } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { figuresOf } from './figures';
import { LogWriter } from './journal';
import type { NewsCounts } from './log';
import { hasUnseenGap, newsSince, totalOf } from './news';
import { editSite, listedSites, siteRecords } from './records';
import { queuePages } from './run-pages';
import { type Figures, newSite, type TrackedSite } from './site';
import { DEFAULT_WATCH, INTERVALS, type WatchChoices } from './watch';

const MOST_TREND_POINTS = 60;

export interface TrackerHost {
  startScan(site: TrackedSite, cause: 'click' | 'alarm'): Promise<number>;
  stopScan(scanId: number): Promise<void>;
  readPages(scanId: number, plan: ReadingPlan): Promise<void>;
  /** Makes the alarm and the badge agree with these sites. */
  sync(sites: TrackedSite[]): Promise<void>;
  /** A watch's run has found this, or has left a gap. */
  notify(site: TrackedSite, news: NewsCounts): Promise<void>;
  maybeYield: Yielder;
}

/** What a user can do to the table. */
export type SitesCommand =
  /** Lists these sites and scans them. */
  | { kind: 'add'; targets: Target[] }
  /** Without origins, all of the table. */
  | { kind: 'scan'; origins?: string[] }
  | { kind: 'stop' }
  /** With `scanId`, the watch repeats that scan. Without choices, a known watch stays as it is. */
  | { kind: 'watch'; origins: string[]; scanId?: number; choices?: Partial<WatchChoices> }
  | { kind: 'unwatch' | 'remove' | 'accept' | 'saw-gap'; origins: string[] }
  /** By origin, the time of the newest entry that was on screen or saved. */
  | { kind: 'seen'; upTo: Record<string, number> };

const isOfSite = (scan: Scan, { target }: TrackedSite): boolean =>
  scan.target.kind === target.kind && (target.kind === 'site' || scan.target.url === target.url);

const stampOf = (scan: Scan, run: CheckRun | undefined, { journal }: TrackedSite): string =>
  [
    scan.updatedAt,
    scan.state,
    run?.state === 'running' ? '' : run?.rev,
    journal?.scanId === scan.id && journal.accepted === true,
  ].join();

export class Tracker {
  private readonly enqueue = serial();
  private readonly writer: LogWriter;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store,
    private readonly host: TrackerHost,
  ) {
    this.writer = new LogWriter(store, host.maybeYield);
  }

  /** Resolves once the command is stored and its scans have started. The rest is for `resume`. */
  async command(command: SitesCommand): Promise<void> {
    await this.enqueue(() => this.apply(command));
    await this.startRuns();
  }

  /** One site at a time, so that the worker never holds more than one site's rows; and out of turn, so that Stop need not wait. */
  readonly resume = coalesced(async () => {
    await this.startRuns();
    const scans = (await this.store.scans()).filter(({ origin, imported }) => origin && !imported);
    const runs = new Map((await checkRuns(this.store)).map((run) => [run.scanId, run]));
    const known = new Map((await siteRecords(this.store).all()).map((site) => [site.origin, site]));
    const byOrigin = Map.groupBy(scans, ({ origin }) => origin);
    for (const origin of new Set([...byOrigin.keys(), ...known.keys()])) {
      const own = byOrigin.get(origin) ?? [];
      // One site's failure must not hold up the others.
      await this.catchUp(known.get(origin) ?? (await this.firstRecord(own)), own, runs).catch((error: unknown) =>
        console.warn(error),
      );
    }
    await this.startRuns();
  });

  private async apply(command: SitesCommand): Promise<void> {
    const { store } = this;
    const each = async (origins: string[], fields: (site: TrackedSite) => Partial<TrackedSite>): Promise<void> => {
      for (const origin of origins) await editSite(store, origin, fields);
    };
    const table = async (): Promise<string[]> => (await listedSites(store)).map(({ origin }) => origin);
    switch (command.kind) {
      case 'add':
        for (const target of command.targets)
          await this.list(target, ({ run }) => ({ queued: run ? undefined : 'click' }));
        return;
      case 'scan':
        // A run that is under way may have read its files already, so another follows it.
        return each(command.origins ?? (await table()), () => ({ queued: 'click' }));
      case 'stop':
        for (const { run } of await listedSites(store)) if (run) await this.host.stopScan(run.scanId);
        return each(await table(), () => ({ queued: undefined, run: undefined }));
      case 'watch':
        return this.watch(command);
      case 'unwatch':
        return each(command.origins, () => ({ watch: undefined }));
      case 'remove':
        return each(command.origins, () => ({ listed: false, watch: undefined, queued: undefined, run: undefined }));
      case 'accept':
        return each(command.origins, ({ journal }) => ({ journal: journal && { ...journal, accepted: true } }));
      case 'saw-gap':
        return each(command.origins, ({ gap }) => ({ gap: gap && { ...gap, seen: true } }));
      case 'seen':
        return each(Object.keys(command.upTo), ({ origin, seenAt }) => ({
          seenAt: Math.max(seenAt, command.upTo[origin] ?? 0),
        }));
    }
  }

  /** A site that is newly listed has no news yet. */
  private list(target: Target, fields: (site: TrackedSite) => Partial<TrackedSite>): Promise<void> {
    const origin = originOf(target.url);
    return siteRecords(this.store).update(origin, (site = newSite(origin, target)) => {
      const seenAt = site.listed ? site.seenAt : Math.max(site.seenAt, ...site.tallies.map(({ at }) => at));
      return { site: { ...site, target, listed: true, seenAt, ...fields(site) } };
    });
  }

  private async watch({ origins, scanId, choices }: Extract<SitesCommand, { kind: 'watch' }>): Promise<void> {
    const records = scanId === undefined ? undefined : await this.store.records(scanId);
    if (records) await this.list(records.scan.target, () => ({ corrections: correctionsOf(records) }));
    for (const origin of origins)
      await editSite(this.store, origin, ({ watch }) => {
        const next = { ...DEFAULT_WATCH, ...watch, ...choices };
        const nextRunAt = watch?.interval === next.interval ? watch.nextRunAt : Date.now() + INTERVALS[next.interval];
        return { watch: { ...next, nextRunAt } };
      });
  }

  /** Starts the runs that are queued or due, as far as there is room. One that takes long no longer holds up the others. */
  private startRuns(): Promise<void> {
    return this.enqueue(async () => {
      const { store, host } = this;
      const sites = await listedSites(store);
      const now = Date.now();
      const busy = (
        await Promise.all(sites.map(async ({ run }) => run && { ...run, scan: await store.scan(run.scanId) }))
      ).filter((run) => isInProgress(run?.scan));
      // Without a network, all would start and pause, and then go on together.
      const fresh = busy.filter(
        (run) =>
          run?.scan?.halt?.kind === 'offline' ||
          now - (run?.startedAt ?? 0) < (run?.cause === 'click' ? SLOW_SITE_MS : LONG_RUN_MS),
      );
      const room = Math.max(0, Math.min(SITES_AT_ONCE - fresh.length, MAX_SITES_AT_ONCE - busy.length));
      const waiting = sites.filter(({ queued, run, watch }) => !run && (queued || (watch && watch.nextRunAt <= now)));
      try {
        for (const site of waiting.slice(0, room)) await this.startRun(site);
      } finally {
        clearTimeout(this.timer);
        if (waiting.length > room)
          this.timer = setTimeout(() => void this.startRuns().catch(() => undefined), SLOW_SITE_MS / 2);
        await host.sync(waiting.length ? await listedSites(store) : sites);
      }
    });
  }

  /** The next run counts from now, so a browser that was closed for weeks catches up once. */
  private async startRun(site: TrackedSite): Promise<void> {
    const cause = site.queued ?? 'alarm';
    const scanId = await this.host.startScan(site, cause);
    const untried =
      site.journal?.against || site.journal?.isBaseline || site.target.kind !== 'site'
        ? undefined
        : twinsOf(site.target.url);
    await editSite(this.store, site.origin, ({ watch }) => ({
      queued: undefined,
      run: { scanId, cause, startedAt: Date.now(), untried },
      watch: watch && { ...watch, nextRunAt: Date.now() + INTERVALS[watch.interval] },
    }));
  }

  private async firstRecord(scans: Scan[]): Promise<TrackedSite | undefined> {
    const scan = scans.find(({ target }) => target.kind === 'site');
    if (!scan) return undefined;
    await siteRecords(this.store).update(scan.origin, (site = newSite(scan.origin, scan.target)) => ({ site }));
    return siteRecords(this.store).get(scan.origin);
  }

  /** `scans` are the site's, the newest first. */
  private async catchUp(known: TrackedSite | undefined, scans: Scan[], runs: Map<number, CheckRun>): Promise<void> {
    const reload = (): Promise<TrackedSite | undefined> => siteRecords(this.store).get(known?.origin ?? '');
    let site = known;
    for (; site?.backlog?.[0]; site = await reload()) {
      const { scanId, againstId } = site.backlog[0];
      const scan = scans.find(({ id }) => id === scanId);
      await this.writer.logBacklog(site, scan, againstId ?? (scan && previousScan(scans, scan)?.id));
    }
    const atRest = scans
      .filter((scan) => known && isOfSite(scan, known) && !isInProgress(scan))
      .sort((a, b) => a.id - b.id);
    // A log starts with the two newest scans, however many are stored.
    for (const scan of site?.journal ? atRest : atRest.slice(-2)) {
      if (!site || scan.id < (site.journal?.scanId ?? 0)) continue;
      const stamp = stampOf(scan, runs.get(scan.id), site);
      if (site.journal?.scanId === scan.id && site.journal.stamp === stamp) continue;
      await this.writer.log(site, scan, stamp);
      site = await reload();
    }
    const newest = atRest.at(-1);
    if (site?.listed && newest) await this.sumUp(site, newest);
    if (site?.run) await this.endRun((await reload()) ?? site, site.run, runs.get(site.run.scanId));
  }

  private async sumUp({ origin, figures: known }: TrackedSite, scan: Scan): Promise<void> {
    if (known?.scanId === scan.id && known.at === scan.updatedAt && known.state === scan.state) return;
    const failed: Figures = { scanId: scan.id, at: scan.updatedAt, state: 'error', isWhole: false };
    const figures = await figuresOf(this.store, scan.id, this.host.maybeYield).catch(() => failed);
    const point = figures?.isWhole && figures.list ? [{ at: scan.startedAt, urls: figures.list.urls }] : [];
    await editSite(this.store, origin, ({ trend }) => ({
      figures,
      trend: [...trend.filter(({ at }) => at !== scan.startedAt), ...point].slice(-MOST_TREND_POINTS),
    }));
  }

  /** `logged` is the scan's reading of pages as the log has it. */
  private async endRun(
    site: TrackedSite,
    run: NonNullable<TrackedSite['run']>,
    logged: CheckRun | undefined,
  ): Promise<void> {
    const { store, host } = this;
    const scan = await store.scan(run.scanId);
    if (site.run?.scanId !== run.scanId || isInProgress(scan)) return;
    if (scan && (scan.state === 'error' || scan.origin !== site.origin) && (await this.tryTwin(site, run, scan)))
      return;
    const isOwn = scan?.origin === site.origin;
    // It has come to rest after the log was written, and will be back.
    if (isOwn && (site.journal?.scanId ?? 0) < scan.id) return;
    const pages = await loadRun(store, run.scanId);
    if (pages?.state === 'running' || pages?.rev !== logged?.rev) return;
    const wantsPages = isOwn && !pages && site.watch?.pages && site.journal?.scanId === scan.id && scan.storedBytes > 0;
    const plan = wantsPages && (await queuePages(store, site, host.maybeYield));
    if (plan) return host.readPages(run.scanId, plan);
    await editSite(store, site.origin, () => ({ run: undefined }));
    const news = newsSince(site, Math.max(run.startedAt - 1, site.seenAt), site.watch?.kinds ?? []);
    const isNewGap = hasUnseenGap(site) && !site.gap?.told;
    if (run.cause === 'alarm' && (totalOf(news) || isNewGap)) await host.notify(site, news);
    if (isNewGap) await editSite(store, site.origin, ({ gap }) => ({ gap: gap && { ...gap, told: true } }));
    await this.startRuns();
  }

  /** A pasted site may answer only with `www.` or without TLS. The spelling that answers takes the row. */
  private async tryTwin(site: TrackedSite, run: NonNullable<TrackedSite['run']>, scan: Scan): Promise<boolean> {
    if (scan.state !== 'error') {
      await this.list(scan.target, ({ watch }) => ({ watch: watch ?? site.watch }));
      await this.apply({ kind: 'remove', origins: [site.origin] });
      void this.resume();
      return true;
    }
    const [url, ...untried] = run.untried ?? [];
    if (url === undefined) return false;
    const scanId = await this.host.startScan({ ...site, target: { ...site.target, url } }, run.cause);
    await editSite(this.store, site.origin, () => ({ run: { ...run, scanId, untried } }));
    return true;
  }
}
