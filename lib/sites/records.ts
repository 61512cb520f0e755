import type { Scan } from '@/lib/model/scan';
import { SiteRecords } from '@/lib/store/site-records';
import type { Store } from '@/lib/store/store';
import type { LogEntry, LogPage } from './log';
import { scansOf, type TrackedSite } from './site';

export const siteRecords = (store: Store): SiteRecords<TrackedSite, LogPage> => new SiteRecords(store);

/** The rows of the table. */
export const listedSites = async (store: Store): Promise<TrackedSite[]> =>
  (await siteRecords(store).all()).filter(({ listed }) => listed);

/** Changes some fields of a site that has a record. */
export const editSite = (
  store: Store,
  origin: string,
  fields: (site: TrackedSite) => Partial<TrackedSite>,
): Promise<void> => siteRecords(store).update(origin, (site) => site && { site: { ...site, ...fields(site) } });

/** A site that is not in the table leaves nothing behind once the user has deleted its last scan. */
export async function forgetSiteOf(store: Store, deleted: Scan): Promise<void> {
  const isOwn = ({ origin, imported }: Scan): boolean => origin === deleted.origin && !imported;
  if (!isOwn(deleted) || (await store.scans()).some(isOwn)) return;
  await siteRecords(store).update(deleted.origin, (site) => (site && !site.listed ? { site: undefined } : undefined));
}

export const scansOfSites = async (store: Store): Promise<number[]> =>
  (await siteRecords(store).all()).flatMap(scansOf).filter((id) => id !== undefined);

/** What was found after `start`, the oldest first, and how many entries of that time the log had no room for. */
export async function entriesSince(
  store: Store,
  { origin, tallies }: TrackedSite,
  start: number,
): Promise<{ entries: LogEntry[]; omitted: number }> {
  const numbers = tallies.filter(({ at }) => at > start).map(({ page }) => page);
  const pages = numbers.length ? await siteRecords(store).log(origin, Math.min(...numbers)) : [];
  return {
    entries: pages.flatMap(({ entries }) => entries.filter(({ at }) => at > start)).sort((a, b) => a.at - b.at),
    omitted: pages.reduce((sum, { omitted = 0 }) => sum + omitted, 0),
  };
}
