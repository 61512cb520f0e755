// A stretch of one site's log, as Changes shows it.

import { contentKey } from '@/lib/address/same-page';
import { type LogEntry, type NewsCounts, type NewsKind, WARNINGS } from './log';
import { countNews, newsKindOf, newsSince, totalOf } from './news';
import type { TrackedSite } from './site';

/** A chip. What lies outside the watched part shows only under its own. */
export type LogGroup = NewsKind | 'outside';

export interface PeriodView {
  /** What concerns the site as a whole, the newest first. */
  notes: LogEntry[];
  /** Warnings first, and then the newest first. */
  rows: LogEntry[];
  counts: NewsCounts;
  outside: number;
}

const OF_SITE = new Set<string>([...WARNINGS, 'rebuilt']);

export function periodView(entries: LogEntry[], group?: LogGroup): PeriodView {
  const rank = (entry: LogEntry): number => Number(newsKindOf(entry) === 'warning');
  const sorted = entries.toSorted((a, b) => rank(b) - rank(a) || b.at - a.at);
  const ofPages = sorted.filter(({ kind }) => !OF_SITE.has(kind));
  return {
    notes: sorted.filter(({ kind }) => OF_SITE.has(kind)),
    rows: ofPages.filter((entry) => (group ? (newsKindOf(entry) ?? 'outside') === group : !entry.outside)),
    counts: countNews(ofPages),
    outside: ofPages.filter(({ outside }) => outside).length,
  };
}

/** A site outside the table has no news. New dates wait only where the watch counts them. */
export function waitingNews(site: TrackedSite | undefined): NewsCounts {
  if (!site?.listed) return {};
  const { redated, ...rest } = newsSince(site, site.seenAt);
  return redated && site.watch?.kinds.includes('redated') ? { ...rest, redated } : rest;
}

/** The comparison of these two scans, on the groups that it opens with, has a row for all that is unseen. */
export function comparisonShowsNews(site: TrackedSite, scanId: number, againstId: number | undefined): boolean {
  const { journal, tallies, seenAt } = site;
  const news = waitingNews({ ...site, listed: true });
  return (
    journal?.scanId === scanId &&
    againstId !== undefined &&
    journal.against?.scanId === againstId &&
    !news.warning &&
    !news.redated &&
    tallies.every(({ at, page, counts }) => at <= seenAt || page === journal.page || !totalOf(counts))
  );
}

export const byPage = (entries: LogEntry[]): Map<string, LogEntry[]> =>
  Map.groupBy(
    entries.filter(({ kind }) => !OF_SITE.has(kind)),
    ({ url }) => contentKey(url),
  );

/** The entries of a page under this address and those that it moved from, the oldest first. */
export function pageHistory(pages: Map<string, LogEntry[]>, url: string): LogEntry[] {
  const keys = new Set([contentKey(url)]);
  for (const key of keys)
    for (const { kind, before } of pages.get(key) ?? []) if (kind === 'moved') keys.add(contentKey(String(before)));
  return [...keys].flatMap((key) => pages.get(key) ?? []).sort((a, b) => a.at - b.at);
}

/** The prices that a page had, in the currency of its last one. */
export function pricesIn(history: LogEntry[]): { prices: number[]; currency: string | undefined } {
  const all = history.filter(({ kind }) => kind === 'price');
  const currency = all.at(-1)?.currency;
  const steps = all.filter((entry) => entry.currency === currency);
  return { prices: steps.flatMap(({ before, after }, at) => (at ? [after] : [before, after])).map(Number), currency };
}
