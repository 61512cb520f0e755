// Owns all scans in the service worker. Nothing here outlives the worker but what was committed, and `resume` may be
// called at any time, any number of times. Commands and the start and end of jobs take turns, so they never interleave.

import { requestKey } from '@/lib/address/same-page';
import { originOf } from '@/lib/address/url';
import type { HttpClient } from '@/lib/http/client';
import { serial } from '@/lib/model/async';
import type { Choices } from '@/lib/model/choices';
import { type Disk, haltFor } from '@/lib/model/halt';
import { RECENT_SCAN_MS } from '@/lib/model/limits';
import { type Budget, isInProgress, newScan, type Scan, STATES, type Target } from '@/lib/model/scan';
import type { Unpack } from '@/lib/read/bytes/unpack';
import type { FollowLinks } from '@/lib/scan/sources/follow-links';
import { clearOldScans, deleteScan } from '@/lib/store/clean-up';
import type { Store } from '@/lib/store/store';
import type { Command } from './command';
import { apply } from './commands';
import { Ledger } from './ledger';
import { work } from './work';

/** What the runner needs from the browser. */
export interface Host {
  disk: Disk;
  /** Without it, files are unpacked in this thread. */
  unpack?: Unpack;
  followLinks: FollowLinks;
  /** Runs a scan's job, keeping the worker alive and showing pages that it is. */
  during(scan: Scan, job: () => Promise<void>): Promise<void>;
  /** A scan has come to rest. */
  onSettled(scan: Scan): void;
  /** The scans that a page shows, which must not be cleared. */
  viewed(): Promise<Set<number>>;
  /** Nor must those that a watch or a live check needs. */
  needed?(): Promise<number[]>;
}

export interface StartOptions {
  budget: Budget;
  days?: number;
  watched?: boolean;
  bulk?: boolean;
  /** What the user had chosen for the scan that this one repeats. */
  chosen?: Choices;
}

interface Active {
  ledger: Ledger;
  stopper: AbortController;
  done: Promise<void>;
}

/** The commands that a page sends by itself. */
const UNASKED = new Set<Command['kind']>(['counted', 'exported', 'show', 'access-granted', 'read-on', 'look-from']);

const diskIsFull = (): Error => new Error('The disk is full');

const isRecent = (scan: Scan): boolean => scan.state === 'running' || Date.now() - scan.updatedAt < RECENT_SCAN_MS;

const isDue = ({ halt }: Scan, online: boolean): boolean =>
  halt?.kind === 'offline'
    ? online
    : halt?.kind === 'refusals' && halt.retryAt !== undefined && halt.retryAt <= Date.now();

export class Runner {
  private readonly enqueue = serial();
  private readonly active = new Map<number, Active>();
  private readonly grantedMeanwhile = new Set<number>();
  /** Failures that the database would not record. */
  private readonly unsaved = new Map<number, unknown>();

  constructor(
    private readonly store: Store,
    private readonly http: HttpClient,
    private readonly host: Host,
  ) {}

  /** Shows the recent scan that answers `target`, or starts one. */
  open(target: Target, options: StartOptions): Promise<number> {
    return this.enqueue(async () => {
      const recent = await this.recentScan(target);
      if (!recent) return this.create(target, options);
      // The click that led here has granted access to the site anew.
      await this.change(recent.id, { kind: 'access-granted' });
      if (target.kind === 'site' && target.url !== (recent.page ?? recent.target).url)
        await this.change(recent.id, { kind: 'look-from', page: { url: target.url, hints: target.hints } });
      return recent.id;
    });
  }

  start(target: Target, options: StartOptions): Promise<number> {
    return this.enqueue(() => this.create(target, options));
  }

  command(scanId: number, command: Command): Promise<void> {
    return this.enqueue(() => this.change(scanId, command));
  }

  accessGranted(): Promise<void> {
    return this.enqueue(async () => {
      for (const scan of await this.store.scans()) {
        if (isRecent(scan) && STATES[scan.state].open) await this.change(scan.id, { kind: 'access-granted' });
      }
    });
  }

