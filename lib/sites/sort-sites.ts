import { bareHost } from '@/lib/address/hosts';
import { STATES } from '@/lib/model/scan';
import { totalOf } from './news';
import type { SiteRow } from './table';
import { INTERVALS } from './watch';

const AI_ORDER = ['none', 'some', 'all'];

/** What each column sorts by. Rows without a value come last either way. */
const VALUES = {
  site: ({ origin }) => bareHost(origin),
  sitemap: ({ figures }) => figures?.sitemap?.replace(/^[^/]*\/\/[^/]*/, ''),
  urls: ({ figures }) => figures?.list?.urls,
  trend: ({ trend }) => (trend.length > 1 ? (trend.at(-1)?.urls ?? 0) / (trend[0]?.urls || 1) : undefined),
  newest: ({ figures }) => figures?.list?.newest || undefined,
  findings: ({ figures }) => figures?.list && figures.list.errors * 1000 + figures.list.warnings,
  ai: ({ figures }) => figures?.ai && AI_ORDER.indexOf(figures.ai.share),
  // Rows without news stand together by their verdict.
  change: ({ news = {}, figures }) =>
    totalOf(news) || (figures && -Object.keys(STATES).indexOf(figures.state) - Number(!figures.isWhole) / 2),
  watch: ({ watch }) => watch && INTERVALS[watch.interval],
} satisfies Record<string, (row: SiteRow) => string | number | undefined>;

export type SiteColumn = keyof typeof VALUES;

export interface SiteOrder {
  by: SiteColumn;
  descending: boolean;
}

function sorted(rows: SiteRow[], { by, descending }: SiteOrder): SiteRow[] {
  return rows.toSorted((one, other) => {
    const [a, b] = [one, other].map((row) => VALUES[by](row));
    if (a === undefined || b === undefined || a === b) return Number(a === undefined) - Number(b === undefined);
    return a < b === descending ? 1 : -1;
  });
}

/** Without an order, the sites on which something happened come first. Equal rows stand by name. */
export function sortSites(rows: SiteRow[], order: SiteOrder | undefined): SiteRow[] {
  const byName = sorted(rows, { by: 'site', descending: false });
  const isEventful = ({ news = {}, gap, watch }: SiteRow): number => Number(totalOf(news) > 0 || Boolean(watch && gap));
  return order ? sorted(byName, order) : byName.sort((a, b) => isEventful(b) - isEventful(a));
}
