// The rows that a screen shows. They may come from several scans, as in a comparison.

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
}

/** What is known of a row beyond its entry. */
export interface RowNotes {
  change?: RowChange;
  /** Where sources beyond the sitemap were read. */
  found?: { source: Source; inSitemap: boolean };
  check?: PageCheck;
}

/** The notes that a view's rows may have. */
export type NoteGroup = CompareMode | 'sources' | 'check';

export interface Part {
  listing: Listing;
  rows: Uint32Array;
  notes?(row: number): RowNotes;
}

/** A part before the query is applied to it. */
export interface Piece extends Omit<Part, 'rows'> {
  narrowers: Narrower[];
  /** The day limit does not apply to it. */
  isTimeless?: boolean;
}

export interface View {
  parts: Part[];
  noteGroups: NoteGroup[];
}

export interface Place {
  part: Part;
  block: Block;
  at: number;
}

export const sizeOf = ({ parts }: View): number => parts.reduce((sum, { rows }) => sum + rows.length, 0);

/** Stands for the row's URL, so it holds whatever is read, read again or filtered meanwhile. */
export function keyOf({ part, block, at }: Place): number {
  const id = block.ids[at] ?? -1;
  return id < 0 ? shortPrint(...fingerprintOf(urlAt(block, at))) : part.listing.table.tally.urls.keyOf(id);
}

function placeAt(part: Part, row: number): Place {
  const block = part.listing.table.blockOf(row);
  return { part, block, at: row - block.base };
}

/** The rows at the positions from `from` up to, but without, `to`. */
export function sliceOf(view: View, from: number, to: number): View {
  let skipped = 0;
  const parts = view.parts.map((part) => {
    const rows = part.rows.subarray(Math.max(0, from - skipped), Math.max(0, to - skipped));
    skipped += part.rows.length;
    return { ...part, rows };
  });
  return { ...view, parts };
}

/** The rows at those positions, one by one. */
export const placesIn = (view: View, from: number, to: number): Place[] =>
  sliceOf(view, from, to).parts.flatMap((part) => Array.from(part.rows, (row) => placeAt(part, row)));

export function onlyRows(view: View, keys: number[]): View {
  const wanted = new Set(keys);
  return {
    ...view,
    parts: view.parts.map((part) => ({
      ...part,
      rows: part.rows.filter((row) => wanted.has(keyOf(placeAt(part, row)))),
    })),
  };
}
