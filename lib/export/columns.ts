// A row's columns, for exports and for the wide list.

import { FLAG } from '@/lib/model/chunk';
import type { Cells, ColumnName } from '@/lib/model/columns';
import { formatIso, NO_DATE } from '@/lib/model/date';
import type { Place } from '@/lib/query/view';
import { ALLOWED, UNCHECKED } from '@/lib/read/robots/judge';
import { type Extras, loadExtras } from '@/lib/rows/extras';
import type { Block } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';

export type VerdictName = 'allowed' | 'blocked' | 'unchecked' | 'invalid';

export function verdictName({ block, at }: Place): VerdictName {
  if ((block.flags[at] ?? 0) & FLAG.invalid) return 'invalid';
  const verdict = block.verdicts[at];
  return verdict === ALLOWED ? 'allowed' : verdict === UNCHECKED ? 'unchecked' : 'blocked';
}

export class CellReader {
  /** Only what the last batch needed: one block in sitemap order, and all of them once sorted. */
  private loaded = new Map<Block, Extras>();

  constructor(private readonly store: Store) {}

  async read(places: Place[]): Promise<Cells[]> {
    const extras = new Map<Block, Extras>();
    for (const block of new Set(places.map((place) => place.block))) {
      // Rows that were never stored, such as the user's own list, have no extras.
      if (block.key[0]) extras.set(block, this.loaded.get(block) ?? (await loadExtras(this.store, block)));
    }
    this.loaded = extras;
    return places.map((place) => {
      const { part, block, at } = place;
      const more = extras.get(block);
      const entry: Record<ColumnName<'entry'>, string> = {
        url: urlAt(block, at),
        lastmod: formatIso(block.dates[at] ?? NO_DATE),
        lastmod_raw: more?.rawDate(at) ?? '',
        source: block.file.url,
        robots: verdictName(place),
        changefreq: more?.changefreqs[at] ?? '',
        priority: more?.priorities[at] ?? '',
      };
      return Object.assign(entry, part.notes?.(block.base + at));
    });
  }
}