  /** Takes up every scan that should be running. Throws the failure of `scanId` where it could not be stored. */
  resume(scanId?: number): Promise<void> {
    return this.enqueue(async () => {
      if (await this.host.disk.isFull()) {
        if (scanId !== undefined) throw diskIsFull();
        return;
      }
      for (const scan of await this.store.scans()) {
        if (this.active.has(scan.id) || this.unsaved.has(scan.id)) continue;
        if (scan.state === 'running' || isDue(scan, this.http.network.isOnline()))
          await this.change(scan.id, { kind: 'continue' });
      }
      if (scanId !== undefined && this.unsaved.has(scanId)) throw this.unsaved.get(scanId);
    });
  }

  /** Stops the scan first, so that no write of its job brings it back. */
  async remove(scanId: number): Promise<void> {
    await this.enqueue(() => (this.active.has(scanId) ? this.change(scanId, { kind: 'stop' }) : undefined));
    await this.active.get(scanId)?.done;
    await this.enqueue(() => deleteScan(this.store, scanId));
  }

  /** Resolves once no scan is running. */
  async idle(): Promise<void> {
    for (let jobs = await this.jobs(); jobs.length; jobs = await this.jobs()) await Promise.all(jobs);
  }

  private jobs(): Promise<Promise<void>[]> {
    return this.enqueue(() => [...this.active.values()].map(({ done }) => done));
  }

  private async recentScan(target: Target): Promise<Scan | undefined> {
    const answers = (scan: Scan): boolean =>
      !scan.imported &&
      scan.target.kind === target.kind &&
      (target.kind === 'site' ? scan.origin === originOf(target.url) : scan.target.url === target.url);
    const scan = (await this.store.scans()).find(answers);
    // A watch's scan outdates those before it, but is too slow to wait for and must not change.
    if (!scan || scan.watched || !isRecent(scan) || STATES[scan.state].failed || this.unsaved.has(scan.id))
      return undefined;
    if (target.kind !== 'site') return scan;
    // Another page can give away a sitemap that the first one did not.
    if (scan.state === 'none' && scan.target.url !== target.url) return undefined;
    const known = new Set(
      (await this.store.records(scan.id))?.files.flatMap(({ url, finalUrl = url }) => [url, finalUrl].map(requestKey)),
    );
    const offered = [...(target.isSitemap ? [target.url] : []), ...target.links];
    return scan.target.url === target.url || offered.every((url) => known.has(requestKey(url))) ? scan : undefined;
  }

  private async create(target: Target, { chosen, ...options }: StartOptions): Promise<number> {
    const origin = originOf(target.url);
    // A click is the user's word to try the disk again. A watch or a queue has none, and a watch neither ends nor yields to another scan.
    if ((options.watched || options.bulk) && (await this.host.disk.isFull())) throw diskIsFull();
    await this.host.disk.setFull(false);
    for (const scan of options.watched ? [] : await this.store.scans())
      if (scan.origin === origin && !scan.watched && isInProgress(scan)) await this.change(scan.id, { kind: 'stop' });
    const [{ staleIndex = false }, { gentle }] = await Promise.all([this.store.site(origin), this.store.settings()]);
    const { id } = await this.store.addScan(
      newScan(target, { ...options, ...chosen, staleIndex, gentle: gentle || options.watched === true }),
    );
    const ledger = await Ledger.load(this.store, id);
    if (ledger) this.launch(ledger);
    return id;
  }

  private async change(scanId: number, command: Command): Promise<void> {
    const active = this.active.get(scanId);
    const ledger = active?.ledger ?? (await Ledger.load(this.store, scanId));
    if (!ledger) return;
    if (await this.host.disk.isFull()) {
      if (command.kind !== 'continue' && command.kind !== 'retry') return this.refuse(command);
      await this.host.disk.setFull(false);
      // A file is not to blame for a full disk.
      for (const file of ledger.files) file.tries = 0;
    }
    await ledger.commit(apply(ledger, command)).catch(async (error: unknown) => {
      if (haltFor(error).kind === 'disk-full') await this.stopWriting();
      throw error;
    });
    if (command.kind === 'access-granted' && active) this.grantedMeanwhile.add(scanId);
    if (command.kind === 'continue' || command.kind === 'retry') this.unsaved.delete(scanId);
    if (ledger.scan.state !== 'running') active?.stopper.abort();
    else if (!active && !this.unsaved.has(scanId)) this.launch(ledger);
  }

