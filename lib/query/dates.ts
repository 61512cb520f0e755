// What a list's dates look like: how far they can be trusted, and how they spread.
import { isFuture, NO_DATE, type Stamp } from '@/lib/model/date';
import { DAY } from '@/lib/model/limits';
import type { Table } from '@/lib/rows/table';

const IDENTICAL_LEAST = 20;
const IDENTICAL_SHARE = 0.95;
const MOST_BARS = 31;

export interface DateQuality {
  dated: number;
  undated: number;
  future: number;
  /** The one value that nearly all dated URLs have. */
  identical: Stamp | undefined;
}

export interface Bar {
  /** UTC days, both included. */
  from: string;
  to: string;
  count: number;
}

export function dateQuality(table: Table, rows: Uint32Array): DateQuality {
  // Boyer and Moore's majority vote, then a count of its winner.
  let [candidate, lead, dated, same] = [NO_DATE, 0, 0, 0];
  for (const row of rows) {
    const date = table.dateOf(row);
    if (date === NO_DATE) continue;
    dated++;
    if (lead === 0) candidate = date;
    lead += date === candidate ? 1 : -1;
  }
  const now = Date.now();
  let future = 0;
  for (const row of rows) {
    if (table.dateOf(row) === candidate) same++;
    if (isFuture(table.dateOf(row), now)) future++;
  }
  return {
    dated,
    undated: rows.length - dated,
    future,
    identical: dated >= IDENTICAL_LEAST && same >= dated * IDENTICAL_SHARE ? candidate : undefined,
  };
}

/** For days, weeks, months, quarters and years: the day on which a day's bar starts. */
const UNITS: ((day: number) => number)[] = [
  (day) => day,
  // 1970 began on a Thursday.
  (day) => day - ((day + 3) % 7),
  ...[1, 3, 12].map((months) => (day: number) => {
    const date = new Date(day * DAY);
    return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - (date.getUTCMonth() % months)) / DAY;
  }),
];

const isoDay = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** Bars of the finest unit that gives few enough. Future dates are left out: one of them would squash the rest. */
export function histogram(dates: Iterable<Stamp>, now: number): Bar[] {
  const perDay = new Uint32Array(Math.floor(now / DAY) + 2);
  for (const date of dates) {
    const day = Math.floor(date / DAY);
    if (day > 0 && day < perDay.length) perDay[day] = (perDay[day] ?? 0) + 1;
  }
  const [first, last] = [perDay.findIndex(Boolean), perDay.findLastIndex(Boolean)];
  let bars: { start: number; end: number; count: number }[] = [];
  for (const startOf of first < 0 ? [] : UNITS) {
    bars = [];
    for (let day = first; startOf(day) <= last; day++) {
      if (bars.at(-1)?.start !== startOf(day)) bars.push({ start: startOf(day), end: day, count: 0 });
      const bar = bars.at(-1);
      if (bar) Object.assign(bar, { end: day, count: bar.count + (perDay[day] ?? 0) });
    }
    if (bars.length <= MOST_BARS) break;
  }
  return bars.map(({ start, end, count }) => ({ from: isoDay(start), to: isoDay(end), count }));
}
