// A row's values, for the list, findings and exports.

import { FLAG } from '@/lib/model/chunk';
import { type Axis, WITHOUT_FOLDER } from '@/lib/model/query';
import { ALLOWED, UNCHECKED } from '@/lib/read/robots/judge';
import type { Rule } from '@/lib/read/robots/robots-file';
import { type Extras, loadExtras } from '@/lib/rows/extras';
import { outlineOf } from '@/lib/rows/outline';
import type { Block } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { titleOf } from '@/lib/rows/titles';
import type { Store } from '@/lib/store/store';
import type { RowNotes, RowRef } from './view';

export type VerdictName = 'allowed' | 'blocked' | 'unchecked' | 'invalid';

export function verdictName({ block, at }: RowRef): VerdictName {
  if ((block.flags[at] ?? 0) & FLAG.invalid) return 'invalid';
  const verdict = block.verdicts[at];
  return verdict === ALLOWED ? 'allowed' : verdict === UNCHECKED ? 'unchecked' : 'blocked';
}

export const ruleOf = ({ segment, block, at }: RowRef): Rule | undefined =>
  segment.listing.table.tally.judge.rule(urlAt(block, at), block.verdicts[at] ?? 0);

export const titleAt = ({ segment, block, at }: RowRef): string => titleOf(segment.listing.table, block, at);

/** Empty for a page without such a folder. */
export function standingAt({ segment, block, at }: RowRef, axis: Axis): string {
  const value = outlineOf(segment.listing.table).reader(block, axis)(at);
  return value === WITHOUT_FOLDER[axis] ? '' : value;
}

export const notesAt = ({ segment, block, at }: RowRef): RowNotes => segment.notes?.(block.base + at) ?? {};

export class ExtrasReader {
  /** Only what the last batch needed: one block in sitemap order, and all of them once sorted. */
  private loaded = new Map<Block, Extras>();

  constructor(private readonly store: Store) {}

  async read<T>(places: RowRef[], use: (place: RowRef, extras: Extras) => T): Promise<T[]> {
    const extras = new Map<Block, Extras>();
    for (const block of new Set(places.map((place) => place.block)))
      extras.set(block, this.loaded.get(block) ?? (await loadExtras(this.store, block)));
    this.loaded = extras;
    return places.map((place) => use(place, extras.get(place.block) as Extras));
  }
}
