import { originOf } from '@/lib/address/url';
import { type Cells, COLUMNS } from '@/lib/export/column-names';
import { WRITERS } from '@/lib/export/formats';
import { formatIso, NO_DATE } from '@/lib/model/date';
import { plainList } from '@/lib/rows/counter';
import { isListed, type Rows, urlAt } from '@/lib/rows/tally';
import { UrlSet } from '@/lib/rows/url-set';
import type { Store } from '@/lib/store/store';
import { type SiteRow, stateOf } from './site-table';

function cellsOf(row: SiteRow): Cells {
  const { isWhole, sitemap, list, ai, change } = row.digest ?? {};
  const number = (value: number | undefined): string => String(value ?? '');
  return {
    site: originOf(row.target.url),
    state: stateOf(row),
    whole: list ? (isWhole ? 'yes' : 'no') : '',
    sitemap,
    urls: number(list?.urls),
    newest: formatIso(list?.newest ?? NO_DATE),
    errors: number(list?.errors),
    warnings: number(list?.warnings),
    ai_crawlers: ai?.share,
    ai_barred: ai?.barred.join(' '),
    added: number(change?.added),
    removed: number(change?.removed),
    unknown: number(change?.unknown),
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
  let isWhole = true;
  for (const { scanId = 0, digest } of rows) {
    const isStored = (await store.scan(scanId)) !== undefined;
    isWhole &&= digest?.state === 'none' || (isStored && digest?.isWhole === true);
    if (isStored && digest?.list) parts.push((await plainList(store, scanId, isNew)).text);
  }
  return { text: new Blob(parts, { type: 'text/plain' }), isWhole };
}
