// A site's pages as earlier scans have read them.

import { contentKey } from '@/lib/address/same-page';
import type { PageCheck } from '@/lib/model/page-check';
import type { Scan } from '@/lib/model/scan';
import { checkedUrls, checkRuns, checksSince, loadCheck } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { isOwnAnswer } from './said';

const MOST_SCANS = 5;

/** The last few scans of the site that read any page, up to and with this one. The newest first. */
export async function scansWithPages(store: Store, scan: Scan): Promise<number[]> {
  const withPages = new Set((await checkRuns(store)).map(({ scanId }) => scanId));
  const scans = await store.scans();
  return scans
    .slice(
      Math.max(
        0,
        scans.findIndex(({ id }) => id === scan.id),
      ),
    )
    .filter(({ id, origin }) => withPages.has(id) && (id === scan.id || (origin !== '' && origin === scan.origin)))
    .slice(0, MOST_SCANS)
    .map(({ id }) => id);
}

/** Gives a page's newest record that passes the test, under the address that is asked for. */
export type RecordFinder = (url: string, test?: (check: PageCheck) => boolean) => Promise<PageCheck | undefined>;

/** An earlier scan may have had the page with another session id. */
export async function recordFinder(store: Store, scan: Scan): Promise<RecordFinder> {
  const scanIds = await scansWithPages(store, scan);
  const spellings = new Map<number, Map<string, string>>();
  for (const scanId of scanIds.filter((id) => id !== scan.id)) {
    const keyed = (await checkedUrls(store, scanId)).map((url) => [contentKey(url), url] as const);
    spellings.set(scanId, new Map(keyed));
  }
  return async (url, test = isOwnAnswer) => {
    for (const scanId of scanIds) {
      const spelling = spellings.get(scanId)?.get(contentKey(url));
      const check = (await loadCheck(store, scanId, url)) ?? (spelling && (await loadCheck(store, scanId, spelling)));
      if (check && test(check)) return { ...check, url };
    }
    return undefined;
  };
}

/** By `contentKey`, each page's newest record that passes the test, without its links. */
export async function lastRecords(
  store: Store,
  scanIds: number[],
  test = isOwnAnswer,
): Promise<Map<string, PageCheck>> {
  const records = new Map<string, PageCheck>();
  for (const scanId of scanIds)
    for (const { links: _links, followed: _followed, ...check } of (await checksSince(store, scanId, -1)).checks) {
      const key = contentKey(check.url);
      if (!records.has(key) && test(check)) records.set(key, check);
    }
  return records;
}
