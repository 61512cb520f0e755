import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import type { Scan } from '@/lib/model/scan';
import { plainList } from '@/lib/rows/counter';
import { scanLocalFiles } from '@/lib/scan/local-files';
import { deleteScan } from '@/lib/store/clean-up';
import { SAVED_VERSION } from '@/lib/store/saved-scan/format';
import { isSavedScan, openScan } from '@/lib/store/saved-scan/open';
import { saveScan } from '@/lib/store/saved-scan/save';
import { Store } from '@/lib/store/store';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { declares, index, shop, unclosed, urlset } from '../scan/samples';

const STORES = ['scans', 'files', 'robots', 'chunks', 'extras', 'children'] as const;
const RICH = `<urlset><url><loc>${SITE}/größe</loc><lastmod>2026-03-01T10:00:00+01:00</lastmod><priority>0.5</priority>
  <xhtml:link hreflang="de" href="${SITE}/größe"/><image:image><image:loc>${SITE}/i.png</image:loc></image:image></url>
  <url><loc>None</loc></url></urlset>`;

const newProfile = (): Store => new Store(crypto.randomUUID());
const blobOf = (bytes: Uint8Array | string): Blob => new Blob([Buffer.from(bytes)]);
const bytesOf = async (file: Blob): Promise<Buffer> => Buffer.from(await file.arrayBuffer());

async function scanned(fields: Partial<Scan> = {}): Promise<{ site: Harness; file: Blob }> {
  const site = new Harness({
    '/robots.txt': declares('/index.xml'),
    '/index.xml': index('/rich.xml 2026-03-02', '/cut.xml', '/gone.xml'),
    '/rich.xml': RICH,
    '/cut.xml': unclosed('/a 2026-01', '/b'),
  });
  await site.store.commit({ ...(await site.scan()), ...fields }, {});
  return { site, file: await saveScan(site.store, site.id) };
}

/** All that is stored, without the ids, revisions and versions that a profile gives. */
async function dump(store: Store): Promise<unknown[]> {
  const database = await store.database();
  const local = ['scanId', 'rev', 'robotsRev', 'version', 'imported'];
  const text = (value: unknown): string =>
    JSON.stringify(value, (key, each) => (local.includes(key) ? undefined : each));
  const stores = await Promise.all(STORES.map((name) => database.getAll(name)));
  return stores.flatMap((values) => values.map(text).sort()).map((each) => JSON.parse(each));
}

async function edited(file: Blob, edit: (text: string) => string): Promise<Blob> {
  const text = gunzipSync(await bytesOf(file)).toString();
  expect(edit(text)).not.toBe(text);
  return blobOf(gzipSync(edit(text)));
}

test('another profile opens a scan whole, with fields that it does not know', async () => {
  const { site, file } = await scanned({ name: 'Before', pinned: true, ...{ later: [1] } });
  const other = newProfile();
  expect(await openScan(other, file)).toEqual({ kind: 'opened', scanId: 1 });
  const [copy, original] = [await dump(other), await dump(site.store)];
  expect(copy).toHaveLength(original.length);
  expect(copy).toEqual(expect.arrayContaining(original));
  expect(await (await plainList(other, 1)).text.text()).toBe(await (await plainList(site.store, 1)).text.text());
});

test('a copy in the same profile outlives its original', async () => {
  const { site, file } = await scanned();
  const urls = await site.list();
  expect(await openScan(site.store, file)).toEqual({ kind: 'opened', scanId: 2 });
  expect((await (await site.store.database()).getAllKeys('children')).length).toBe(2);
  await deleteScan(site.store, 1);
  expect(await site.list(2)).toEqual(urls);
  expect(await site.orphans()).toEqual([]);
});

test.each<Partial<Scan>>([
  { state: 'running' },
  { state: 'paused', halt: { kind: 'offline' } },
  { state: 'paused', halt: { kind: 'refusals', status: 429, retryAt: 1 } },
])('a scan that would go on by itself opens paused and without cookies: %j', async (fields) => {
  const { file } = await scanned({ ...fields, cookies: true, watched: true, startedAt: 1234 });
  const other = newProfile();
  await openScan(other, file);
  const scan = await other.scan(1);
  expect(scan).toMatchObject({
    state: 'paused',
    halt: { kind: 'user' },
    imported: true,
    cookies: false,
    startedAt: 1234,
  });
  expect([scan?.watched, scan?.pinned]).toEqual([undefined, undefined]);
});

