// Writes one reading of a file to the store as it arrives.

import { packEntries, packedBytes } from '@/lib/model/chunk';
import { NO_DATE, parseDate } from '@/lib/model/date';
import type { Child, Entry } from '@/lib/model/entry';
import type { Content, CutCause, FileRecord, FileStatus, Format } from '@/lib/model/file';
import { MAX_SCAN_FILES, MAX_SCAN_URLS } from '@/lib/model/limits';
import type { PlainRows } from '@/lib/model/plain-rows';
import type { Ledger } from './ledger';

const CHUNK_ENTRIES = 10_000;
// Entries with long details fill a chunk sooner. This also bounds the source text that waiting entries keep alive.
const CHUNK_SOURCE_BYTES = 2 * 1024 * 1024;
// A slow file shows its rows as they come.
const CHUNK_WAIT_MS = 400;

export interface Outcome {
  status: FileStatus;
  children?: Child[];
  /** Adds further files, in the transaction that ends this one. */
  queue?(): FileRecord[];
  /** An earlier scan's reading that still holds. It never becomes a draft, which a restart would wipe. */
  reused?: Content;
}

export class Draft {
  readonly children: Child[] = [];
  readonly content: Content;
  /** The scan's limit left no room for some entries. */
  overflowed = false;
  private waiting: Entry[] = [];
  /** A chunk holds these or `waiting`, never both. */
  private plain: PlainRows | undefined;
  private flushed = { at: 0, bytes: 0 };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly ledger: Ledger,
    private readonly file: FileRecord,
    format: Format,
  ) {
    const version = crypto.randomUUID();
    this.content = {
      version,
      format,
      chunks: 0,
      entries: 0,
      children: 0,
      bytes: 0,
      storedBytes: 0,
      gzip: false,
      flaws: [],
      newestDate: NO_DATE,
    };
    file.draft = this.content;
  }

  /** `bytes` is how much of the file has been read. Gives the limit that ends the reading, if one is reached. */
  async add(entries: Entry[] | PlainRows, bytes: number): Promise<CutCause | undefined> {
    this.content.bytes = bytes;
    if (!Array.isArray(entries)) this.plain = entries;
    else if (entries.length && this.plain) await this.flushInTurn();
    for (const entry of Array.isArray(entries) ? entries : []) {
      if (entry.kind === 'sitemap') {
        if (this.children.length >= MAX_SCAN_FILES) return 'scan-files';
        this.addChild(entry);
      } else if (this.waiting.push(entry) >= CHUNK_ENTRIES && (await this.flushInTurn())) return 'scan-urls';
    }
    const isFull = this.unwritten >= CHUNK_ENTRIES || bytes - this.flushed.bytes > CHUNK_SOURCE_BYTES;
    if (this.unwritten && (isFull || !this.flushed.at)) await this.flushInTurn();
    if (this.unwritten) this.timer ??= setTimeout(() => this.flushInTurn().catch(() => undefined), CHUNK_WAIT_MS);
    return this.overflowed ? 'scan-urls' : undefined;
  }

  /** Writes what waits. Everything is stored once this resolves. */
  async close(): Promise<void> {
    await this.flushInTurn();
    await this.writing;
  }

  outcome({ bytes, gzip, flaws, cut }: Pick<Content, 'bytes' | 'gzip' | 'flaws'> & { cut?: CutCause }): Outcome {
    Object.assign(this.content, { bytes, gzip, flaws });
    const cause = this.overflowed ? 'scan-urls' : cut;
    return { status: cause ? { kind: 'cut', cause } : { kind: 'read' }, children: this.children };
  }

  private get unwritten(): number {
    return (this.plain ?? this.waiting).length;
  }

  private addChild({ url, rawDate }: Entry): void {
    // A copy, because a slice would keep the whole piece of the source alive.
    this.children.push(structuredClone({ url, rawDate }));
    this.content.children++;
    this.content.newestDate = Math.max(this.content.newestDate, parseDate(rawDate));
  }

  /** Reading goes on while one chunk is written, but no further. */
  private async flushInTurn(): Promise<boolean> {
    for (let awaited: unknown; awaited !== this.writing; ) {
      awaited = this.writing;
      await awaited;
    }
    this.flush();
    return this.overflowed;
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { content, file, ledger } = this;
    const room = MAX_SCAN_URLS - ledger.entries + (file.content ? file.content.entries - content.entries : 0);
    const { plain, waiting, unwritten } = this;
    const count = Math.min(unwritten, room);
    this.overflowed ||= unwritten > Math.max(0, room);
    this.plain = undefined;
    this.waiting = [];
    if (count <= 0) return;

    const packed = plain ? plain.take(count) : packEntries(waiting.slice(0, count));
    const key: [string, number] = [content.version, content.chunks++];
    content.entries += count;
    content.storedBytes += packedBytes(packed);
    for (const date of packed.chunk.dates) if (date > content.newestDate) content.newestDate = date;
    this.flushed = { at: Date.now(), bytes: content.bytes };
    this.writing = ledger.commit({ files: [file], entries: { key, ...packed } });
    // The next await of `writing` reports a failure.
    this.writing.catch(() => undefined);
  }
}
