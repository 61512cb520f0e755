// Live checks: they change from scan to scan, so they are stored beside a scan and never in its chunks.
import { type CheckRun, type PageCheck, seenAt } from '@/lib/model/page-check';
import { announceChange } from './changes';
import { finish, type Store } from './store';
import { dropUnusedText, putText, type StoredText, textIdsOf } from './texts';

export const checkRuns = async (store: Store): Promise<CheckRun[]> => (await store.database()).getAll('checkRuns');

export const loadRun = async (store: Store, scanId: number): Promise<CheckRun | undefined> =>
  (await store.database()).get('checkRuns', scanId);

export const loadCheck = async (store: Store, scanId: number, url: string): Promise<PageCheck | undefined> =>
  (await store.database()).get('checks', [scanId, url]);

export async function checkedUrls(store: Store, scanId: number): Promise<string[]> {
  const keys = await (await store.database()).getAllKeys('checks', IDBKeyRange.bound([scanId], [scanId, []]));
  return keys.map(([, url]) => url);
}

/** When the scan last asked for a page. Records that it took over are written in batches, which this steps across. */
export async function lastReadAt(store: Store, scanId: number): Promise<number | undefined> {
  const { startedAt = 0 } = (await store.scan(scanId)) ?? {};
  const byRevision = (await store.database()).transaction('checks').store.index('rev');
  for await (const { value } of byRevision.iterate(IDBKeyRange.bound([scanId], [scanId, []]), 'prevunique'))
    if (!value.kept || seenAt(value) >= startedAt) return seenAt(value) || startedAt;
  return undefined;
}

export async function saveQueue(store: Store, scanId: number, urls: string[]): Promise<void> {
  await (await store.database()).put('checkQueues', urls.join('\n'), scanId);
}

export async function loadQueue(store: Store, scanId: number): Promise<string[]> {
  return (await (await store.database()).get('checkQueues', scanId))?.split('\n').filter(Boolean) ?? [];
}

export async function addChecks(store: Store, checks: PageCheck[]): Promise<void> {
  const transaction = (await store.database()).transaction('checks', 'readwrite');
  await finish(
    transaction,
    checks.map((check) => transaction.store.put(check)),
  );
}

/** Stores it only if a record names it. */
export async function addText(store: Store, text: StoredText): Promise<void> {
  const transaction = (await store.database()).transaction(['checks', 'texts'], 'readwrite', { durability: 'relaxed' });
  await finish(transaction, [putText(transaction, text)]);
}

/** Stores the run at its next revision, with the records that moved it on, and the text that they were read with. */
export async function saveCheck(
  store: Store,
  run: CheckRun,
  checks: PageCheck[] = [],
  text?: StoredText,
): Promise<void> {
  const { scanId } = run;
  const rev = ++run.rev;
  const transaction = (await store.database()).transaction(['checkRuns', 'checks', 'texts'], 'readwrite', {
    durability: 'relaxed',
  });
  const replaced = Promise.all(checks.map(({ url }) => transaction.objectStore('checks').get([scanId, url])));
  await finish(transaction, [
    replaced.then((old) => Promise.all(textIdsOf(old).map((id) => dropUnusedText(transaction, id)))),
    transaction.objectStore('checkRuns').put(run),
    ...checks.map((check) => transaction.objectStore('checks').put({ ...check, scanId, rev })),
    ...(text ? [putText(transaction, text)] : []),
  ]);
  announceChange(scanId, run.state === 'running');
}

/** The scan's run, and the results after revision `since`. */
export async function checksSince(
  store: Store,
  scanId: number,
  since: number,
): Promise<{ run: CheckRun | undefined; checks: PageCheck[] }> {
  const transaction = (await store.database()).transaction(['checkRuns', 'checks']);
  const [run, checks] = await Promise.all([
    transaction.objectStore('checkRuns').get(scanId),
    transaction
      .objectStore('checks')
      .index('rev')
      .getAll(IDBKeyRange.bound([scanId, since], [scanId, []], true)),
  ]);
  return { run, checks };
}
