// The runner's working copy of one scan.
//
// Invariant: whoever changes a record commits it in the same step, and commits reach the database in order. So the
// database is always a state that the copy was once in, and after a failed commit the copy is thrown away.
//
//   await ledger.commit({ files: ledger.mark([file], { kind: 'queued' }) });
//
// That also lets `commit` keep the sums and the queue, so that a file costs the same in a scan of any size.

import { requestKey } from '@/lib/address/same-page';
import { contentOf, type FileRecord, isFailedProbe, newFile, stageOf } from '@/lib/model/file';
import type { RobotsRecord, RobotsStatus, Scan, ScanRecords } from '@/lib/model/scan';
import { aboutVia, isSitemap, sourceOf, type Via } from '@/lib/model/source';
import { type FileStatus, isRateLimited, STATUSES } from '@/lib/model/status';
import type { Change, Store } from '@/lib/store/store';
import { ListedSpellings } from './sources/listed-spellings';

/** Each source reads an address in its own way, so each may request it once. */
const keyOf = (url: string, via: Via): string => `${sourceOf({ via })} ${requestKey(url)}`;

interface Sums {
  entries: number;
  storedBytes: number;
  /** Sitemaps that count against the scan's budget. */
  started: number;
}

const NOTHING: Sums = { entries: 0, storedBytes: 0, started: 0 };

function shareOf(file: FileRecord): Sums {
  const { entries = 0, storedBytes = 0 } = contentOf(file) ?? {};
  const isStarted =
    isSitemap(file) && !isFailedProbe(file) && !STATUSES[file.status.kind].unsent && stageOf(file) !== 'waiting';
  return { entries, storedBytes, started: Number(isStarted) };
}

export class Ledger implements ScanRecords {
  readonly sums = { ...NOTHING };
  readonly spellings = new ListedSpellings();
  /** Entries that drafts hold for their next chunks. */
  unwritten = 0;
  /** Resolves when the write of the first chunk has ended, in whichever way. */
  firstChunk: Promise<void> | undefined;
  private readonly shares: Sums[] = [];
  /** Files that the server turned away come last, or a few of them would pause the scan before the rest for ever. */
  private readonly queues = { first: new Set<FileRecord>(), last: new Set<FileRecord>() };
  private readonly byAddress = new Map<string, FileRecord>();
  private readonly byOrigin: Map<string, RobotsRecord>;
  private allWritten = Promise.resolve();
  /** What the next chunk has to wait for. */
  private gate: Promise<unknown> = Promise.resolve();
  private readonly lastOfFile: Promise<void>[] = [];
  private failure: { error: unknown } | undefined;

  private constructor(
    readonly store: Store,
    readonly scan: Scan,
    readonly files: FileRecord[],
    robots: RobotsRecord[],
  ) {
    this.byOrigin = new Map(robots.map((record) => [record.origin, record]));
    for (const file of files) this.claim(file.url, file);
    for (const file of files) if (file.finalUrl && file.content) this.claim(file.finalUrl, file);
    for (const file of files) this.count(file);
  }

  static async load(store: Store, scanId: number): Promise<Ledger | undefined> {
    const stored = await store.records(scanId);
    return stored && new Ledger(store, stored.scan, stored.files, stored.robots);
  }

  get robots(): RobotsRecord[] {
    return [...this.byOrigin.values()];
  }

  robotsAt(origin: string): RobotsStatus | undefined {
    return this.byOrigin.get(origin)?.status;
  }

  /** The queued file whose turn it is. */
  get next(): FileRecord | undefined {
    return this.queues.first.values().next().value ?? this.queues.last.values().next().value;
  }

  /** The file that was requested at, or led to, this address. */
  find(url: string, via: Via = 'index'): FileRecord | undefined {
    return this.byAddress.get(keyOf(url, via));
  }

  claim(url: string, file: FileRecord): void {
    this.byAddress.set(keyOf(url, file.via), file);
  }

  /** Queues an address, unless the scan has it. A sitemap that was only tried is taken again once it is named. */
  add(url: string, via: Via, fields: Partial<FileRecord> = {}): FileRecord[] {
    const known = this.find(url, via);
    const isNamed = isSitemap({ via }) && aboutVia({ via }).word !== 'none';
    if (known && !(isNamed && isFailedProbe(known) && stageOf(known) !== 'void')) return [];
    const file = { ...newFile(this.scan.id, this.files.length, url, via), ...fields };
    this.files.push(file);
    this.claim(url, file);
    return [file];
  }

  /** Gives files a new status, and the records to commit. */
  mark(files: FileRecord[], status: FileStatus): FileRecord[] {
    for (const file of files) file.status = status;
    return files;
  }

  async commit(change: Change = {}): Promise<void> {
    if (this.failure) throw this.failure.error;
    const { scan } = this;
    const { files = [], robots = [], forgetRobots = [] } = change;
    scan.rev++;
    for (const file of files) this.count(Object.assign(file, { rev: scan.rev }));
    scan.storedBytes = this.sums.storedBytes;
    if (files.length) scan.updatedAt = Date.now();
    for (const origin of forgetRobots) this.byOrigin.delete(origin);
    for (const record of robots) this.byOrigin.set(record.origin, record);
    if (robots.length || forgetRobots.length) scan.robotsRev = scan.rev;
    // The records go on changing while this waits.
    const copy = structuredClone({ scan, files });
    // Only the chunks of different files overlap. A record counts its file's earlier chunks, which may yet fail.
    const before = change.entries ? [this.gate, ...files.map(({ id }) => this.lastOfFile[id])] : [this.allWritten];
    this.gate = Promise.allSettled(before);
    const written = this.gate.then(async () => {
      if (this.failure) throw this.failure.error;
      try {
        await this.store.commit(copy.scan, { ...change, files: copy.files });
      } catch (error) {
        // The first failure is the cause of those that follow.
        this.failure ??= { error };
        throw this.failure.error;
      }
    });
    this.allWritten = Promise.allSettled([this.allWritten, written]).then(() => undefined);
    if (change.entries) {
      this.firstChunk ??= this.allWritten;
      for (const { id } of files) this.lastOfFile[id] = written;
    } else this.gate = this.allWritten;
    await written;
  }

  /** Fails every commit that has not begun. */
  close(error: unknown): void {
    this.failure ??= { error };
  }

  private count(file: FileRecord): void {
    const [before, now] = [this.shares[file.id] ?? NOTHING, shareOf(file)];
    for (const name of Object.keys(now) as (keyof Sums)[]) this.sums[name] += now[name] - before[name];
    this.shares[file.id] = now;
    const { first, last } = this.queues;
    if (file.status.kind === 'queued') (isRateLimited(file.httpStatus) ? last : first).add(file);
    else for (const queue of [first, last]) queue.delete(file);
  }
}
