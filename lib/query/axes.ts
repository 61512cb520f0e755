// Filters and counts by language, version and part. A section may go deeper: "docs/guides".

import { normalizePath } from '@/lib/address/escapes';
import { isFuture, NO_DATE, type Stamp } from '@/lib/model/date';
import { type Axis, WITHOUT_FOLDER } from '@/lib/model/query';
import { outlineOf, plainFolders } from '@/lib/outline/outline';
import { OTHER_KIND, pagesOfKind, partsOf } from '@/lib/outline/parts';
import type { Block, Table } from '@/lib/rows/table';
import { keepWhere, type Narrower } from './select';

export interface ValueCount {
  value: string;
  count: number;
}

export interface Mark extends ValueCount {
  newest: Stamp;
}

/** A part of the site. `by` is the filter that takes its value. */
export interface Part extends Mark {
  by: 'section' | 'kind';
}

/** The filters that show just this part. */
export const onlyPart = ({ by, value }: Pick<Part, 'by' | 'value'>): Record<Part['by'], string> => ({
  section: '',
  kind: '',
  [by]: value,
});

/** It only holds what the other parts leave. */
export const isRemainder = ({ by, value }: Part): boolean =>
  value === (by === 'kind' ? OTHER_KIND : WITHOUT_FOLDER.section);

export const largestFirst = (a: ValueCount, b: ValueCount): number => b.count - a.count || (a.value < b.value ? -1 : 1);

export function onAxis(table: Table, axis: Axis, value: string): Narrower {
  const outline = outlineOf(table);
  const isSection = axis === 'section' && value !== WITHOUT_FOLDER.section;
  // A section above or below those of the outline is found by its path.
  const isOtherDepth = isSection && value.split('/').length !== outline.base.split('/').length;
  return (block, mask) => {
    const [read, plain] = [outline.reader(block, axis), outline.plainReader(block)];
    keepWhere((_, at) =>
      isOtherDepth ? `${plainFolders(plain(at)).join('/')}/`.startsWith(`${value}/`) : read(at) === value,
    )(block, mask);
  };
}

export function ofKind(table: Table, kind: string, exclude = false): Narrower {
  const members = pagesOfKind(table, kind);
  return keepWhere(({ ids }, at) => (members[ids[at] ?? -1] === 1) !== exclude);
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

export function countParts(table: Table, rows: Uint32Array): Part[] {
  const { kinds, sections } = partsOf(table);
  const folders = (sections.size ? countAxis(table, rows, 'section') : [])
    .filter(({ value }) => sections.has(value) || !kinds.length)
    .map((mark): Part => ({ ...mark, by: 'section' }));
  const ofKinds = (kinds.length ? [...kinds, OTHER_KIND] : []).flatMap((kind) => {
    const members = pagesOfKind(table, kind);
    const marks = countMarks(
      table,
      rows,
      ({ ids }) =>
        (at) =>
          members[ids[at] ?? -1] ? kind : undefined,
    );
    return marks.map((mark): Part => ({ ...mark, by: 'kind' }));
  });
  return [...folders, ...ofKinds].sort(largestFirst);
}

/** The folders directly in a section, whose rows these are. A folder's own page belongs to it. */
export function countSubsections(table: Table, rows: Uint32Array, section: string): Mark[] {
  const outline = outlineOf(table);
  const folders = new Set<string>();
  const pages: number[] = [];
  const next = new RegExp(`^(?:/[^/?#]*){${section.split('/').length}}/([^/?#]+)(/[^?#])?`);
  const readerOf = (block: Block): ((at: number) => { name: string; isFolder: boolean }) => {
    const plain = outline.plainReader(block);
    return (at) => {
      const [, name = '', more] = next.exec(plain(at)) ?? [];
      return { name: normalizePath(name), isFolder: more !== undefined };
    };
  };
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
