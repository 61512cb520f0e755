// The runner's working copy of one scan. The database stays the only state: every change is committed in the same
// step that makes it, and after a failed commit the copy is thrown away.

import { requestKey } from '@/lib/model/address';
import { contentOf, type FileRecord, type FileStatus, isMereAttempt, newFile, type Via } from '@/lib/model/file';
import type { RobotsRecord, RobotsStatus, Scan, ScanRecords } from '@/lib/model/scan';
import { isExtra } from '@/lib/model/source';
import type { Change, Store } from '@/lib/store/store';

/** Each source beyond the sitemap reads an address in its own way, so each may request it once. */
const keyOf = (url: string, via: Via): string => (isExtra(via) ? `${via} ` : '') + requestKey(url);

export class Ledger implements ScanRecords {
  private readonly byAddress = new Map<string, FileRecord>();
  private allWritten = Promise.resolve();
  private lastRecords = Promise.resolve();
  private failure: { error: unknown } | undefined;

  private constructor(
    readonly store: Store,
    readonly scan: Scan,
    readonly files: FileRecord[],
    public robots: RobotsRecord[],
  ) {
    for (const file of files) this.byAddress.set(keyOf(file.url, file.via), file);
    for (const file of files) if (file.finalUrl && file.content) this.claim(file.finalUrl, file);
  }

  static async load(store: Store, scanId: number): Promise<Ledger | undefined> {
    const update = await store.update(scanId);
    return update && new Ledger(store, update.scan, update.files, update.robots ?? []);
  }

  /** The file that was requested at, or led to, this address. */
  find(url: string, via: Via = 'index'): FileRecord | undefined {
    return this.byAddress.get(keyOf(url, via));
  }

  claim(url: string, file: FileRecord): void {
    this.byAddress.set(keyOf(url, file.via), file);
  }

  /** Queues an address, unless the scan has it. Gives the records to commit. */
  add(url: string, via: Via, fields: Partial<FileRecord> = {}): FileRecord[] {
    const known = this.find(url, via);
    if (known && (via === 'guess' || isExtra(via) || !isMereAttempt(known) || known.status.kind === 'duplicate'))
      return [];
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

  /** Gives the records to commit. */
  withRobots(origins: string[], status: RobotsStatus): RobotsRecord[] {
    const others = this.robots.filter(({ origin }) => !origins.includes(origin));
    return [...others, ...origins.map((origin) => ({ scanId: this.scan.id, origin, status }))];
  }

  get entries(): number {
    return this.files.reduce((sum, file) => sum + (contentOf(file)?.entries ?? 0), 0);
  }

  async commit(change: Change = {}): Promise<void> {
    if (this.failure) throw this.failure.error;
    const { scan } = this;
    scan.rev++;
    scan.storedBytes = this.files.reduce((sum, file) => sum + (contentOf(file)?.storedBytes ?? 0), 0);
    for (const file of change.files ?? []) file.rev = scan.rev;
    if (change.files?.length) scan.updatedAt = Date.now();
    if (change.robots) {
      this.robots = change.robots;
      scan.robotsRev = scan.rev;
    }
    // Each commit builds on those before it, so none may reach the database behind one that failed. Only the
    // chunks of different files are independent, and overlap.
    const { scan: snapshot, ...records } = structuredClone({ scan, files: change.files, robots: change.robots });
    const written = (change.entries ? this.lastRecords : this.allWritten).then(async () => {
      if (this.failure) throw this.failure.error;
      try {
        await this.store.commit(snapshot, { ...change, ...records });
      } catch (error) {
        this.failure = { error };
        throw error;
      }
    });
    this.allWritten = Promise.allSettled([this.allWritten, written]).then(() => undefined);
    if (!change.entries) this.lastRecords = this.allWritten;
    await written;
  }
}
