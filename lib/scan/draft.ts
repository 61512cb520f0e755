// Writes one reading of a file to the store as it arrives.

import { isSameSite } from '@/lib/address/hosts';
import { packedBytes } from '@/lib/model/chunk';
import { NO_DATE, parseDate } from '@/lib/model/date';
import { type Child, type Entry, MEDIA } from '@/lib/model/entry';
import type { Content, FileRecord, Format } from '@/lib/model/file';
import { MAX_SCAN_FILES, MAX_SCAN_URLS } from '@/lib/model/limits';
import { isSitemap } from '@/lib/model/source';
import type { CutCause, FileStatus } from '@/lib/model/status';
import { crc32 } from '@/lib/read/bytes/crc32';
import { CHUNK_ENTRIES, Packer } from '@/lib/rows/packer';
import type { Ledger } from './ledger';

// Long entries fill a chunk sooner. Larger chunks take more memory, and smaller ones more writes.
const CHUNK_MARKUP_CHARS = 2 * 1024 * 1024;
const CHUNK_SOURCE_BYTES = 6 * 1024 * 1024;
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
  private readonly waiting = new Packer();

  private flushedBytes = 0;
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
      origins: [],
      newestDate: NO_DATE,
    };
    file.draft = this.content;
    file.offSite = undefined;
    // The verdict need not wait for the first entry.
    if (!ledger.sums.entries) ledger.commit({ files: [file] }).catch(() => undefined);
  }

  /** `bytes` is how much of the file has been read. Gives the limit that ends the reading, if one is reached. */
  async add(entries: Entry[], bytes: number): Promise<CutCause | undefined> {
    this.content.bytes = bytes;

    const pages = this.ofThisSite(entries.filter(({ kind }) => kind !== 'sitemap'));
    if (!isSitemap(this.file)) await this.ledger.spellings.respell(pages, this.ledger);
    for (const { media } of pages) {
      if (!media) continue;
      this.content.media = (this.content.media ?? 0) | media;
      if (media & MEDIA.news) this.content.news = (this.content.news ?? 0) + 1;
    }
    for (const entry of pages.length < entries.length ? entries : []) {
      if (entry.kind !== 'sitemap') continue;
      if (this.children.length >= MAX_SCAN_FILES) return 'scan-files';
      this.addChild(entry);
    }
    while (pages.length && !this.overflowed) {
      if (this.waiting.size === CHUNK_ENTRIES) await this.flushInTurn();
      const room = this.roomInScan - this.ledger.unwritten;
      this.overflowed = room <= 0;
      const taken = pages.splice(0, Math.min(room, CHUNK_ENTRIES - this.waiting.size));
      this.waiting.add(taken);
      this.ledger.unwritten += taken.length;
    }
    const isFull = this.waiting.markupChars > CHUNK_MARKUP_CHARS || bytes - this.flushedBytes > CHUNK_SOURCE_BYTES;
    if (this.waiting.size && (isFull || !this.ledger.firstChunk)) await this.flushInTurn();
    // Reading leaves the event loop no turn for megabytes on end, and the first rows would wait as long.
    await this.ledger.firstChunk;
    if (this.waiting.size) this.timer ??= setTimeout(() => this.flushInTurn().catch(() => undefined), CHUNK_WAIT_MS);
    return this.overflowed ? 'scan-urls' : undefined;
  }

  /** Commits what waits, without waiting for the disk: the next request can go out, and any later commit comes after. */
  close(): void {
    this.flush();
  }

  outcome({
    bytes,
    gzip,
    flaws,
    origins,
    fault,
    wrongNamespace,
    cut,
  }: Pick<Content, 'bytes' | 'gzip' | 'flaws' | 'origins' | 'fault' | 'wrongNamespace'> & { cut?: CutCause }): Outcome {
    Object.assign(this.content, { bytes, gzip, flaws, origins, fault, wrongNamespace });
    const cause = this.overflowed ? 'scan-urls' : cut;
    return { status: cause ? { kind: 'cut', cause } : { kind: 'read' }, children: this.children };
  }

  private get roomInScan(): number {
    const { content, file, ledger } = this;
    return MAX_SCAN_URLS - ledger.sums.entries + (file.content ? file.content.entries - content.entries : 0);
  }

  /** A sitemap means all that it lists, but a feed or an llms.txt also points at other people's pages. */
  private ofThisSite(pages: Entry[]): Entry[] {
    const { file, ledger } = this;
    if (file.via !== 'feed') return pages;
    const own = pages.filter(({ kind, url }) => kind === 'invalid' || isSameSite(url, ledger.scan.origin));
    file.offSite = (file.offSite ?? 0) + pages.length - own.length;
    return own;
  }

  private addChild({ url, rawDate, lacked }: Entry): void {
    // A copy, because a slice would keep the whole piece of the source alive.
    this.children.push(structuredClone({ url, rawDate, ...(lacked && { wasRelative: true }) }));
    this.content.children++;
    this.content.newestDate = Math.max(this.content.newestDate, parseDate(rawDate));
  }

  /** Reading goes on while one chunk is written, but no further. */
  private async flushInTurn(): Promise<void> {
    for (let awaited: unknown; awaited !== this.writing; ) {
      awaited = this.writing;
      await awaited;
    }
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { content, file, ledger } = this;
    const count = this.waiting.size;
    if (!count) return;
    const packed = this.waiting.take();
    content.print ??= crc32(packed.chunk.urls.subarray(0, packed.chunk.urls.indexOf(10)), 0);
    ledger.unwritten -= count;
    const key: [string, number] = [content.version, content.chunks++];
    content.entries += count;
    content.storedBytes += packedBytes(packed);
    for (const date of packed.chunk.dates) if (date > content.newestDate) content.newestDate = date;
    this.flushedBytes = content.bytes;
    this.writing = ledger.commit({ files: [file], entries: { key, ...packed } });
    // The next await of `writing` reports a failure.
    this.writing.catch(() => undefined);
  }
}
