import { MAX_SCANS_PER_SITE, STORAGE_BUDGET_BYTES } from '@/lib/model/limits';
import { type Scan, siteName } from '@/lib/model/scan';
import { announceChange } from './changes';
import { under } from './schema';
import { finish, type Store } from './store';
import { bytesOfTexts, dropUnusedText, textIdsOf } from './texts';

/** The size of all stored entries and texts before the browser compresses them. A version that scans share counts once. */
async function rawBytes(store: Store): Promise<number> {
  const index = (await store.database()).transaction('files').store.index('version');
  let bytes = 0;
  for (let cursor = await index.openKeyCursor(null, 'nextunique'); cursor; cursor = await cursor.continue())
    bytes += cursor.key[1];
  return bytes + (await bytesOfTexts(store));
}

/** What the entries and texts take on disk, and how much that is for each raw byte. */
export async function diskUse(store: Store): Promise<{ bytes: number; perByte: number }> {
  const raw = await rawBytes(store);
  const bytes = Math.min(raw, await store.bytesOnDisk());
  return { bytes, perByte: raw && bytes / raw };
}

/** Deletes a scan, and the versions of files and the texts that no other scan refers to. */
export async function deleteScan(store: Store, scanId: number): Promise<void> {
  const transaction = (await store.database()).transaction(
    ['scans', 'files', 'robots', 'chunks', 'extras', 'children', 'checkRuns', 'checkQueues', 'checks', 'texts'],
    'readwrite',
  );
  const files = transaction.objectStore('files');
  const versions = (await files.getAll(under(scanId))).flatMap(({ content, draft }) =>
    [content?.version ?? [], draft?.version ?? []].flat(),
  );
  const textIds = textIdsOf(await transaction.objectStore('checks').getAll(under(scanId)));
  const dropUnused = async (version: string): Promise<unknown> =>
    (await files.index('version').getKey(under(version))) ??
    Promise.all([
      transaction.objectStore('chunks').delete(under(version)),
      transaction.objectStore('extras').delete(under(version)),
      transaction.objectStore('children').delete(version),
    ]);
  await finish(transaction, [
    transaction.objectStore('scans').delete(scanId),
    transaction.objectStore('robots').delete(under(scanId)),
    transaction.objectStore('checkRuns').delete(scanId),
    transaction.objectStore('checkQueues').delete(scanId),
    transaction.objectStore('checks').delete(under(scanId)),
    files.delete(under(scanId)),
    ...versions.map(dropUnused),
    ...textIds.map((id) => dropUnusedText(transaction, id)),
  ]);
  announceChange(scanId);
}

/** Deletes the oldest scans that are not `kept`, until no site has too many and all fit the budget. */
export async function clearOldScans(
  store: Store,
  isKept: (scan: Scan) => boolean,
  budget = STORAGE_BUDGET_BYTES,
): Promise<void> {
  const scans = await store.scans();
  const [newest] = scans;
  // The newest scan is compared with the one before it, however large the two are.
  const latest = scans.filter(({ origin }) => origin === newest?.origin).slice(0, 2);
  // After the launch, the old site cannot be scanned again.
  const planned = [...(await store.redirectPlans()).values()].flatMap((plan) => Object.values(plan.scans ?? {}));
  const perSite = new Map<string, number>();
  const withList = new Set<string>();
  const withExport = new Set<string>();
  const spare: Scan[] = [];
  for (const scan of scans) {
    const site = scan.origin || siteName(scan);
    const rank = (perSite.get(site) ?? 0) + 1;
    perSite.set(site, rank);
    // A last scan that failed must not cost the site its last list.
    const isLast = rank === 1 || (scan.storedBytes > 0 && !withList.has(site));
    if (scan.storedBytes > 0) withList.add(site);
    const exports = (scan.exportedWith ?? []).map((filters) => `${site} ${filters}`);
    const isLastExport = exports.some((each) => !withExport.has(each));
    for (const each of exports) withExport.add(each);
    const isUsers = scan.pinned || scan.name || scan.imported || planned.includes(scan.id);
    if (isLast || isLastExport || isUsers || isKept(scan) || latest.includes(scan)) continue;
    if (rank > MAX_SCANS_PER_SITE) await deleteScan(store, scan.id);
    else spare.unshift(scan);
  }
  // The sum counts shared versions again, so it is a cheap upper bound.
  if (scans.reduce((sum, { storedBytes }) => sum + storedBytes, await bytesOfTexts(store)) <= budget) return;
  // The browser frees the room some time after a deletion, so it is asked only once.
  const { perByte } = await diskUse(store);
  for (const scan of spare.sort((a, b) => Number(b.bulk ?? 0) - Number(a.bulk ?? 0))) {
    if ((await rawBytes(store)) * perByte <= budget) return;
    await deleteScan(store, scan.id);
  }
}
