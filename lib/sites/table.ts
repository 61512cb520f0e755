// The table of sites for one period. It is made of the sites' records alone, so that no scan has to be loaded.

import { bareHost } from '@/lib/address/hosts';
import { isHomePage, originOf } from '@/lib/address/url';
import type { Target } from '@/lib/model/scan';
import type { NewsCounts } from './log';
import { hasUnseenGap, newsSince, type Period, startOf, totalOf, unseenNews } from './news';
import type { TrackedSite } from './site';

export interface SiteRow extends TrackedSite {
  /** The period's sums. Absent until the site has had two scans to compare. */
  news?: NewsCounts;
}

export const rowOf = (site: TrackedSite, period: Period): SiteRow => ({
  ...site,
  news: site.journal?.against || site.tallies.length ? newsSince(site, startOf(period, site)) : undefined,
});

export const isBusy = ({ queued, run }: TrackedSite): boolean => queued !== undefined || run !== undefined;

/** The site counts on the badge. */
export const hasNews = (site: TrackedSite): boolean => totalOf(unseenNews(site)) > 0 || hasUnseenGap(site);

/**
 * What a paste does to the table. A site that has a row in any spelling is only scanned again,
 * unless the paste names a place on that very origin.
 */
export function planPaste(sites: TrackedSite[], pasted: Target[]): { add: Target[]; rescan: string[]; size: number } {
  const rows = Map.groupBy(sites, ({ origin }) => bareHost(origin));
  const plan = { add: [] as Target[], rescan: [] as string[], size: sites.length };
  for (const target of pasted) {
    const twins = rows.get(bareHost(target.url)) ?? [];
    const own = twins.find(({ origin }) => origin === originOf(target.url));
    const row = own ?? twins[0];
    const namesPlace = !isHomePage(target.url) || (target.kind === 'site' && target.links.length > 0);
    if (!row) plan.size++;
    if (!row || (own && namesPlace)) plan.add.push(target);
    else plan.rescan.push(row.origin);
  }
  return plan;
}
