import type { FileRecord } from '@/lib/model/file';
import type { Facet } from '@/lib/model/query';
import { facetValue } from './narrow';
import { maskOf, type Narrower } from './select';
import type { Table } from './table';

export interface ValueCount {
  value: string;
  count: number;
}

/** For each value, how many distinct URLs ticking it would give. The largest first. */
export function countFacet(table: Table, narrowers: Narrower[], facet: Facet, files: FileRecord[]): ValueCount[] {
  const read = facetValue(facet, files);
  const counts = new Map<string, ValueCount & { id: number }>();
  // The value that each URL was last counted for. A file's blocks are neighbours, so that is enough.
  const countedFor = new Uint32Array(table.tally.urls.size);
  let last: (ValueCount & { id: number }) | undefined;
  for (const block of table.blocks) {
    const mask = maskOf(block, narrowers);
    for (let at = 0; at < block.count; at++) {
      const urlId = block.ids[at] ?? -1;
      if (!mask[at] || urlId < 0) continue;
      const value = read(block, at);
      if (value !== last?.value) last = counts.get(value) ?? { value, count: 0, id: counts.size + 1 };
      if (last.count === 0) counts.set(value, last);
      if (countedFor[urlId] !== last.id) last.count++;
      countedFor[urlId] = last.id;
    }
  }
  return [...counts.values()]
    .map(({ value, count }) => ({ value, count }))
    .sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
}
