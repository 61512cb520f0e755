// Keeps a reader up to date with a scan in the store, loading only what changed.

import type { Chunk } from '@/lib/model/chunk';
import { contentOf, type FileRecord, inTreeOrder } from '@/lib/model/file';
import { BUDGETS } from '@/lib/model/limits';
import { type RobotsRecord, rulesText, type ScanRecords } from '@/lib/model/scan';
import type { ChunkKey } from '@/lib/store/schema';
import type { Store } from '@/lib/store/store';

const READ_AHEAD = 4;

export interface Loaded {
  file: FileRecord;
  key: ChunkKey;
  chunk: Chunk;
}

export class Follower {
  records: ScanRecords | undefined;
  private readonly files: FileRecord[] = [];
  private robots: RobotsRecord[] = [];
  /** How many chunks of each version were handed out. */
  private readonly loaded = new Map<string, number>();

  constructor(
    readonly store: Store,
    readonly scanId: number,
  ) {}

  /** Reads the changed records. `wiped` says that chunks handed out before are void. Undefined once the scan is gone. */
  async update(): Promise<{ records: ScanRecords; wiped: boolean; robotsChanged: boolean } | undefined> {
    const update = await this.store.changesSince(this.scanId, this.records?.scan.rev);
    if (!update) return undefined;
    for (const file of update.files) this.files[file.id] = file;
    // Hundreds of hosts that wait for access change no verdict.
    const rulesOf = (): string =>
      this.robots
        .map(({ origin, status }) => (rulesText(status) === undefined ? '' : `${origin} ${rulesText(status)?.length}`))
        .join('');
    const rulesBefore = this.records && update.robots && rulesOf();
    this.robots = update.robots ?? this.robots;
    this.records = { scan: update.scan, files: this.files, robots: this.robots };
    const current = new Set(this.files.map((file) => contentOf(file)?.version));
    const wiped = [...this.loaded.keys()].some((version) => !current.has(version));
    if (wiped) this.rewind();
    return { records: this.records, wiped, robotsChanged: update.robots !== undefined && rulesOf() !== rulesBefore };
  }

  rewind(): void {
    this.loaded.clear();
  }

  /** Whether every chunk that the records name was handed out. */
  get caughtUp(): boolean {
    return this.missing().length === 0;
  }

  /** The chunks not handed out yet, in sitemap order. Ends early where a file was wiped since the last update. */
  async *chunks(): AsyncIterable<Loaded> {
    const missing = this.missing();
    const reads: Promise<Chunk | undefined>[] = [];
    for (const [at, { file, key }] of missing.entries()) {
      for (const ahead of missing.slice(at + reads.length, at + READ_AHEAD)) reads.push(this.store.chunk(ahead.key));
      const chunk = await reads.shift();
      if (!chunk) return await this.checkWiped();
      this.loaded.set(key[0], key[1] + 1);
      yield { file, key, chunk };
    }
  }

  private async checkWiped(): Promise<void> {
    const rev = this.records?.scan.rev;
    if ((await this.store.changesSince(this.scanId, rev))?.scan.rev === rev)
      throw new Error('A stored part of this scan is missing.');
  }

  private missing(): Omit<Loaded, 'chunk'>[] {
    return inTreeOrder(this.files).flatMap((file) => {
      const { version = '', chunks = 0 } = contentOf(file) ?? {};
      const from = this.loaded.get(version) ?? 0;
      return Array.from({ length: chunks - from }, (_, at) => ({ file, key: [version, from + at] as ChunkKey }));
    });
  }
}

/** About how many entries a scan will have, by the files read so far. Room for them saves growing step by step. */
export function expectedEntries({ scan, files }: ScanRecords): number {
  const entries = files.reduce((sum, file) => sum + (contentOf(file)?.entries ?? 0), 0);
  const read = files.filter(({ content }) => content?.entries).length;
  const unread = scan.state === 'running' && read ? files.filter(({ status }) => status.kind === 'queued').length : 0;
  return Math.max(entries, Math.min(Math.round(entries * (1 + unread / (read + 1))), BUDGETS.panel.urls / 2));
}
