// A period of all sites' logs, for one file.

import type { Store } from '@/lib/store/store';
import { LOG_KINDS, type LogEntry, type NewsCounts } from './log';
import { newsSince, type Period, startOf, totalOf } from './news';
import { entriesSince, siteRecords } from './records';
import type { TrackedSite } from './site';

export interface SiteDigest {
  origin: string;
  /** The oldest first. */
  entries: LogEntry[];
  omitted: number;
  record: TrackedSite;
  /** What the log has on the digest's days, but before the site's period. */
  unlisted: NewsCounts;
  /** A scan of that time was compared with an earlier one. Otherwise, having no entries says nothing. */
  wasCompared: boolean;
}

export interface Digest {
  sites: SiteDigest[];
  /** From the start of the first day on which it has anything to tell, until it was made. */
  span: [from: number, to: number];
  /** By origin, how far the log counts as seen once the digest is saved. */
  upTo: Record<string, number>;
}

export type SiteEntry = LogEntry & { origin: string };

/** One time marks all before it as seen, so it cannot pass news that is older than the period. */
const skipsNews = ({ tallies, seenAt }: TrackedSite, start: number): boolean =>
  tallies.some(({ at, counts }) => at > seenAt && at <= start && totalOf(counts) > 0);

/** The site had a list, and its newest scan could not be compared with that in full. */
const hasOutage = ({ gap, journal }: TrackedSite): boolean => gap !== undefined && journal?.against !== undefined;

export const hasDigestNews = (site: TrackedSite, period: Period): boolean =>
  hasOutage(site) || site.tallies.some(({ at }) => at > startOf(period, site));

export async function collectDigest(
  store: Store,
  origins: string[],
  period: Period,
  now = Date.now(),
): Promise<Digest> {
  const sites: Omit<SiteDigest, 'unlisted' | 'wasCompared'>[] = [];
  const upTo: Digest['upTo'] = {};
  for (const origin of origins) {
    const record = await siteRecords(store).get(origin);
    if (!record) continue;
    const start = startOf(period, record, now);
    const { entries, omitted } = await entriesSince(store, record, start);
    sites.push({ origin, entries: entries.filter(({ outside }) => !outside), omitted, record });
    if (entries.length && !skipsNews(record, start))
      upTo[origin] = entries.reduce((newest, { at }) => Math.max(newest, at), 0);
  }
  const times = sites.flatMap(
    ({ entries, record }) => entries[0]?.at ?? (hasOutage(record) ? record.figures?.at : []) ?? [],
  );
  const from = new Date(Math.min(now, ...times)).setHours(0, 0, 0, 0);
  // "Since I last looked" starts at another time for each site, and whoever gets the file knows only its dates.
  const complete = (site: (typeof sites)[number]): SiteDigest => {
    const { record } = site;
    const start = startOf(period, record, now);
    return {
      ...site,
      unlisted: newsSince({ ...record, tallies: record.tallies.filter(({ at }) => at <= start) }, from - 1),
      wasCompared:
        record.journal?.against !== undefined && (record.figures?.at ?? 0) >= (period === 'unseen' ? from : start),
    };
  };
  return { sites: sites.map(complete), span: [from, now], upTo };
}

const allEntries = (sites: SiteDigest[]): SiteEntry[] =>
  sites.flatMap(({ origin, entries }) => entries.map((entry) => ({ ...entry, origin })));

// As a share, since amounts in two currencies do not compare. A price that was zero has none.
const moveOf = ({ before, after }: LogEntry): number => (before ? Math.abs(Number(after) / Number(before) - 1) : 0);

/** The largest first. */
export const priceMoves = (sites: SiteDigest[]): SiteEntry[] =>
  allEntries(sites)
    .filter(({ kind }) => kind === 'price')
    .sort((a, b) => moveOf(b) - moveOf(a));

/** All but the price moves, in a group for each kind: the gravest kind first, and in it the newest entry. */
export function otherChanges({ entries }: SiteDigest): LogEntry[][] {
  const byKind = Map.groupBy(entries, ({ kind }) => kind);
  return LOG_KINDS.filter((kind) => kind !== 'price')
    .map((kind) => byKind.get(kind)?.sort((a, b) => b.at - a.at))
    .filter((group) => group !== undefined);
}
