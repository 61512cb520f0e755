// The log in sums: for the table, the badge and notifications.

import { DAY } from '@/lib/model/limits';
import { type LogEntry, NEWS_KINDS, type NewsCounts, type NewsKind, type Tally, WARNINGS } from './log';
import type { TrackedSite } from './site';

export const PERIODS = ['unseen', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** A period holds what was found after this time. */
export const startOf = (period: Period, { seenAt }: Pick<TrackedSite, 'seenAt'>, now = Date.now()): number =>
  ({ unseen: seenAt, week: now - 7 * DAY, month: now - 30 * DAY, all: 0 })[period];

/** Undefined for what is no news: a rebuild's dates, and pages outside the watched part. */
export function newsKindOf({ kind, before = 0, after = 0, outside }: LogEntry): NewsKind | undefined {
  if (outside || kind === 'rebuilt') return undefined;
  if (kind === 'price') return after < before ? 'cheaper' : 'dearer';
  // `sold-out` stands for every state but "in stock", and is worded so.
  if (kind === 'stock') return after === 'in-stock' ? 'in-stock' : 'sold-out';
  if (kind === 'back') return 'added';
  return kind === 'noindex' || isWarning(kind) ? 'warning' : kind;
}

const isWarning = (kind: string): kind is (typeof WARNINGS)[number] => WARNINGS.includes(kind as 'shrunk');

export function countNews(entries: LogEntry[]): NewsCounts {
  const counts: NewsCounts = {};
  for (const kind of entries.map(newsKindOf)) if (kind) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

export const talliesOf = (page: number, entries: LogEntry[]): Tally[] =>
  [...Map.groupBy(entries, ({ at }) => at)]
    .map(([at, some]) => ({ page, at, size: some.length, counts: countNews(some) }))
    .sort((a, b) => a.at - b.at);

export function newsSince(
  { tallies }: TrackedSite,
  start: number,
  kinds: readonly NewsKind[] = NEWS_KINDS,
): NewsCounts {
  const sums: NewsCounts = {};
  for (const { at, counts } of tallies)
    for (const kind of at > start ? kinds : []) if (counts[kind]) sums[kind] = (sums[kind] ?? 0) + counts[kind];
  return sums;
}

export const totalOf = (counts: NewsCounts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** What counts on the badge. */
export const unseenNews = (site: TrackedSite): NewsCounts => newsSince(site, site.seenAt, site.watch?.kinds ?? []);

export const hasUnseenGap = ({ watch, gap }: TrackedSite): boolean => watch !== undefined && gap?.seen === false;
