// A row's stem is the start of its path that decides where it stands: its first plain folders, with the folders around
// them that look like a language or a version. A site has few stems, so they are judged instead of its rows.
//
//   /de/docs/2.x/start/install   has the stem   /de/docs/2.x   at depth 1

import { LANGUAGE_FORM } from '@/lib/address/language';
import { FLAG } from '@/lib/model/chunk';
import type { Block } from '@/lib/rows/table';
import { VERSION_NAME } from './variant-folders';

const HOLDS_MORE = '(?=/[^?#\\n])';
// Read the Docs lists nothing but the start page of each version.
const VERSION_START = '/(?:latest|stable|v?\\d+\\.[\\d.x]+)(?=/)';
const LOOKALIKES = `(?:/(?:${VERSION_NAME}|${LANGUAGE_FORM})${HOLDS_MORE}|(?=/(?:${VERSION_NAME})/)${VERSION_START}){0,3}`;
const IS_LOOKALIKE = new RegExp(`^/(?:${VERSION_NAME}|${LANGUAGE_FORM})$`, 'i');
const FOLDER = `/[^/?#\\n]+${HOLDS_MORE}`;

export interface Stem {
  /** As the address writes it, without a last slash. The root's is empty. */
  path: string;
  /** How many plain folders it has. */
  depth: number;
  count: number;
  /** Some of its rows lie in further folders. */
  hasFolders: boolean;
}

export class Stems {
  readonly all: Stem[] = [{ path: '', depth: 0, count: 0, hasFolders: false }];
  private readonly ids = new Map([['', 0]]);
  private readonly byBlock = new Map<Block, Uint32Array>();

  constructor(blocks: Block[], depth: number) {
    const pattern = new RegExp(
      `[^/\\n]*//[^/?#\\n]*(${LOOKALIKES}(?:${FOLDER}${LOOKALIKES}){0,${depth}})(/[^/?#\\n]+)?(/[^?#\\n])?`,
      'iy',
    );
    const pages = blocks.map((block) => this.read(block, pattern, depth));
    // The page /about is no folder, but /blog belongs to /blog/. That shows only once all folders are known.
    for (const { ids, rows, paths } of pages)
      for (const [index, at] of rows.entries()) ids[at] = this.ids.get(paths[index] ?? '') ?? ids[at] ?? 0;
    for (const [{ flags }, ids] of this.byBlock)
      for (let at = 0; at < ids.length; at++)
        if (!((flags[at] ?? 0) & FLAG.invalid)) (this.all[ids[at] ?? 0] as Stem).count++;
  }

  /** Each row's position in `all`. */
  of(block: Block): Uint32Array {
    return this.byBlock.get(block) ?? new Uint32Array(block.count);
  }

  /** The stem of any path, listed or not. */
  find(path: string): number {
    const id = this.ids.get(path);
    return id ?? this.find(path.slice(0, Math.max(0, path.lastIndexOf('/'))));
  }

  /** Returns the rows that may be a folder's own page. */
  private read(block: Block, pattern: RegExp, depth: number): { ids: Uint32Array; rows: number[]; paths: string[] } {
    const found = { ids: new Uint32Array(block.count), rows: [] as number[], paths: [] as string[] };
    for (let at = 0; at < block.count; at++) {
      if ((block.flags[at] ?? 0) & FLAG.invalid) continue;
      pattern.lastIndex = block.starts[at] ?? 0;
      const [, path = '', next, more] = pattern.exec(block.text) ?? [];
      const id = this.intern(path);
      const stem = this.all[id] as Stem;
      found.ids[at] = id;
      if (more) stem.hasFolders = true;
      else if (next && (stem.depth < depth || IS_LOOKALIKE.test(next))) {
        found.rows.push(at);
        found.paths.push(path + next);
      }
    }
    this.byBlock.set(block, found.ids);
    return found;
  }

  private intern(path: string): number {
    const known = this.ids.get(path);
    if (known !== undefined) return known;
    const cut = path.lastIndexOf('/');
    const parent = this.all[this.intern(path.slice(0, cut))] as Stem;
    const depth = parent.depth + Number(!IS_LOOKALIKE.test(path.slice(cut)));
    this.ids.set(path, this.all.length);
    return this.all.push({ path, depth, count: 0, hasFolders: false }) - 1;
  }
}
