// One scan in the few figures of a row. Each comes from the function that the panel uses for it.

import { countOfSeverity } from '@/lib/findings/finding';
import { Findings } from '@/lib/findings/findings';
import { causeOf } from '@/lib/model/cause';
import { isFuture, NO_DATE } from '@/lib/model/date';
import { movedTo } from '@/lib/model/landing';
import { robotsOf } from '@/lib/model/scan';
import { robotsRefusal, summarize } from '@/lib/model/summary';
import { CheckedPages } from '@/lib/pages/checked-pages';
import { AI_CRAWLERS, type CrawlerAccess, crawlerAccess } from '@/lib/query/crawlers';
import { showing } from '@/lib/query/narrow';
import { select, type Yielder } from '@/lib/query/select';
import type { Listing } from '@/lib/query/view';
import { ALLOWED, judgeFor } from '@/lib/read/robots/judge';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { isAllElsewhere } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import type { Figures } from './site';

async function aiAccess(listing: Listing, rows: Uint32Array, maybeYield: Yielder): Promise<Figures['ai']> {
  const { records } = listing;
  const atHome = (agent: string): Pick<CrawlerAccess, 'agent' | 'allowed' | 'blocked'> => {
    const verdict = judgeFor(records, agent).verdict(`${records.scan.origin}/`);
    return { agent, allowed: Number(verdict === ALLOWED), blocked: Number(verdict > 0) };
  };
  const all = rows.length
    ? (await crawlerAccess(listing, rows, maybeYield)).filter(({ agent }) => AI_CRAWLERS.includes(agent))
    : AI_CRAWLERS.map(atHome);
  if (
    records.scan.state === 'refused' ||
    robotsRefusal(robotsOf(records, records.scan.origin)) ||
    all.every(({ allowed, blocked }) => !allowed && !blocked)
  )
    return undefined;
  const barred = all.filter(({ allowed }) => !allowed).map(({ agent }) => agent);
  return { barred, share: barred.length === all.length ? 'none' : all.some(({ blocked }) => blocked) ? 'some' : 'all' };
}

async function listFigures(
  store: Store,
  listing: Listing,
  rows: Uint32Array,
  maybeYield: Yielder,
): Promise<Figures['list']> {
  const { table, records } = listing;
  const findings = await new Findings(store, listing, new CheckedPages(store, records.scan.id), maybeYield).list();
  const now = Date.now();
  const { counts } = table.tally;
  return {
    urls: counts.listed,
    blocked: counts.blocked,
    isElsewhere: isAllElsewhere(counts),
    newest: rows.reduce(
      (newest, row) => (isFuture(table.dateOf(row), now) ? newest : Math.max(newest, table.dateOf(row))),
      NO_DATE,
    ),
    errors: countOfSeverity(findings, 'error'),
    warnings: countOfSeverity(findings, 'warning'),
  };
}

/** Undefined once the scan is gone. */
export async function figuresOf(store: Store, scanId: number, maybeYield: Yielder): Promise<Figures | undefined> {
  const listing = await new LoadedScan(store, scanId).whole();
  if (!listing) return undefined;
  const summary = summarize(listing.records);
  const { scan, isWhole, firstSitemap, hasList } = summary;
  const rows = select(listing.table, [showing('all')]);
  const url = movedTo(listing.records);
  return {
    scanId,
    at: scan.updatedAt,
    state: scan.state,
    isWhole,
    cause: url ? { kind: 'moved', url } : causeOf(scan.state, summary),
    sitemap: firstSitemap,
    list: hasList ? await listFigures(store, listing, rows, maybeYield) : undefined,
    ai: await aiAccess(listing, rows, maybeYield),
  };
}
