import { CHANGE_KINDS, type ChangeKind, type CompareMode } from '@/lib/model/change';
import { isSameDate, NO_DATE } from '@/lib/model/date';
import type { Pairs, Side } from './side';

const REBUILT_LEAST = 10;
const REBUILT_SHARE = 0.9;

export const INDEX = Object.fromEntries(CHANGE_KINDS.map((kind, at) => [kind, at])) as Record<ChangeKind, number>;
/** A URL that only rows have which do not count. */
const ABSENT = CHANGE_KINDS.length;

export interface Classified {
  /** By URL id, an index into CHANGE_KINDS, or one past them. */
  oldKinds: Uint8Array;
  newKinds: Uint8Array;
  /** By new id, the date that the old side had. */
  oldDates: Float64Array;
  /** Nearly every date changed. */
  rebuilt: boolean;
}

/** `alone` is what a URL of this side is when the other lacks it. */
type Judged = Side & { alone: ChangeKind };

/** Each URL's newest date, and its kind until a partner is found. */
function survey({ blocks, tally, alone }: Judged): { dates: Float64Array; kinds: Uint8Array } {
  const dates = new Float64Array(tally.urls.size);
  const kinds = new Uint8Array(dates.length).fill(ABSENT);
  const kind = INDEX[alone];
  for (const block of blocks) {
    for (let at = 0; at < block.count; at++) {
      const id = block.ids[at] ?? -1;
      if (id < 0) continue;
      dates[id] = Math.max(dates[id] ?? NO_DATE, block.dates[at] ?? NO_DATE);
      kinds[id] = kind;
    }
  }
  return { dates, kinds };
}

/** Dates count only between two scans of one site, and only a redirect needs a single partner. */
export function classify(old: Judged, fresh: Judged, { partners, rivals }: Pairs, mode: CompareMode): Classified {
  const [before, after] = [survey(old), survey(fresh)];
  const oldDates = new Float64Array(after.dates.length);
  let [dated, changed] = [0, 0];
  for (let id = 0; id < partners.length; id++) {
    const partner = partners[id] ?? -1;
    if (partner < 0 || before.kinds[id] === ABSENT || after.kinds[partner] === ABSENT) continue;
    const [was, is] = [before.dates[id] ?? NO_DATE, after.dates[partner] ?? NO_DATE];
    const isRedated = mode === 'history' && !isSameDate(was, is);
    if (was || is) dated++;
    if (isRedated) changed++;
    oldDates[partner] = was;
    before.kinds[id] = after.kinds[partner] = isRedated ? INDEX.changed : INDEX.matched;
  }
  const counted = [...(rivals ?? [])].filter(([id]) => before.kinds[id] !== ABSENT).map(([, ids]) => ids);
  for (const ids of new Set(counted)) for (const id of ids) after.kinds[id] = INDEX.matched;
  if (mode === 'migration') for (const id of rivals?.keys() ?? []) before.kinds[id] = INDEX.ambiguous;
  const rebuilt = changed >= REBUILT_LEAST && changed >= dated * REBUILT_SHARE;
  return { oldKinds: before.kinds, newKinds: after.kinds, oldDates, rebuilt };
}
