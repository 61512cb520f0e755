// The live check. It works beside a scan rather than as a part of it, so that the scan's state goes on saying whether
// its list is whole. One page is the unit of work: one transaction stores its result and moves the run on.

import { hostOf, originOf } from '@/lib/address/url';
import type { HttpClient } from '@/lib/http/client';
import { Refusals } from '@/lib/http/refusals';
import { serial } from '@/lib/model/async';
import { type Disk, haltFor, PAUSED_BY_USER } from '@/lib/model/halt';
import { DAY } from '@/lib/model/limits';
import type { CheckRun, Hop, OwnerChoices, PageCheck } from '@/lib/model/page-check';
import { hasLogin, isLocalScan, type RobotsStatus, rulesText, type Scan } from '@/lib/model/scan';
import { STATUSES } from '@/lib/model/status';
import { heldByRobots } from '@/lib/read/robots/gate';
import { blockOfAll, groupFor, OWN_AGENT } from '@/lib/read/robots/robots-file';
import { pagePace } from '@/lib/scan/job';
import { robotsAnswer } from '@/lib/scan/read-robots';
import { checkRuns, loadQueue, saveCheck } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { outcomeOf } from './outcome';
import { wasRequested } from './verdicts';

export interface CheckHost {
  disk: Disk;
  during(scan: Scan, job: () => Promise<void>): Promise<void>;
  /** Starts noting the redirects of a request. Its result gives them, where the browser may tell. */
  traceRedirects(url: string): Promise<(expected: boolean) => Promise<Hop[] | undefined>>;
}

export class PageChecker {
  private readonly enqueue = serial();
  private readonly active = new Map<number, { stopper: AbortController; done: Promise<void> }>();

  constructor(
    private readonly store: Store,
    private readonly http: HttpClient,
    private readonly host: CheckHost,
  ) {}

  /** `start` takes up the queue that a page has just stored. */
  command(scanId: number, kind: 'start' | 'pause' | 'continue', owner?: OwnerChoices): Promise<void> {
    return this.enqueue(async () => {
      const active = this.active.get(scanId);
      active?.stopper.abort();
      await active?.done;
      if (kind !== 'pause') await this.host.disk.setFull(false);
      const known = (await checkRuns(this.store)).find((run) => run.scanId === scanId);
      const run =
        kind === 'start'
          ? { scanId, rev: known?.rev ?? 0, gapMs: 0, done: 0, total: (await loadQueue(this.store, scanId)).length }
          : known;
      if (!run || (known?.state === 'done' && kind !== 'start')) return;
      const next: CheckRun =
        kind === 'pause' ? { ...run, ...PAUSED_BY_USER } : { ...run, ...owner, state: 'running', halt: undefined };
      await saveCheck(this.store, next);
      await this.launch(next);
    });
  }

  resume(): Promise<void> {
    return this.enqueue(async () => {
      if (await this.host.disk.isFull()) return;
      for (const run of await checkRuns(this.store)) if (!this.active.has(run.scanId)) await this.launch(run);
    });
  }

  private async launch(run: CheckRun): Promise<void> {
    const scan = run.state === 'running' ? await this.store.scan(run.scanId) : undefined;
    if (!scan) return;
    const stopper = new AbortController();
    const done = this.host
      .during(scan, () => this.work(scan, run, stopper.signal))
      .catch((error: unknown) => {
        if (stopper.signal.aborted) return undefined;
        const halt = haltFor(error);
        return halt.kind === 'disk-full'
          ? this.host.disk.setFull(true)
          : saveCheck(this.store, { ...run, state: 'paused', halt });
      })
      .catch((error: unknown) => console.warn(error))
      .finally(() => this.active.delete(scan.id));
    this.active.set(scan.id, { stopper, done });
  }

  private async work(scan: Scan, run: CheckRun, signal: AbortSignal): Promise<void> {
    const { store } = this;
    const queue = await loadQueue(store, scan.id);
    const stored = Date.now() - scan.startedAt < DAY ? ((await store.records(scan.id))?.robots ?? []) : [];
    const robots = new Map(
      stored.filter(({ status }) => rulesText(status) !== undefined).map(({ origin, status }) => [origin, status]),
    );

    const pause = (halt: CheckRun['halt']): Promise<void> =>
      saveCheck(store, Object.assign(run, { state: 'paused', halt }));
    const refusals = new Refusals<number>();

    for (let url = queue[run.done]; url !== undefined; url = queue[run.done]) {
      const { outcome, ...how } = await this.check(url, { scan, run, signal, robots });
      signal.throwIfAborted();
      if (outcome.kind === 'offline') return pause(outcome);
      if (outcome.kind === 'needs-access' && originOf(url) === scan.origin) return pause(outcome);
      const result = { scanId: scan.id, rev: run.rev, url, outcome, ...how };
      if (outcome.kind === 'challenge') {
        // Continue asks for the page once more, and then goes on behind it.
        const done = run.done + Number(run.challengedAt === run.done);
        return saveCheck(
          store,
          Object.assign(run, { challengedAt: run.done, done, state: 'paused', halt: { kind: 'challenge' } }),
          result,
        );
      }
      // A page that was not requested says nothing of the server's mood.
      const stop = wasRequested(result)
        ? refusals.note(run.done, outcome.kind === 'answered' ? outcome : {}, true)
        : undefined;
      await saveCheck(store, Object.assign(run, { done: run.done + 1 }), result);
      if (!stop) continue;
      run.done = stop.again[0] ?? run.done;
      if (run.done < queue.length) return pause(stop.halt);
    }
    await saveCheck(store, Object.assign(run, { state: 'done' }));
  }

  private async check(
    url: string,
    { scan, run, signal, robots }: Context,
  ): Promise<Pick<PageCheck, 'outcome' | 'hops' | keyof OwnerChoices>> {
    const origin = originOf(url);
    const site = await this.store.site(origin);
    const isOwn = site.own === true && origin === scan.origin;
    const cookies = isOwn && run.cookies === true;
    const login = origin === scan.origin && hasLogin(scan);
    const options = { signal, cookies, login, local: isLocalScan(scan) };
    const status =
      robots.get(origin) ??
      (await this.http.get(`${origin}/robots.txt`, { ...options, pace: pagePace('', site) }, robotsAnswer));
    robots.set(origin, status);
    const despiteRobots =
      isOwn &&
      run.despiteRobots === true &&
      blockOfAll(groupFor(rulesText(status) ?? '', OWN_AGENT).rules) !== undefined;
    const held = heldByRobots(status, url, despiteRobots);
    if (held?.kind === 'challenge') robots.delete(origin);
    if (held) {
      const isOfRobots = STATUSES[held.kind].unsent === undefined && held.kind !== 'offline';
      return {
        outcome:
          isOfRobots && (held.kind !== 'challenge' || origin !== scan.origin)
            ? { kind: 'robots-failed', host: hostOf(url) }
            : held,
      };
    }
    const pace = pagePace(rulesText(status) ?? '', site);
    run.gapMs = pace.gapMs;
    const endTrace = await this.host.traceRedirects(url);
    const outcome = await this.http.get(url, { ...options, pace }, outcomeOf).catch(async (error: unknown) => {
      await endTrace(false);
      throw error;
    });
    return {
      outcome,
      ...(cookies && { cookies }),
      ...(despiteRobots && { despiteRobots }),
      hops: await endTrace(outcome.kind === 'answered' ? outcome.redirected : outcome.kind.startsWith('redirect-')),
    };
  }
}

interface Context {
  scan: Scan;
  run: CheckRun;
  signal: AbortSignal;
  robots: Map<string, RobotsStatus>;
}
