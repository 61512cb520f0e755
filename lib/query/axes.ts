// Filters and counts by language, version and section. A section may go deeper: "docs/guides".

import { isFuture, NO_DATE, type Stamp } from '@/lib/model/date';
import type { Axis } from '@/lib/model/query';
import { type Outline, outlineOf } from '@/lib/rows/outline';
import type { Block, Table } from '@/lib/rows/table';
import { keepWhere, type Narrower } from './select';

export interface ValueCount {
  value: string;
  count: number;
}

export interface Mark extends ValueCount {
  newest: Stamp;
}

export const largestFirst = (a: ValueCount, b: ValueCount): number => b.count - a.count || (a.value < b.value ? -1 : 1);

export function onAxis(table: Table, axis: Axis, value: string): Narrower {
  const outline = outlineOf(table);
  const isDeep = axis === 'section' && value.indexOf('/') > 0;
  const top = isDeep ? value.split('/', 1)[0] : value;
  return (block, mask) => {
    const read = outline.reader(block, axis);
    keepWhere((_, at) => read(at) === top && (!isDeep || `${outline.plainPath(block, at)}/`.startsWith(`${value}/`)))(
      block,
      mask,
    );
  };
}

/** `read` gives a reader for each block. Rows that it gives nothing for are not counted. */
function countMarks(
  table: Table,
  rows: Uint32Array,
  read: (block: Block) => (at: number) => string | undefined,
): Mark[] {
  const readers = new Map(table.blocks.map((block) => [block, read(block)]));
  const marks = new Map<string, Mark>();
  const now = Date.now();
  let current: { block: Block; read: ReturnType<typeof read> | undefined } | undefined;
  let mark: Mark | undefined;
  for (const row of rows) {
    const block = table.blockOf(row);
    if (block !== current?.block) current = { block, read: readers.get(block) };
    const value = current.read?.(row - block.base);
    if (value === undefined) continue;
    if (value !== mark?.value) mark = marks.get(value) ?? { value, count: 0, newest: NO_DATE };
    if (mark.count++ === 0) marks.set(value, mark);
    const date = block.dates[row - block.base] ?? NO_DATE;
    if (date > mark.newest && !isFuture(date, now)) mark.newest = date;
  }
  return [...marks.values()].sort(largestFirst);
}

export function countAxis(table: Table, rows: Uint32Array, axis: Axis): Mark[] {
  const outline = outlineOf(table);
  return countMarks(table, rows, (block) => outline.reader(block, axis));
}

/** The folders directly in a section, whose rows these are. A folder's own page belongs to it. */
export function countSubsections(table: Table, rows: Uint32Array, section: string): Mark[] {
  const outline = outlineOf(table);
  const folders = new Set<string>();
  const pages: number[] = [];
  const readerOf = (block: Block): ReturnType<Outline['partReader']> =>
    outline.partReader(block, section.split('/').length);
  const marks = countMarks(table, rows, (block) => {
    const read = readerOf(block);
    return (at) => {
      const { name, isFolder } = read(at);
      if (!isFolder) pages.push(block.base + at);
      return isFolder ? name : undefined;
    };
  });
  for (const { value } of marks) folders.add(value);
  const ownPages = countMarks(table, Uint32Array.from(folders.size ? pages : []), (block) => {
    const read = readerOf(block);
    return (at) => (folders.has(read(at).name) ? read(at).name : undefined);
  });
  const ownOf = new Map(ownPages.map((mark) => [mark.value, mark]));
  return marks
    .map(({ value, count, newest }) => ({
      value: `${section}/${value}`,
      count: count + (ownOf.get(value)?.count ?? 0),
      newest: Math.max(newest, ownOf.get(value)?.newest ?? NO_DATE),
    }))
    .sort(largestFirst);
}
