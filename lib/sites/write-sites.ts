import { type Cells, COLUMNS } from '@/lib/export/column-names';
import { WRITERS } from '@/lib/export/formats';
import { formatIso, NO_DATE } from '@/lib/model/date';
import { plainList } from '@/lib/rows/counter';
import { isListed, type Rows, urlAt } from '@/lib/rows/tally';
import { UrlSet } from '@/lib/rows/url-set';
import type { Store } from '@/lib/store/store';
import { stateOf } from './site';
import { isBusy, type SiteRow } from './table';

function cellsOf(row: SiteRow): Cells {
  const { origin, news, gap, watch } = row;
  const { isWhole, sitemap, list, ai, cause } = row.figures ?? {};
  const number = (value: number | undefined): string => String(value ?? '');
  return {
    site: origin,
    state: stateOf(row),
    whole: list ? (isWhole ? 'yes' : 'no') : '',
    sitemap,
    urls: number(list?.urls),
    newest: formatIso(list?.newest ?? NO_DATE),
    errors: number(list?.errors),
    warnings: number(list?.warnings),
    ai_crawlers: ai?.share,
    ai_barred: ai?.barred.join(' '),
    added: number(news && (news.added ?? 0)),
    removed: number(news && (news.removed ?? 0)),
    // The log holds only what is certain, so a gap leaves this count open.
    unknown: news && !gap ? '0' : '',
    cause: cause?.kind,
    cause_status: number(cause?.status),
    leads_to: cause?.url,
    gap: gap && ('url' in gap.blindSpot ? gap.blindSpot.url : gap.blindSpot.kind),
    watch: watch?.interval,
  };
}

export function writeSiteTable(rows: SiteRow[]): Blob {
  const { head, body, type } = WRITERS.csv;
  return new Blob([head(COLUMNS.sites), body(rows.map(cellsOf), COLUMNS.sites)], { type });
}

/** The lists of all sites as one, each URL once. It is whole where each site has a whole list, or is known to have none. */
export async function writeAllUrls(store: Store, rows: SiteRow[]): Promise<{ text: Blob; isWhole: boolean }> {
  const seen = new UrlSet();
  const isNew = (each: Rows, at: number): boolean => isListed(each, at) && seen.size === seen.add(urlAt(each, at));
  const parts: Blob[] = [];
  let isWhole = !rows.some(isBusy);
  for (const { figures } of rows) {
    const scanId = figures?.scanId ?? 0;
    const isStored = (await store.scan(scanId)) !== undefined;
    isWhole &&= figures?.state === 'none' || (isStored && figures?.isWhole === true);
    if (isStored && figures?.list) parts.push((await plainList(store, scanId, isNew)).text);
  }
  return { text: new Blob(parts, { type: 'text/plain' }), isWhole };
}