test('a scan saved in the middle of a file keeps its rows, and can be continued', async () => {
  const site = new Harness(shop(1));
  site.newWorker(({ files }) => (files?.some(({ content }) => content?.entries) ? 'die' : undefined));
  await site.scan();
  site.newWorker();
  await openScan(site.store, await saveScan(site.store, 1));
  site.id = 2;
  expect([await site.list(), (await site.statuses())['/0.xml']]).toEqual([['/p0'], 'queued']);
  expect((await site.command({ kind: 'continue' })).state).toBe('complete');
  expect([await site.list(), await site.orphans()]).toEqual([['/p0'], []]);
});

test('a scan of local files with many chunks opens with every URL', async () => {
  const [store, other] = [newProfile(), newProfile()];
  const paths = Array.from({ length: 30_000 }, (_, at) => `/ü/${at}`);
  const id = await scanLocalFiles(store, [new File([urlset(...paths)], 'mine.xml')]);
  await openScan(other, await saveScan(store, id));
  const urls = (await (await plainList(other, 1)).text.text()).trim().split('\n');
  expect(urls).toEqual(paths.map((path) => SITE + encodeURI(path)));
});

test('a file that is cut anywhere, or has any byte of its data flipped, changes nothing', async () => {
  const bytes = await bytesOf((await scanned()).file);
  const other = newProfile();
  const kinds = new Set<string>();
  for (let at = bytes.indexOf(0, 10) + 1; at < bytes.length; at++) {
    const flipped = bytes.map((byte, index) => (index === at ? byte ^ 0xff : byte));
    for (const each of [bytes.subarray(0, at), flipped]) kinds.add((await openScan(other, blobOf(each))).kind);
  }
  expect([...kinds]).toEqual(['damaged']);
  expect(await dump(other)).toEqual([]);
});

const oneLineLess = (text: string): string => text.replace(/(?<="lines":)\d+/, (lines) => `${Number(lines) - 1}`);

test.each<[string, (text: string) => string]>([
  ['a missing chunk', (text) => oneLineLess(text.replace(/\{"type":"chunk".*\n/, ''))],
  ['a missing file record', (text) => oneLineLess(text.replace(/\{"type":"file".*\n/, ''))],
  ['a missing robots.txt record', (text) => text.replace(/\{"type":"robots".*\n/, '')],
  ['no end', (text) => text.replace(/\{"type":"end".*\n/, '')],
  ['a short column', (text) => text.replace(/"flags":\[\d+,?/, '"flags":[')],
  ['an unknown status', (text) => text.replace('"kind":"read"', '"kind":"new"')],
  ['an entry that is no web address', (text) => text.replace('"urls":"https:', '"urls":"about:')],
  ['a sitemap that is no web address', (text) => text.replace(`"url":"${SITE}/index.xml"`, '"url":"about:blank"')],
  ['unreadable details', (text) => text.replace('"markup":"', '"details":"[","markup":"')],
])('a file with %s is damaged', async (_name, edit) => {
  const other = newProfile();
  expect(await openScan(other, await edited((await scanned()).file, edit))).toEqual({ kind: 'damaged' });
  expect(await dump(other)).toEqual([]);
});

test('a file from a later release says so', async () => {
  const file = await edited((await scanned()).file, (text) =>
    text.replace(`"version":${SAVED_VERSION},`, `"version":${SAVED_VERSION + 1},`),
  );
  expect(await openScan(newProfile(), file)).toEqual({ kind: 'newer-version' });
});

test('sitemaps and empty files are no saved scans', async () => {
  for (const bytes of ['', urlset('/a'), gzipSync(urlset('/a'))]) {
    expect(await isSavedScan(blobOf(bytes))).toBe(false);
    expect(await openScan(newProfile(), blobOf(bytes))).toEqual({ kind: 'not-saved-scan' });
  }
});

test('a disk that fills up leaves nothing of the scan behind', async () => {
  const { file } = await scanned();
  const other = newProfile();
  const commit = other.commit.bind(other);
  vi.spyOn(other, 'commit').mockImplementation((scan, change) =>
    change.robots ? Promise.reject(new DOMException('Full', 'QuotaExceededError')) : commit(scan, change),
  );
  await expect(openScan(other, file)).rejects.toThrow('Full');
  expect(await dump(other)).toEqual([]);
});
