// Which pages may have changed since they were read.

import { contentKey } from '@/lib/address/same-page';
import { firstMoment, hasTime, isFuture, lastMoment, NO_DATE, type Stamp } from '@/lib/model/date';
import { DAY } from '@/lib/model/limits';
import { type PageCheck, type ReadingPlan, seenAt } from '@/lib/model/page-check';
import { dateQuality } from '@/lib/query/dates';
import { notesAt } from '@/lib/query/row-values';
import { type Listing, rowRefsIn, sizeOf, type View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { lastRecords, scansWithPages } from './earlier';
import { presenceOf } from './page-change';
import { recipeOf } from './recipe';
import { isSettled, isThePage, wasChecked } from './verdicts';

const BATCH_ROWS = 20_000;
const [LEAST_PROBES, MOST_PROBES] = [3, 20];

/** A day without a time may be one of any time zone. */
const mayBeLater = (date: Stamp, check: PageCheck): boolean =>
  (hasTime(date) ? firstMoment(date) : lastMoment(date) + DAY / 2) >= seenAt(check);

/** Takes the oldest readings first. Spread over the older half, so that every page has its turn. */
function probesAmong(pages: PageCheck[]): PageCheck[] {
  const count = Math.min(MOST_PROBES, Math.max(LEAST_PROBES, Math.round(Math.sqrt(pages.length) / 5)));
  const oldest = pages.filter(isThePage);
  const step = Math.max(1, Math.floor(oldest.length / 2 / count));
  return oldest.filter((_, at) => at % step === 0).slice(0, count);
}

/**
 * `compared` holds all groups of the comparison of `listing` with an earlier scan. A page that is not new and was never
 * read stays out, since nothing could be said of its changes. With `readsAll`, it is read so that the next time can.
 */
export async function planReading(
  store: Store,
  listing: Listing,
  compared: View,
  readsAll = false,
): Promise<{ urls: string[]; plan: ReadingPlan }> {
  const { scan } = listing.records;
  const records = await lastRecords(store, await scansWithPages(store, scan), () => true);
  const recipe = await recipeOf(store, scan.origin);
  const due: string[] = [];
  const rest: PageCheck[] = [];
  const known: number[] = [];
  const redated = new Set<string>();
  let newDates = 0;
  for (let from = 0; from < sizeOf(compared); from += BATCH_ROWS) {
    for (const row of rowRefsIn(compared, from, from + BATCH_ROWS)) {
      const [url, date] = [urlAt(row.block, row.at), row.block.dates[row.at] ?? NO_DATE];
      const [record, change] = [records.get(contentKey(url)), notesAt(row).change];
      const isReadSince = record?.scanId === scan.id && !record.kept;
      if (change?.side === 'old') {
        if (change.kind === 'removed' && !isReadSince) due.push(url);
      } else if (!record) {
        if (change?.kind === 'added' || change?.kind === 'moved') redated.add(url);
        if (redated.has(url) || readsAll) due.push(url);
      } else {
        known.push(row.block.base + row.at);
        newDates += Number(change?.kind === 'changed');
        if (firstMoment(date) > seenAt(record) && !isFuture(date, Date.now())) redated.add(url);
        // A missing page that is still listed may come back under its old date.
        const isSound =
          isSettled(record) && wasChecked(record) && presenceOf(record) !== 'gone' && record.recipe === recipe;
        const isDoubtful = date === NO_DATE || isFuture(date, Date.now()) || mayBeLater(date, record);
        if (!isSound || isDoubtful || (change?.kind !== 'matched' && !isReadSince)) due.push(url);
        else rest.push({ ...record, url });
      }
    }
  }
  const { dated, undated, identical } = dateQuality(listing.table, Uint32Array.from(known));
  const isRebuilt = identical !== undefined || (known.length >= 2 * LEAST_PROBES && newDates === known.length);
  // Under a limit, what is new or newly dated comes first, and then what has waited longest.
  const waited = new Map(
    due.map((url) => [url, redated.has(url) && !isRebuilt ? -1 : seenAt(records.get(contentKey(url)))]),
  );
  due.sort((a, b) => (waited.get(a) ?? 0) - (waited.get(b) ?? 0));
  rest.sort((a, b) => seenAt(a) - seenAt(b));
  const probes = new Set(probesAmong(rest));
  return {
    urls: [...due, ...[...probes, ...rest.filter((check) => !probes.has(check))].map(({ url }) => url)],
    plan: {
      probesFrom: due.length,
      restFrom: due.length + probes.size,
      doubt: undated > dated ? 'missing' : isRebuilt ? 'identical' : undefined,
    },
  };
}
