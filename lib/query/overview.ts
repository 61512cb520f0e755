// What a view consists of, and which of a remembered query's choices a scan no longer offers.

import { FLAG } from '@/lib/model/chunk';
import { memoize } from '@/lib/model/memoize';
import { AXES, EMPTY_QUERY, FACETS, type Facet, type Query, WITHOUT_FOLDER } from '@/lib/model/query';
import { languageTags } from '@/lib/outline/language-tags';
import { outlineOf } from '@/lib/outline/outline';
import type { Variant } from '@/lib/outline/variant-folders';
import type { Table } from '@/lib/rows/table';
import { countAxis, type Mark, type Part } from './axes';
import type { MergedCounts } from './merged-counts';
import { facetValue, narrowersFor, showing } from './narrow';
import { maskOf, select } from './select';
import type { Listing } from './view';

/** What the values of languages and versions are called. */
export interface AxisNames {
  /** By value, the language's BCP 47 tag, where that is known. */
  tags: Map<string, string>;
  hasCurrent: boolean;
}

/** What the site does not have is empty. */
export interface Outlined extends Record<Variant, Mark[]> {
  names: AxisNames;
  parts: Part[];
  /** How many parts are too small to be among `parts`. */
  moreParts: number;
  /** The folders in the chosen section. */
  subsections: Mark[];
}

export const axisNames = (table: Table): AxisNames => ({
  tags: languageTags(table),
  hasCurrent: outlineOf(table).hasCurrent,
});

export function outlined({ table }: Listing, counts: MergedCounts, { section }: Query): Outlined {
  const marks = (axis: Variant): Mark[] => (variantsOf(table).includes(axis) ? counts.marks(axis).items : []);
  const { items, total } = counts.parts();
  const [only] = items.length === 1 ? items : [];
  // Where all lies in one section, its folders are what tells pages apart.
  const parent = section || (only?.by === 'section' ? only.value : undefined);
  return {
    language: marks('language'),
    version: marks('version'),
    names: axisNames(table),
    parts: items,
    moreParts: total - items.length,
    subsections: parent && parent !== WITHOUT_FOLDER.section ? counts.marks('section', parent).items : [],
  };
}

const variantsOf = memoize((table: Table): Variant[] =>
  (['language', 'version'] as const).filter(
    (axis) => outlineOf(table).mayDiffer(axis) && countAxis(table, select(table, [showing('all')]), axis).length > 1,
  ),
);

/** The facets in which the list has more than one value. */
export function facetsOf(table: Table): Facet[] {
  return FACETS.filter((facet) => {
    const read = facetValue(facet);
    const [first] = table.blocks;
    const value = first && read(first, 0);
    return table.blocks.some((block) =>
      block.flags.some((flag, at) => !(flag & FLAG.invalid) && read(block, at) !== value),
    );
  });
}

/** The query without the choices that no row has any more, and their values. */
export function withoutStale(table: Table, query: Query): { query: Query; dropped: string[] } {
  const dropped: string[] = [];
  const holds = (value: string, only: Partial<Query>): boolean => {
    const narrowers = narrowersFor(table, { ...EMPTY_QUERY, show: 'all', ...only }, Date.now());
    const isThere = table.blocks.some((block) => maskOf(block, narrowers).includes(1));
    if (!isThere) dropped.push(value);
    return isThere;
  };
  const kept = {
    ...query,
    folders: Object.fromEntries(
      Object.entries(query.folders).filter(
        ([path, included]) => !included || holds(path, { folders: { [path]: true } }),
      ),
    ),
  };
  for (const facet of FACETS) kept[facet] = query[facet].filter((value) => holds(value, { [facet]: [value] }));
  for (const axis of [...AXES, 'kind'] as const)
    if (query[axis] && !holds(query[axis], { [axis]: query[axis] })) kept[axis] = '';
  return { query: dropped.length ? kept : query, dropped };
}
