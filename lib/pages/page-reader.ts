// The one reader of pages: checks, audits and link following are its runs, and a scan has one at a time. A check or an
// audit works beside the scan, whose state goes on saying whether its list is whole. Link following is a part of the scan.

import { serial } from '@/lib/model/async';
import { type Disk, haltFor, PAUSED_BY_USER } from '@/lib/model/halt';
import { MAX_LINKED_PAGES } from '@/lib/model/limits';
import {
  type CheckRun,
  type OwnerChoices,
  type ReadingPlan,
  type RunKind,
  type RunOptions,
  requestsOf,
  type UnreadPage,
} from '@/lib/model/page-check';
import type { PageSource } from '@/lib/model/page-source';
import type { Scan } from '@/lib/model/scan';
import type { MissingPage } from '@/lib/read/page/stand-in';
import type { FollowLinks } from '@/lib/scan/sources/follow-links';
import { checkRuns, loadQueue, loadRun, saveCheck } from '@/lib/store/page-checks';
import { PageRequests, type RequestHost } from './page-requests';
import { PageQueue } from './queue';
import { type PagesJob, readPages } from './read-pages';
import { isSettled, showsLinks } from './verdicts';

// Fewer pages are examined before another thread has started.
const PAGES_FOR_A_THREAD = 20;

export interface ReaderHost extends RequestHost {
  disk: Disk;
  during(scan: Scan, job: () => Promise<void>): Promise<void>;
}

export class PageReader {
  private readonly enqueue = serial();
  private readonly active = new Map<number, { stopper: AbortController; done: Promise<unknown> }>();
  private readonly missing = new Map<string, MissingPage | undefined>();

  constructor(private readonly host: ReaderHost) {}

  /** `start` takes up the queue that a page has just stored. */
  command(
    scanId: number,
    command: 'start' | 'pause' | 'continue',
    { kind, plan, ...owner }: RunOptions = {},
  ): Promise<void> {
    return this.enqueue(async () => {
      const { store, disk } = this.host;
      await this.stop(scanId);
      if (command !== 'pause') await disk.setFull(false);
      const known = await loadRun(store, scanId);
      const run =
        command === 'start' ? newRun(scanId, known, kind, (await loadQueue(store, scanId)).length, plan) : known;
      if (!run || run.state === 'done' || run.kind === 'links') return;
      const next: CheckRun =
        command === 'pause' ? { ...run, ...PAUSED_BY_USER } : { ...run, ...owner, state: 'running', halt: undefined };
      await saveCheck(store, next);
      await this.launch(next);
    });
  }

  /** Requests one page beside any run, within the same rules and pace, and stores nothing. */
  async preview(scanId: number, url: string, owner: OwnerChoices): Promise<PageSource | undefined> {
    const scan = await this.host.store.scan(scanId);
    if (!scan) return undefined;
    let html: string | undefined;
    const onPageSource = (source: string): void => {
      html = source;
    };
    const host = { ...this.host, readContent: undefined, onPageSource };
    const run = { ...newRun(scanId, undefined, 'check', 1), ...owner };
    const requests = new PageRequests(host, scan, run, new AbortController().signal, this.missing);
    await requests.prepare([url]);
    const { outcome, hops } = await requests.read(url);
    return { check: { scanId, rev: 0, url, outcome, hops }, html };
  }

  resume(): Promise<void> {
    return this.enqueue(async () => {
      if (await this.host.disk.isFull()) return;
      for (const run of await checkRuns(this.host.store)) if (!this.active.has(run.scanId)) await this.launch(run);
    });
  }

  readonly followLinks: FollowLinks = async ({ scan, start, limits, signal, onPage }) => {
    const { store } = this.host;
    const stopper = new AbortController();
    const queue = new PageQueue([start], { ...limits, id: `links ${start}`, isAudit: false });
    let unread = 0;
    const { done } = await this.enqueue(async () => {
      await this.stop(scan.id);
      const known = await loadRun(store, scan.id);
      const run = {
        ...newRun(scan.id, known, 'links', 1),
        challengedAt: known?.kind === 'links' ? known.challengedAt : undefined,
      };
      const reading = this.read(scan, run, queue, AbortSignal.any([signal, stopper.signal]), (check) => {
        unread += Number(!isSettled(check));
        return onPage(check);
      })
        // The scan says that it is halted, and goes on with it.
        .finally(() => saveCheck(store, Object.assign(run, { state: 'done' })))
        .finally(() => this.active.delete(scan.id));
      const active = { stopper, done: reading.catch(() => undefined) };
      this.active.set(scan.id, active);
      return { done: reading };
    });
    const halt = await done.catch((error: unknown) => {
      if (error !== stopper.signal.reason) throw error;
      return PAUSED_BY_USER.halt;
    });
    return { halt, bounds: [...queue.bounds], unread };
  };

  private async stop(scanId: number): Promise<void> {
    const active = this.active.get(scanId);
    active?.stopper.abort();
    await active?.done;
  }

  private read(
    scan: Scan,
    run: CheckRun,
    queue: PageQueue,
    signal: AbortSignal,
    onPage?: PagesJob['onPage'],
  ): Promise<CheckRun['halt']> {
    const { host } = this;
    if (queue.pages.length >= PAGES_FOR_A_THREAD) host.thread?.start();
    const requests = new PageRequests(host, scan, run, signal, this.missing);
    return readPages({ store: host.store, scan, run, queue, requests, signal, onPage });
  }

  private async launch(run: CheckRun): Promise<void> {
    const { store, disk, during } = this.host;
    const scan = run.state === 'running' && run.kind !== 'links' ? await store.scan(run.scanId) : undefined;
    if (!scan) return;
    const stopper = new AbortController();
    const done = during(scan, () => this.work(scan, run, stopper.signal))
      .catch((error: unknown) => {
        if (stopper.signal.aborted) return undefined;
        const halt = haltFor(error);
        return halt.kind === 'disk-full' ? disk.setFull(true) : saveCheck(store, { ...run, state: 'paused', halt });
      })
      .catch((error: unknown) => console.warn(error))
      .finally(() => this.active.delete(scan.id));
    this.active.set(scan.id, { stopper, done });
  }

  private async work(scan: Scan, run: CheckRun, signal: AbortSignal): Promise<void> {
    const { store } = this.host;
    const urls = await loadQueue(store, scan.id);
    const limits = { levels: Number.POSITIVE_INFINITY, pages: urls.length + MAX_LINKED_PAGES };
    const queue = new PageQueue(urls, run.walk === undefined ? undefined : { ...limits, id: run.walk, isAudit: true });
    let failed: UnreadPage | undefined;
    const halt = await this.read(scan, run, queue, signal, async (check) => {
      if (!showsLinks(check)) failed ??= { url: check.url, reason: 'failed' };
    });
    if (queue.walk && !halt) {
      run.unread = failed ?? queue.firstUnread;
      run.unrequested = queue.unreadCount;
      run.audited = true;
    }
    await saveCheck(store, Object.assign(run, { state: halt ? 'paused' : 'done', halt }));
  }
}

function newRun(
  scanId: number,
  known: CheckRun | undefined,
  kind: RunKind | undefined,
  queued: number,
  plan?: ReadingPlan,
): CheckRun {
  const rev = known?.rev ?? 0;
  const walk =
    kind === 'audit'
      ? { walk: `audit ${crypto.randomUUID()}` }
      : { audited: known?.audited, unread: known?.unread, unrequested: known?.unrequested };
  return { scanId, rev, kind, ...walk, state: 'running', gapMs: 0, done: 0, total: requestsOf(plan, queued), plan };
}
