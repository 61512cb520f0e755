// All rows of a scan in memory, as blocks of one string and some typed arrays. A row's number never changes.

import type { Chunk } from '@/lib/model/chunk';
import type { FileRecord } from '@/lib/model/file';
import type { PageFacts } from '@/lib/model/page-facts';
import { isSitemap } from '@/lib/model/source';
import type { Judge } from '@/lib/read/robots/judge';
import { type Rows, Tally, urlAt } from './tally';

export interface Block extends Rows {
  /** The number of its first row. */
  base: number;
  /** Its file as it was when the block was loaded. */
  file: FileRecord;
  /** Where its chunk is stored. */
  key: [version: string, position: number];
}

export class Table {
  readonly tally: Tally;
  /** In sitemap order. */
  blocks: Block[] = [];
  size = 0;
  /** Grows whenever rows are added or changed. */
  revision = 0;
  /** By URL id, what a live check has seen in the pages. */
  readonly pageTexts = { title: new Map<number, string>(), description: new Map<number, string>() };
  readonly pageFacts = new Map<number, PageFacts>();
  private readonly byBase: Block[] = [];
  private last: Block | undefined;

  constructor(judge: Judge) {
    this.tally = new Tally(judge);
  }

  add(chunk: Chunk, file: FileRecord, key: Block['key']): void {
    const block = { ...this.tally.add(chunk), base: this.size, file, key };
    this.byBase.push(block);
    this.blocks.push(block);
    this.size += block.count;
    this.revision++;
  }

  /** Puts the blocks in the order of these files. */
  arrange(fileIds: number[]): void {
    const rank = new Map(fileIds.map((id, at) => [id, at]));
    this.blocks.sort((a, b) => (rank.get(a.file.id) ?? 0) - (rank.get(b.file.id) ?? 0) || a.base - b.base);
  }

  blockOf(row: number): Block {
    const { last, byBase } = this;
    if (last && row >= last.base && row < last.base + last.count) return last;
    let low = 0;
    for (let high = byBase.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if ((byBase[middle]?.base ?? 0) <= row) low = middle;
      else high = middle - 1;
    }
    this.last = byBase[low];
    if (!this.last) throw new RangeError(`There is no row ${row}.`);
    return this.last;
  }

  urlOf(row: number): string {
    const block = this.blockOf(row);
    return urlAt(block, row - block.base);
  }

  /** The id of the row's URL, or -1 for an invalid one. */
  idOf(row: number): number {
    const block = this.blockOf(row);
    return block.ids[row - block.base] ?? -1;
  }

  dateOf(row: number): number {
    const block = this.blockOf(row);
    return block.dates[row - block.base] ?? 0;
  }
}

/** By URL id, 1 where a sitemap lists the URL. Undefined where nothing but sitemaps was read. */
export function inSitemaps({ blocks, tally }: Table): Uint8Array | undefined {
  if (blocks.every(({ file }) => isSitemap(file))) return undefined;
  const listed = new Uint8Array(tally.urls.size);
  for (const { file, ids } of blocks) for (const id of isSitemap(file) ? ids : []) listed[id] = 1;
  return listed;
}
