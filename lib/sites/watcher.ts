// Watches: unattended scans from an alarm. As with scans, the database is the only state and `resume` may run any time.

import { countChanges } from '@/lib/compare/count-changes';
import { blindSpot } from '@/lib/compare/coverage';
import { serial } from '@/lib/model/async';
import { correctionsOf } from '@/lib/model/choices';
import { isInProgress, type Scan } from '@/lib/model/scan';
import { hasRegex } from '@/lib/query/text-filter';
import type { Store } from '@/lib/store/store';
import { loadWatches, saveWatch } from './records';
import { allNews, freeRuns, type News, newsCount, PERIODS, type Period, type Watch, type WatchScope } from './watch';

export interface WatchHost {
  startScan(watch: Watch): Promise<number>;
  /** Makes the alarms and the badge agree with these watches. */
  sync(watches: Watch[]): Promise<void>;
  /** A run has found changes, or has failed. */
  notify(watch: Watch): Promise<void>;
}

export class Watcher {
  private readonly enqueue = serial();

  constructor(
    private readonly store: Store,
    private readonly host: WatchHost,
  ) {}

  /** Watches the sites of these scans, each of which becomes the baseline of a new watch. Without a scope, a known watch stays as it is. */
  watch(scanIds: number[], period: Period, scope?: WatchScope): Promise<void> {
    return this.change(async (watches) => {
      for (const scanId of scanIds) {
        const records = await this.store.records(scanId);
        if (!records?.scan.origin) continue;
        const { origin, target } = records.scan;
        const known = watches.find((each) => each.origin === origin);
        if (known && !scope) continue;
        const nextRunAt = known?.period === period ? known.nextRunAt : Date.now() + PERIODS[period];
        const watch = {
          origin,
          target,
          corrections: correctionsOf(records),
          baselineId: scanId,
          ...known,
          ...scope,
          period,
          nextRunAt,
        };
        await saveWatch(this.store, origin, {
          ...watch,
          news: watch.news && (await this.newsSince(watch, watch.news.againstId, watch.news.scanId)),
        });
      }
    });
  }

  /** Takes the last run as the new baseline, although it lacks a sitemap. */
  accept(origin: string): Promise<void> {
    return this.change(async (watches) => {
      const watch = watches.find((each) => each.origin === origin);
      if (!watch?.lastRun?.acceptable) return;
      const { at, scanId } = watch.lastRun;
      await saveWatch(
        this.store,
        origin,
        await this.advanced(
          { ...watch, olderNews: allNews(watch), news: undefined },
          { at, scanId, state: 'complete', seen: true },
        ),
      );
    });
  }

  unwatch(origin: string): Promise<void> {
    return this.change(() => saveWatch(this.store, origin, undefined));
  }

  /** The next run counts from now, so a browser that was closed for weeks catches up once. */
  run(origin: string, cause: 'click' | 'alarm' = 'click'): Promise<void> {
    return this.change(async (watches) => {
      const watch = watches.find((each) => each.origin === origin);
      if (!watch || (cause === 'alarm' && freeRuns(watches) <= 0)) return;
      const planned = { ...watch, nextRunAt: Date.now() + PERIODS[watch.period] };
      await saveWatch(this.store, origin, planned);
      if (watch.runningId === undefined)
        await saveWatch(this.store, origin, { ...planned, runningId: await this.host.startScan(watch) });
    });
  }

  /** The user has looked at this scan: at its changes, or only at its state. */
  seen(scanId: number, changes: boolean): Promise<void> {
    return this.change(async (watches) => {
      for (const watch of watches) {
        const { news, olderNews, lastRun } = watch;
        const isSeen = (each: News | undefined): boolean => changes && each?.scanId === scanId;
        const sawRun = lastRun?.scanId === scanId && !lastRun.seen;
        if (allNews(watch).some(isSeen) || sawRun)
          await saveWatch(this.store, watch.origin, {
            ...watch,
            news: isSeen(news) ? undefined : news,
            olderNews: olderNews?.filter((each) => !isSeen(each)),
            lastRun: lastRun && { ...lastRun, seen: lastRun.seen || sawRun },
          });
      }
    });
  }

  /** Concludes the runs whose scans have come to rest. */
  resume(): Promise<void> {
    return this.change(async (watches) => {
      for (const watch of watches) {
        if (watch.runningId === undefined) continue;
        const scan = await this.store.scan(watch.runningId);
        if (!scan) await saveWatch(this.store, watch.origin, { ...watch, runningId: undefined });
        else if (!isInProgress(scan)) await this.conclude(watch, scan);
      }
    });
  }

  private async conclude(before: Watch, { id: scanId, state }: Scan): Promise<void> {
    const [baseline, run] = [await this.store.records(before.baselineId), await this.store.records(scanId)];
    if (!run) return;
    const watch = { ...before, runningId: undefined };
    const ended = { at: Date.now(), scanId, seen: false };
    const spot = blindSpot(baseline ?? run, run);
    if (spot) {
      // The same failure again is no news.
      const isKnown = JSON.stringify(spot) === JSON.stringify(watch.lastRun?.blindSpot);
      const lastRun: Watch['lastRun'] = {
        ...ended,
        state: state === 'complete' ? 'partial' : state,
        seen: isKnown && watch.lastRun?.seen === true,
        blindSpot: spot,
        acceptable: !blindSpot(run, run),
      };
      await saveWatch(this.store, watch.origin, { ...watch, lastRun });
      if (!isKnown) await this.host.notify({ ...watch, lastRun });
      return;
    }
    // Nothing here can stop a regular expression that runs away. If one ends the worker, the next must not try again.
    if (hasRegex(watch.filter?.text ?? ''))
      await saveWatch(this.store, watch.origin, { ...watch, lastRun: { ...ended, state: 'error' } });
    const next = await this.advanced(watch, { ...ended, state: 'complete' });
    await saveWatch(this.store, watch.origin, next);
    if (next.news?.scanId === scanId) await this.host.notify(next);
  }

  /** The watch with this run as its baseline. */
  private async advanced(watch: Watch, lastRun: NonNullable<Watch['lastRun']>): Promise<Watch> {
    const latest = await this.newsSince(watch, watch.baselineId, lastRun.scanId);
    // Where the changes undo those not seen yet, the latest are all there is to show.
    const all = latest && watch.news && (await this.newsSince(watch, watch.news.againstId, lastRun.scanId));
    return { ...watch, lastRun, baselineId: lastRun.scanId, news: all ?? latest ?? watch.news };
  }

  private async newsSince({ filter, ignoresDates }: Watch, againstId: number, scanId: number): Promise<Watch['news']> {
    const found = await countChanges(this.store, againstId, scanId, filter);
    const counts = found && { ...found, unknown: 0, changed: ignoresDates ? 0 : found.changed };
    return counts && newsCount(counts) ? { scanId, againstId, counts } : undefined;
  }

  private change(action: (watches: Watch[]) => Promise<void>): Promise<void> {
    return this.enqueue(async () => {
      try {
        await action(await loadWatches(this.store));
      } finally {
        await this.host.sync(await loadWatches(this.store));
      }
    });
  }
}
