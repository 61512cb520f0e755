import type { Block, Table } from '@/lib/rows/table';

/** Clears `mask` for the rows of a block that it rules out. */
export type Narrower = (block: Block, mask: Uint8Array) => void;

export const keepWhere =
  (test: (block: Block, at: number) => unknown): Narrower =>
  (block, mask) => {
    for (let at = 0; at < block.count; at++) if (mask[at] && !test(block, at)) mask[at] = 0;
  };

export const withFlag =
  (flag: number): Narrower =>
  ({ flags, count }, mask) => {
    for (let at = 0; at < count; at++) if (!((flags[at] ?? 0) & flag)) mask[at] = 0;
  };

export function maskOf(block: Block, narrowers: Narrower[]): Uint8Array {
  const mask = new Uint8Array(block.count).fill(1);
  for (const narrow of narrowers) narrow(block, mask);
  return mask;
}

/** The rows that pass, in sitemap order, each URL once. It passes if any of its entries does, and shows the newest. */
export function select(table: Table, narrowers: Narrower[]): Uint32Array {
  const rows = new Uint32Array(table.size);
  const places = table.tally.counts.duplicates ? new Uint32Array(table.tally.urls.size) : undefined;
  let length = 0;
  for (const block of table.blocks) {
    const mask = maskOf(block, narrowers);
    for (let at = 0; at < block.count; at++) {
      if (!mask[at]) continue;
      const id = places ? (block.ids[at] ?? -1) : -1;
      const place = id < 0 ? 0 : (places?.[id] ?? 0);
      if (place === 0) {
        rows[length++] = block.base + at;
        if (places && id >= 0) places[id] = length;
      } else if ((block.dates[at] ?? 0) > table.dateOf(rows[place - 1] ?? 0)) rows[place - 1] = block.base + at;
    }
  }
  return rows.subarray(0, length);
}

/** Long work awaits it between short stretches, so that a filter need not wait for the end. */
export type Yielder = () => Promise<void>;
/** A stretch of work that makes strings of its rows. */
export const ROWS_PER_SLICE = 500;

/** How many rows `select` would give, and the first few of them. */
export async function countDistinct(
  table: Table,
  narrowers: Narrower[],
  most: number,
  maybeYield?: Yielder,
): Promise<{ count: number; first: number[] }> {
  const seen = new Uint8Array(table.tally.urls.size);
  const found = { count: 0, first: [] as number[] };
  for (const block of [...table.blocks]) {
    await maybeYield?.();
    const mask = maskOf(block, narrowers);
    for (let at = mask.indexOf(1); at >= 0; at = mask.indexOf(1, at + 1)) {
      const id = block.ids[at] ?? -1;
      if ((id < 0 || !seen[id]) && found.count++ < most) found.first.push(block.base + at);
      if (id >= 0) seen[id] = 1;
    }
  }
  return found;
}
