// Watches: unattended scans from an alarm. As with scans, the database is the only state and `resume` may run any time.

import { countChanges } from '@/lib/compare/count-changes';
import { serial } from '@/lib/model/async';
import { goesOnByItself } from '@/lib/model/halt';
import type { Scan } from '@/lib/model/scan';
import { newsCount, PERIODS, type Period, type Watch } from '@/lib/model/watch';
import { deadSitemaps } from '@/lib/model/whole';
import type { Store } from '@/lib/store/store';

export interface WatchHost {
  startScan(watch: Watch): Promise<number>;
  /** Makes the alarms and the badge agree with these watches. */
  sync(watches: Watch[]): Promise<void>;
  /** A run has found changes, or has failed. */
  notify(watch: Watch): Promise<void>;
}

export class Watcher {
  private readonly inTurn = serial();

  constructor(
    private readonly store: Store,
    private readonly host: WatchHost,
  ) {}

  /** Watches the site of a scan, which becomes the baseline of a new watch. */
  watch(scanId: number, period: Period): Promise<void> {
    return this.change(async (watches) => {
      const scan = await this.store.scan(scanId);
      if (!scan?.origin) return;
      const known = watches.find(({ origin }) => origin === scan.origin) ?? {
        origin: scan.origin,
        target: scan.target,
        corrections: { readHere: scan.readHere, asPages: scan.asPages },
        baselineId: scanId,
      };
      await this.store.setWatch(scan.origin, { ...known, period, nextRunAt: Date.now() + PERIODS[period] });
    });
  }

  unwatch(origin: string): Promise<void> {
    return this.change(() => this.store.setWatch(origin, undefined));
  }

  /** The next run counts from now, so a browser that was closed for weeks catches up once. */
  run(origin: string): Promise<void> {
    return this.change(async (watches) => {
      const watch = watches.find((each) => each.origin === origin);
      if (!watch) return;
      const planned = { ...watch, nextRunAt: Date.now() + PERIODS[watch.period] };
      await this.store.setWatch(origin, planned);
      if (watch.runningId === undefined)
        await this.store.setWatch(origin, { ...planned, runningId: await this.host.startScan(watch) });
    });
  }

  /** The user has looked at this scan: at its changes, or only at its state. */
  seen(scanId: number, changes: boolean): Promise<void> {
    return this.change(async (watches) => {
      for (const { news, lastRun, ...watch } of watches) {
        const [sawNews, sawRun] = [changes && news?.scanId === scanId, lastRun?.scanId === scanId && !lastRun.seen];
        if (sawNews || sawRun)
          await this.store.setWatch(watch.origin, {
            ...watch,
            news: sawNews ? undefined : news,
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
        if (!scan) await this.store.setWatch(watch.origin, { ...watch, runningId: undefined });
        else if (scan.state !== 'running' && !goesOnByItself(scan)) await this.conclude(watch, scan);
      }
    });
  }

  private async conclude(watch: Watch, { id: scanId, state: scanState }: Scan): Promise<void> {
    // A sitemap that was dead in the baseline too must not fail every run.
    const [deadBefore, dead] = [await this.deadIn(watch.baselineId), await this.deadIn(scanId)];
    const state = dead?.length && dead.every((url) => deadBefore?.includes(url)) ? 'complete' : scanState;
    const ended: Watch = { ...watch, runningId: undefined, lastRun: { at: Date.now(), scanId, state, seen: false } };
    let isNews = state !== 'complete';
    if (state === 'complete') {
      const latest = await this.newsSince(watch.baselineId, scanId);
      ended.baselineId = scanId;
      if (latest) {
        // Where the changes undo those not seen yet, the latest are all there is to show.
        ended.news = (watch.news && (await this.newsSince(watch.news.againstId, scanId))) ?? latest;
        isNews = true;
      }
    }
    await this.store.setWatch(watch.origin, ended);
    if (isNews) await this.host.notify(ended);
  }

  private async newsSince(againstId: number, scanId: number): Promise<Watch['news']> {
    const found = await countChanges(this.store, againstId, scanId);
    // Beside a dead sitemap, every URL that came or went is unknown. Otherwise those are only what a baseline left unread.
    const counts = found && { ...found, unknown: (await this.deadIn(againstId))?.length ? found.unknown : 0 };
    return counts && newsCount(counts) ? { scanId, againstId, counts } : undefined;
  }

  private async deadIn(scanId: number): Promise<string[] | undefined> {
    const update = await this.store.records(scanId);
    return update && deadSitemaps(update);
  }

  private change(action: (watches: Watch[]) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      try {
        await action(await this.store.watches());
      } finally {
        await this.host.sync(await this.store.watches());
      }
    });
  }
}
