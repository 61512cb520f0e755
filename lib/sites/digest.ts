// A period of all sites' logs, for one file.

import type { Store } from '@/lib/store/store';
import { LOG_KINDS, type LogEntry } from './log';
import { type Period, startOf, totalOf } from './news';
import { entriesSince, siteRecords } from './records';
import type { TrackedSite } from './site';

export interface SiteDigest {
  origin: string;
  /** The oldest first. */
  entries: LogEntry[];
  omitted: number;
  /** Its last scan may have missed changes. */
  hasGap: boolean;
}

export interface Digest {
  sites: SiteDigest[];
  /** By origin, how far the log counts as seen once the digest is saved. */
  upTo: Record<string, number>;
}

export type SiteEntry = LogEntry & { origin: string };

/** One time marks all before it as seen, so it cannot pass news that is older than the period. */
const skipsNews = ({ tallies, seenAt }: TrackedSite, start: number): boolean =>
  tallies.some(({ at, counts }) => at > seenAt && at <= start && totalOf(counts) > 0);

export async function collectDigest(
  store: Store,
  origins: string[],
  period: Period,
  now = Date.now(),
): Promise<Digest> {
  const digest: Digest = { sites: [], upTo: {} };
  for (const origin of origins) {
    const site = await siteRecords(store).get(origin);
    if (!site) continue;
    const start = startOf(period, site, now);
    const { entries, omitted } = await entriesSince(store, site, start);
    const hasGap = site.gap !== undefined;
    digest.sites.push({ origin, entries: entries.filter(({ outside }) => !outside), omitted, hasGap });
    if (entries.length && !skipsNews(site, start))
      digest.upTo[origin] = entries.reduce((newest, { at }) => Math.max(newest, at), 0);
  }
  return digest;
}

export const allEntries = (sites: SiteDigest[]): SiteEntry[] =>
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
