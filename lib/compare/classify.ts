import type { ChangeCounts, ChangeKind } from '@/lib/model/change';
import { isSameDate, NO_DATE } from '@/lib/model/date';
import type { Block, Table } from '@/lib/rows/table';
import type { Partners } from './pairing';

const REBUILT_LEAST = 10;
const REBUILT_SHARE = 0.9;

export const KINDS: ChangeKind[] = ['unknown', 'added', 'removed', 'changed', 'matched'];
const [UNKNOWN, ADDED, REMOVED, CHANGED, MATCHED] = [0, 1, 2, 3, 4];

export interface Side {
  table: Table;
  /** Whether the other side would have a URL of this block, were it listed there. */
  isCovered(block: Block): boolean;
}

export interface Classified {
  /** By URL id, an index into KINDS. */
  oldKinds: Uint8Array;
  newKinds: Uint8Array;
  /** By new id, the date that the old side had. */
  oldDates: Float64Array;
  counts: ChangeCounts;
  /** Nearly every date changed. */
  rebuilt: boolean;
}

/** Each URL's newest date, and what it is if the other side lacks it. */
function survey({ table, isCovered }: Side, whenMissing: number): { dates: Float64Array; kinds: Uint8Array } {
  const dates = new Float64Array(table.tally.urls.size);
  const kinds = new Uint8Array(dates.length).fill(UNKNOWN);
  for (const block of table.blocks) {
    const covered = isCovered(block);
    for (let at = 0; at < block.count; at++) {
      const id = block.ids[at] ?? -1;
      if (id < 0) continue;
      dates[id] = Math.max(dates[id] ?? NO_DATE, block.dates[at] ?? NO_DATE);
      if (covered) kinds[id] = whenMissing;
    }
  }
  return { dates, kinds };
}

/** `byDate` is for two scans of one site; dates on different sites say nothing about each other. */
export function classify(old: Side, fresh: Side, partners: Partners, byDate: boolean): Classified {
  const [before, after] = [survey(old, REMOVED), survey(fresh, ADDED)];
  const oldDates = new Float64Array(after.dates.length);
  const totals = new Uint32Array(KINDS.length);
  let dated = 0;
  for (let id = 0; id < partners.length; id++) {
    const partner = partners[id] ?? -1;
    if (partner >= 0) {
      const [was, is] = [before.dates[id] ?? NO_DATE, after.dates[partner] ?? NO_DATE];
      if (was || is) dated++;
      oldDates[partner] = was;
      before.kinds[id] = after.kinds[partner] = byDate && !isSameDate(was, is) ? CHANGED : MATCHED;
    }
    const kind = before.kinds[id] ?? UNKNOWN;
    totals[kind] = (totals[kind] ?? 0) + 1;
  }
  for (const kind of after.kinds) if (kind === ADDED || kind === UNKNOWN) totals[kind] = (totals[kind] ?? 0) + 1;
  const [unknown = 0, added = 0, removed = 0, changed = 0, matched = 0] = totals;
  const rebuilt = changed >= REBUILT_LEAST && changed >= dated * REBUILT_SHARE;
  return {
    oldKinds: before.kinds,
    newKinds: after.kinds,
    oldDates,
    counts: { added, removed, changed, unknown, matched },
    rebuilt,
  };
}
