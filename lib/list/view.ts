// The rows that a screen shows. They may come from several scans, as in a comparison.

import type { Cells } from '@/lib/export/formats';
import type { ScanRecords } from '@/lib/model/scan';
import type { Narrower } from '@/lib/query/select';
import type { Block, Table } from '@/lib/query/table';

export interface Source {
  table: Table;
  records: ScanRecords;
}

export interface Part {
  source: Source;
  rows: Uint32Array;
  /** Further columns of a row. */
  notes?(row: number): Cells;
}

/** A part before the query is applied to it. */
export interface Piece extends Omit<Part, 'rows'> {
  narrowers: Narrower[];
}

export interface View {
  parts: Part[];
  /** The names of the further columns. */
  columns: string[];
}

export interface Place {
  /** Names the row within its view, also while the view grows. */
  id: number;
  part: Part;
  block: Block;
  at: number;
}

const ROWS_PER_PART = 2 ** 23;

export const sizeOf = ({ parts }: View): number => parts.reduce((sum, { rows }) => sum + rows.length, 0);

export function placeOf({ parts }: View, id: number): Place | undefined {
  const part = parts[Math.floor(id / ROWS_PER_PART)];
  const row = id % ROWS_PER_PART;
  if (!part || row >= part.source.table.size) return undefined;
  const block = part.source.table.blockOf(row);
  return { id, part, block, at: row - block.base };
}

/** The rows from position `from` up to, but without, `to`. */
export function placesIn({ parts }: View, from: number, to: number): Place[] {
  const places: Place[] = [];
  let skipped = 0;
  for (const [number, part] of parts.entries()) {
    for (const row of part.rows.subarray(Math.max(0, from - skipped), Math.max(0, to - skipped))) {
      const block = part.source.table.blockOf(row);
      places.push({ id: number * ROWS_PER_PART + row, part, block, at: row - block.base });
    }
    skipped += part.rows.length;
  }
  return places;
}

export function onlyRows(view: View, ids: number[]): View {
  const wanted = new Set(ids);
  return {
    ...view,
    parts: view.parts.map((part, number) => ({
      ...part,
      rows: part.rows.filter((row) => wanted.has(number * ROWS_PER_PART + row)),
    })),
  };
}
