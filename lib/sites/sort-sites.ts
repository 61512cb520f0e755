import { bareHost } from '@/lib/address/hosts';
import { STATES } from '@/lib/model/scan';
import type { SiteRow } from './site-table';

const AI_ORDER = ['none', 'some', 'all'];

/** What each column sorts by. Rows without a value come last either way. */
const VALUES = {
  site: ({ target }) => bareHost(target.url),
  verdict: ({ digest }) => digest && Object.keys(STATES).indexOf(digest.state) + Number(!digest.isWhole) / 2,
  sitemap: ({ digest }) => digest?.sitemap?.replace(/^[^/]*\/\/[^/]*/, ''),
  urls: ({ digest }) => digest?.list?.urls,
  newest: ({ digest }) => digest?.list?.newest || undefined,
  findings: ({ digest }) => digest?.list && digest.list.errors * 1000 + digest.list.warnings,
  ai: ({ digest }) => digest?.ai && AI_ORDER.indexOf(digest.ai.share),
  change: ({ digest }) => digest?.change && digest.change.added + digest.change.removed,
} satisfies Record<string, (row: SiteRow) => string | number | undefined>;

export type SiteColumn = keyof typeof VALUES;

export interface SiteOrder {
  by: SiteColumn;
  descending: boolean;
}

export function sortSites(rows: SiteRow[], order: SiteOrder | undefined): SiteRow[] {
  if (!order) return rows;
  return rows.toSorted((one, other) => {
    const [a, b] = [one, other].map((row) => VALUES[order.by](row));
    if (a === undefined || b === undefined || a === b) return Number(a === undefined) - Number(b === undefined);
    return a < b === order.descending ? 1 : -1;
  });
}
