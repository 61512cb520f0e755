// The rows that a screen shows. They may come from several scans, as in a comparison.

import type { Arrival } from '@/lib/model/arrival';
import type { CompareMode, RowChange } from '@/lib/model/change';
import type { PageCheck } from '@/lib/model/page-check';
import type { ScanRecords } from '@/lib/model/scan';
import type { Source } from '@/lib/model/source';
import { fingerprintOf, shortPrint } from '@/lib/rows/fingerprint';
import type { Block, Table } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import type { Narrower } from './select';

/** One scan in memory: its rows and its records. */
export interface Listing {
  table: Table;
  records: ScanRecords;
  /** By row, in a list of the user's that counts them. */
  clicks?: number[];
}

/** What is known of a row beyond its entry. */
export interface RowNotes {
  change?: RowChange;
  /** Where sources beyond the sitemap were read. */
  found?: { source: Source; inSitemap: boolean };
  check?: PageCheck;
  /** Of a checked old address that has a target. */
  arrival?: Arrival;
}

/** The notes that a view's rows may have. */
export type NoteGroup = CompareMode | 'sources' | 'check';

export interface Segment {
  listing: Listing;
  rows: Uint32Array;
  notes?(row: number): RowNotes;
}

/** A segment before the query is applied to it. */
export interface ViewSlice extends Omit<Segment, 'rows'> {
  narrowers: Narrower[];
  /** The day limit does not apply to it. */
  isTimeless?: boolean;
}

export interface View {
  segments: Segment[];
  noteGroups: NoteGroup[];
}

export interface RowRef {
  segment: Segment;
  block: Block;
  at: number;
}

export const sizeOf = ({ segments }: View): number => segments.reduce((sum, { rows }) => sum + rows.length, 0);

/** Stands for the row's URL, so it holds whatever is read, read again or filtered meanwhile. */
export function keyOf({ segment, block, at }: RowRef): number {
  const id = block.ids[at] ?? -1;
  return id < 0 ? shortPrint(...fingerprintOf(urlAt(block, at))) : segment.listing.table.tally.urls.keyOf(id);
}

function refAt(segment: Segment, row: number): RowRef {
  const block = segment.listing.table.blockOf(row);
  return { segment, block, at: row - block.base };
}

/** The rows at the positions from `from` up to, but without, `to`. */
export function sliceOf(view: View, from: number, to: number): View {
  let skipped = 0;
  const segments = view.segments.map((segment) => {
    const rows = segment.rows.subarray(Math.max(0, from - skipped), Math.max(0, to - skipped));
    skipped += segment.rows.length;
    return { ...segment, rows };
  });
  return { ...view, segments };
}

/** The rows at those positions, one by one. */
export const rowRefsIn = (view: View, from: number, to: number): RowRef[] =>
  sliceOf(view, from, to).segments.flatMap((segment) => Array.from(segment.rows, (row) => refAt(segment, row)));

export function onlyRows(view: View, keys: number[]): View {
  const wanted = new Set(keys);
  return {
    ...view,
    segments: view.segments.map((segment) => ({
      ...segment,
      rows: segment.rows.filter((row) => wanted.has(keyOf(refAt(segment, row)))),
    })),
  };
}
