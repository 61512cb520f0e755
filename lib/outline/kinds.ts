// Kinds of pages that folders do not tell: those of a sitemap file with a telling name, and those of one shape.
// A kind is written as the filter writes it, `file:post` or `like:*-p#.html`, so it means the same in every scan.

import { memoize } from '@/lib/model/memoize';
import type { Block, Table } from '@/lib/rows/table';
import { fileKind } from './file-kinds';
import { outlineOf } from './outline';
import { compilePattern } from './pattern';

export const FILE_KIND = 'file:';
export const SHAPE_KIND = 'like:';
// Each letter typed into a pattern makes another.
const MOST_CACHED = 48;

export const kindOfFile = memoize(({ url }: Block['file']): string => fileKind(url));

/** Gives, for a block, a test of its rows. */
function testFor(table: Table, kind: string): (block: Block) => (at: number) => boolean {
  if (kind.startsWith(SHAPE_KIND)) {
    const shape = compilePattern(kind.slice(SHAPE_KIND.length));
    return (block) => {
      const read = outlineOf(table).plainReader(block);
      return (at) => shape.test(read(at));
    };
  }
  const name = kind.slice(FILE_KIND.length).toLowerCase();
  // A person may also type a file's whole name.
  return ({ file }) => {
    const isMember = kindOfFile(file) === name || file.url.toLowerCase().endsWith(`/${name}`);
    return () => isMember;
  };
}

const cacheOf = memoize((_: Table) => new Map<string, Uint8Array>());

/** By URL id, 1 for the pages of this kind. */
export function membersOf(table: Table, kind: string): Uint8Array {
  const cache = cacheOf(table);
  const known = cache.get(kind);
  if (known) return known;
  const members = new Uint8Array(table.tally.urls.size);
  const testOf = testFor(table, kind);
  for (const block of table.blocks) {
    const test = testOf(block);
    for (let at = 0; at < block.count; at++) {
      const id = block.ids[at] ?? -1;
      if (id >= 0 && test(at)) members[id] = 1;
    }
  }
  if (cache.size >= MOST_CACHED) cache.clear();
  cache.set(kind, members);
  return members;
}
