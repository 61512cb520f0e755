import type { Facet } from '@/lib/model/query';
import type { Table } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { largestFirst, type ValueCount } from './axes';
import { foldedIds } from './fold';
import { facetValue } from './narrow';
import { maskOf, type Narrower } from './select';

/** For each value, how many distinct URLs ticking it would give. The largest first. */
export function countFacet(
  table: Table,
  narrowers: Narrower[],
  facet: Facet,

  fold: boolean,
): ValueCount[] {
  const read = facetValue(facet);
  const counts = new Map<string, ValueCount & { id: number }>();
  const folded = fold ? foldedIds(table) : undefined;
  // The value that each URL was first counted for, and the pairs of URL and value for the few that have more.
  const countedFor = new Uint32Array(table.tally.urls.size * (fold ? 2 : 1));
  const further = new Set<number>();
  let last: (ValueCount & { id: number }) | undefined;
  for (const block of table.blocks) {
    const mask = maskOf(block, narrowers);
    for (let at = 0; at < block.count; at++) {
      const urlId = block.ids[at] ?? -1;
      if (!mask[at] || urlId < 0) continue;
      const value = read(block, at);
      if (value !== last?.value) last = counts.get(value) ?? { value, count: 0, id: counts.size + 1 };
      if (last.count === 0) counts.set(value, last);
      const id = folded ? folded(urlAt(block, at), urlId) : urlId;
      if (countedFor[id] === last.id) continue;
      const pair = last.id * countedFor.length + id;
      if (!countedFor[id]) countedFor[id] = last.id;
      else if (further.has(pair)) continue;
      else further.add(pair);
      last.count++;
    }
  }
  return [...counts.values()].map(({ value, count }) => ({ value, count })).sort(largestFirst);
}
