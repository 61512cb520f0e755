// A site's pages as earlier scans have read them.

import type { PageCheck } from '@/lib/model/page-check';
import type { Scan } from '@/lib/model/scan';
import { checkRuns, checksSince, loadCheck } from '@/lib/store/page-checks';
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

/** The newest record that passes the test. */
export async function lastRecord(
  store: Store,
  scanIds: number[],
  url: string,
  test = isOwnAnswer,
): Promise<PageCheck | undefined> {
  for (const scanId of scanIds) {
    const check = await loadCheck(store, scanId, url);
    if (check && test(check)) return check;
  }
  return undefined;
}

/** As `lastRecord`, for all pages and without their links. */
export async function lastRecords(
  store: Store,
  scanIds: number[],
  test = isOwnAnswer,
): Promise<Map<string, PageCheck>> {
  const records = new Map<string, PageCheck>();
  for (const scanId of scanIds)
    for (const { links: _links, followed: _followed, ...check } of (await checksSince(store, scanId, -1)).checks)
      if (!records.has(check.url) && test(check)) records.set(check.url, check);
  return records;
}