  /** What a page sends by itself is dropped; what the user asked for gets an answer. */
  private refuse({ kind }: Command): void {
    if (!UNASKED.has(kind)) throw diskIsFull();
  }

  private async stopWriting(): Promise<void> {
    await this.host.disk.setFull(true);
    for (const { ledger, stopper } of this.active.values()) {
      ledger.close(diskIsFull());
      stopper.abort();
    }
  }

  private launch(ledger: Ledger): void {
    const stopper = new AbortController();
    const done = this.host
      .during(ledger.scan, () => this.runJob(ledger, stopper))
      .then(
        () => this.enqueue(() => this.retire(ledger)),
        (error: unknown) => this.enqueue(() => this.recordFailure(ledger.scan.id, error)),
      );
    this.active.set(ledger.scan.id, { ledger, stopper, done });
  }

  private async runJob(ledger: Ledger, stopper: AbortController): Promise<void> {
    const tasks = new Set<Promise<void>>();
    const { signal } = stopper;
    const failures: unknown[] = [];
    const isViewed = async (): Promise<boolean> => (await this.host.viewed()).has(ledger.scan.id);
    await work(
      {
        ledger,
        http: this.http,
        signal,
        unpack: this.host.unpack,
        followLinks: this.host.followLinks,
        isViewed,
        robotsRequests: new Map(),
      },
      tasks,
    ).catch((error: unknown) => failures.push(error));
    stopper.abort();
    for (const result of await Promise.allSettled(tasks))
      if (result.status === 'rejected') failures.push(result.reason);
    const real = failures.filter((error) => error !== signal.reason);
    if (real.length) throw real[0];
  }

  private async retire(ledger: Ledger): Promise<void> {
    this.active.delete(ledger.scan.id);
    if (await this.host.disk.isFull()) return;
    // A command came while the job was winding down.
    if (ledger.scan.state === 'running') return this.launch(ledger);
    // So did a grant, after a file was turned away and before that was recorded.
    if (this.grantedMeanwhile.delete(ledger.scan.id) && ledger.scan.state === 'needs-access') {
      return this.change(ledger.scan.id, { kind: 'access-granted' });
    }
    this.host.onSettled(ledger.scan);
    // Two hundred sites at a click must not cost the user any scan.
    if (ledger.scan.bulk) return;
    const inUse = new Set([...(await this.host.viewed()), ...((await this.host.needed?.()) ?? [])]);
    // A running scan may be about to share files with any other of its site.
    const busy = new Set([...this.active.values()].map((active) => active.ledger.scan.origin));
    const isKept = ({ id, state, origin }: Scan): boolean =>
      state === 'running' || id === ledger.scan.id || inUse.has(id) || busy.has(origin);
    await clearOldScans(this.store, isKept).catch((error: unknown) =>
      console.warn('Old scans could not be cleared', error),
    );
  }

  private async recordFailure(scanId: number, error: unknown): Promise<void> {
    this.active.delete(scanId);
    if (haltFor(error).kind === 'disk-full' || (await this.host.disk.isFull())) return this.stopWriting();
    try {
      const ledger = await Ledger.load(this.store, scanId);
      if (!ledger) return;
      Object.assign(ledger.scan, { state: 'error', halt: haltFor(error) });

      const reading = ledger.files.filter(({ status }) => status.kind === 'reading');

      await ledger.commit({ files: ledger.mark(reading, { kind: 'queued' }) });
      this.host.onSettled(ledger.scan);
    } catch {
      this.unsaved.set(scanId, error);
    }
  }
}
