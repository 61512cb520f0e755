// The live check. It works beside a scan rather than as a part of it, so that the scan's state goes on saying whether
// its list is whole. One page is the unit of work: one transaction stores its result and moves the run on.
import type { HttpClient } from '@/lib/http/client';
import { originOf } from '@/lib/model/address';
import { serial } from '@/lib/model/async';
import { DAY, REFUSALS_BEFORE_PAUSE } from '@/lib/model/limits';
import { type CheckOutcome, type CheckRun, type Hop, wasRequested } from '@/lib/model/page-check';
import { haltFor, PAUSED_BY_USER, type RobotsStatus, rulesText, type Scan } from '@/lib/model/scan';
import { ALLOWED, Judge } from '@/lib/robots/judge';
import { checkRuns, loadQueue, saveCheck } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { outcomeOf } from './check-page';
import { isLocalScan, pagePace } from './job';
import { heldUpBy, robotsAnswer } from './read-robots';

export interface CheckHost {
  during(scan: Scan, job: () => Promise<void>): Promise<void>;
  /** Starts noting the redirects of a request. Its result gives them, where the browser may tell. */
  traceRedirects(url: string): Promise<(expected: boolean) => Promise<Hop[] | undefined>>;
}

export class PageChecker {
  private readonly inTurn = serial();
  private readonly active = new Map<number, { stopper: AbortController; done: Promise<void> }>();

  constructor(
    private readonly store: Store,
    private readonly http: HttpClient,
    private readonly host: CheckHost,
  ) {}

  /** `start` takes up the queue that a page has just stored. */
  command(scanId: number, kind: 'start' | 'pause' | 'continue'): Promise<void> {
    return this.inTurn(async () => {
      const active = this.active.get(scanId);
      active?.stopper.abort();
      await active?.done;
      const known = (await checkRuns(this.store)).find((run) => run.scanId === scanId);
      const run =
        kind === 'start'
          ? { scanId, rev: known?.rev ?? 0, gapMs: 0, done: 0, total: (await loadQueue(this.store, scanId)).length }
          : known;
      if (!run || (known?.state === 'done' && kind !== 'start')) return;
      const next: CheckRun =
        kind === 'pause' ? { ...run, ...PAUSED_BY_USER } : { ...run, state: 'running', halt: undefined };
      await saveCheck(this.store, next);
      await this.launch(next);
    });
  }

  resume(): Promise<void> {
    return this.inTurn(async () => {
      for (const run of await checkRuns(this.store)) if (!this.active.has(run.scanId)) await this.launch(run);
    });
  }

  private async launch(run: CheckRun): Promise<void> {
    const scan = run.state === 'running' ? await this.store.scan(run.scanId) : undefined;
    if (!scan) return;
    const stopper = new AbortController();
    const done = this.host
      .during(scan, () => this.work(scan, run, stopper.signal))
      .catch((error: unknown) =>
        stopper.signal.aborted ? undefined : saveCheck(this.store, { ...run, state: 'paused', halt: haltFor(error) }),
      )
      .catch((error: unknown) => console.warn(error))
      .finally(() => this.active.delete(scan.id));
    this.active.set(scan.id, { stopper, done });
  }

  private async work(scan: Scan, run: CheckRun, signal: AbortSignal): Promise<void> {
    const { store } = this;
    const queue = await loadQueue(store, scan.id);
    const stored = Date.now() - scan.startedAt < DAY ? ((await store.update(scan.id))?.robots ?? []) : [];
    const robots = new Map(
      stored.filter(({ status }) => rulesText(status) !== undefined).map(({ origin, status }) => [origin, status]),
    );
    const judges = new Map<string, Judge>();
    const pause = (halt: CheckRun['halt']): Promise<void> =>
      saveCheck(store, Object.assign(run, { state: 'paused', halt }));
    let refusals: { at: number; status: number }[] = [];

    for (let url = queue[run.done]; url !== undefined; url = queue[run.done]) {
      const { outcome, hops } = await this.check(url, { scan, run, signal, robots, judges });
      signal.throwIfAborted();
      if (outcome.kind === 'offline') return pause(outcome);
      if (outcome.kind === 'needs-access' && originOf(url) === scan.origin) return pause(outcome);
      const result = { scanId: scan.id, rev: run.rev, url, outcome, hops };
      const status = outcome.kind === 'answered' ? outcome.status : 0;
      if (status === 429 || status === 403) refusals.push({ at: run.done, status });
      // A page that was not requested says nothing of the server's mood.
      else if (wasRequested(result)) refusals = [];
      await saveCheck(store, Object.assign(run, { done: run.done + 1 }), result);
      if (refusals.length < REFUSALS_BEFORE_PAUSE) continue;
      // A 403 may be the truth about a page; a 429 never is, so those pages are asked for again.
      run.done = refusals.find((each) => each.status === 429)?.at ?? run.done;
      if (run.done === queue.length) break;
      return pause({ kind: 'refusals', status });
    }
    await saveCheck(store, Object.assign(run, { state: 'done' }));
  }

  private async check(
    url: string,
    { scan, run, signal, robots, judges }: Context,
  ): Promise<{ outcome: CheckOutcome; hops?: Hop[] }> {
    const origin = originOf(url);
    const site = await this.store.site(origin);
    const options = { signal, cookies: false, local: isLocalScan(scan) };
    const status =
      robots.get(origin) ??
      (await this.http.get(`${origin}/robots.txt`, { ...options, pace: pagePace('', site) }, robotsAnswer));
    robots.set(origin, status);
    const blocker = heldUpBy(status, origin);
    if (blocker)
      return {
        outcome:
          blocker.kind === 'needs-access' || blocker.kind === 'offline' || blocker.kind === 'local-address'
            ? blocker
            : { kind: 'robots-failed', host: new URL(origin).host },
      };
    const text = rulesText(status) ?? '';
    const judge = judges.get(origin) ?? new Judge(new Map([[origin, text]]));
    judges.set(origin, judge);
    if (judge.verdict(url) !== ALLOWED) return { outcome: { kind: 'disallowed' } };

    const pace = pagePace(text, site);
    run.gapMs = pace.gapMs;
    const endTrace = await this.host.traceRedirects(url);
    const outcome = await this.http.get(url, { ...options, pace }, outcomeOf).catch(async (error: unknown) => {
      await endTrace(false);
      throw error;
    });
    return {
      outcome,
      hops: await endTrace(outcome.kind === 'answered' ? outcome.redirected : outcome.kind.startsWith('redirect-')),
    };
  }
}

interface Context {
  scan: Scan;
  run: CheckRun;
  signal: AbortSignal;
  robots: Map<string, RobotsStatus>;
  judges: Map<string, Judge>;
}
