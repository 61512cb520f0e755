// A query's filters, but for its text and its finding, as narrowers.

import { FLAG } from '@/lib/model/chunk';
import { isFuture, isOlderThan, NO_DATE } from '@/lib/model/date';
import { DAY } from '@/lib/model/limits';
import { AXES, FACETS, type Facet, type Query } from '@/lib/model/query';
import { isSitemap } from '@/lib/model/source';
import { ALLOWED, UNCHECKED } from '@/lib/read/robots/judge';
import { hostAt, typeAt } from '@/lib/rows/row-parts';
import type { Block, Table } from '@/lib/rows/table';
import { ofKind, onAxis } from './axes';
import { inFolders } from './folders';
import { keepWhere, type Narrower } from './select';

const VERDICTS: Record<Query['show'], [least: number, most: number]> = {
  listed: [UNCHECKED, ALLOWED],
  allowed: [ALLOWED, ALLOWED],
  unchecked: [UNCHECKED, UNCHECKED],
  blocked: [1, 2 ** 30],
  all: [UNCHECKED, 2 ** 30],
};

/** Valid rows with these verdicts. */
export function showing(show: Query['show']): Narrower {
  const [least, most] = VERDICTS[show];
  return ({ flags, verdicts, count }, mask) => {
    for (let at = 0; at < count; at++) {
      const verdict = verdicts[at] ?? 0;
      if ((flags[at] ?? 0) & FLAG.invalid || verdict < least || verdict > most) mask[at] = 0;
    }
  };
}

/** Leaves out the rows of feeds, followed links and the other sources. */
export const ofSitemaps: Narrower = (block, mask) => isSitemap(block.file) || mask.fill(0);

export function facetValue(facet: Facet): (block: Block, at: number) => string {
  if (facet === 'files') return (block) => block.file.url;
  if (facet === 'langs') return (block, at) => block.langNames[block.langs[at] ?? 0] ?? '';
  return facet === 'hosts' ? hostAt : typeAt;
}

function byDate({ days, datedOnly, from, to }: Query, now: number): Narrower[] {
  const narrowers: Narrower[] = [];
  if (days !== undefined)
    narrowers.push(
      keepWhere(({ dates }, at) =>
        dates[at] && !isFuture(dates[at], now) ? !isOlderThan(dates[at], days, now) : !datedOnly,
      ),
    );
  if (from || to) {
    const [start, end] = [Date.parse(from) || NO_DATE + 1, Date.parse(to) + DAY || Number.POSITIVE_INFINITY];
    narrowers.push(keepWhere(({ dates }, at) => (dates[at] ?? 0) >= start && (dates[at] ?? 0) < end));
  }
  return narrowers;
}

export function narrowersFor(table: Table, query: Query, now: number): Narrower[] {
  const facets = FACETS.filter((facet) => query[facet].length).map((facet) => {
    const [ticked, value] = [new Set(query[facet]), facetValue(facet)];
    return keepWhere((block, at) => ticked.has(value(block, at)));
  });
  return [
    ...(query.finding && query.show === 'listed' ? [] : [showing(query.show)]),
    ...byDate(query, now),
    ...facets,
    ...AXES.filter((axis) => query[axis]).map((axis) => onAxis(table, axis, query[axis])),
    ...(query.kind ? [ofKind(table, query.kind)] : []),
    ...inFolders(query.folders),
  ];
}
