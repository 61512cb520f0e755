// What a view consists of, and which of a remembered query's choices a scan no longer offers.

import { FLAG } from '@/lib/model/chunk';
import { memoize } from '@/lib/model/memoize';
import { AXES, type Axis, EMPTY_QUERY, FACETS, type Facet, type Query, WITHOUT_FOLDER } from '@/lib/model/query';
import { hasSections, outlineOf } from '@/lib/rows/outline';
import type { Table } from '@/lib/rows/table';
import { countAxis, type Mark, type ValueCount } from './axes';
import type { MergedCounts } from './merged-counts';
import { facetValue, narrowersFor, showing } from './narrow';
import { maskOf, select } from './select';
import type { Listing } from './view';

/** An axis that the site does not have is empty. */
export interface Outlined extends Record<Axis, Mark[]> {
  /** The folders in the chosen section. */
  subsections: Mark[];
  /** In place of sections, on a flat site. */
  files: ValueCount[];
}

const axesOf = memoize((table: Table): Record<Axis, boolean> => {
  const rows = select(table, [showing('all')]);
  const counted = (axis: Axis): Mark[] => (outlineOf(table).mayDiffer(axis) ? countAxis(table, rows, axis) : []);
  return {
    language: counted('language').length > 1,
    version: counted('version').length > 1,
    section: hasSections(counted('section')),
  };
});

export function outlined({ table }: Listing, counts: MergedCounts, { section }: Query): Outlined {
  const has = axesOf(table);
  const marks = (axis: Axis): Mark[] => (has[axis] ? counts.marks(axis).items : []);
  const sections = marks('section');
  // Where all lies in one section, its folders are what tells pages apart.
  const parent = section || (sections.length === 1 ? sections[0]?.value : undefined);
  const files = has.section ? [] : counts.facet('files').items;
  return {
    language: marks('language'),
    version: marks('version'),
    section: sections,
    subsections: parent && parent !== WITHOUT_FOLDER.section ? counts.marks('section', parent).items : [],
    files: files.length > 1 ? files : [],
  };
}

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
  for (const axis of AXES) if (query[axis] && !holds(query[axis], { [axis]: query[axis] })) kept[axis] = '';
  return { query: dropped.length ? kept : query, dropped };
}
