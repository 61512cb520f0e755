import { FLAG } from '@/lib/model/chunk';
import { isOlderThan, NO_DATE } from '@/lib/model/date';
import type { Query } from './query';
import type { Block, Table } from './table';
import { REPEAT } from './tally';
import { applyTerm, parseFilter } from './text-filter';

/** Clears `mask` for the rows of a block that it rules out. */
export type Narrower = (block: Block, mask: Uint8Array) => void;

export const keeping =
  (test: (block: Block, at: number) => unknown): Narrower =>
  (block, mask) => {
    for (let at = 0; at < block.count; at++) if (mask[at] && !test(block, at)) mask[at] = 0;
  };

const isInvalid = (block: Block, at: number): boolean => ((block.flags[at] ?? 0) & FLAG.invalid) !== 0;

const SHOWN: Record<Query['show'], Narrower> = {
  listed: ({ flags, verdicts, count }, mask) => {
    for (let at = 0; at < count; at++) if ((flags[at] ?? 0) & FLAG.invalid || (verdicts[at] ?? 0) > 0) mask[at] = 0;
  },
  blocked: keeping((block, at) => (block.verdicts[at] ?? 0) > 0),
  duplicates: keeping((block, at) => (block.flags[at] ?? 0) & REPEAT),
  invalid: keeping(isInvalid),
};

export function narrowersFor({ text, days, show }: Query, now: number): Narrower[] {
  const terms = parseFilter(text).map(
    (term): Narrower =>
      (block, mask) =>
        applyTerm(term, block, mask),
  );
  const recent =
    days === undefined ? [] : [keeping((block, at) => !isOlderThan(block.dates[at] ?? NO_DATE, days, now))];
  return [SHOWN[show], ...terms, ...recent];
}

/** The rows that pass, in sitemap order, each URL once. It passes if any of its entries does, and shows the newest. */
export function select(table: Table, narrowers: Narrower[]): Uint32Array {
  const rows = new Uint32Array(table.size);
  const places = table.tally.counts.duplicates ? new Uint32Array(table.tally.urls.size) : undefined;
  let length = 0;
  for (const block of table.blocks) {
    const mask = new Uint8Array(block.count).fill(1);
    for (const narrow of narrowers) narrow(block, mask);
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
