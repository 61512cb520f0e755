// The files in versions/ come from test/tools/dump-database.mjs.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { ListService } from '@/lib/app/list/list-service';
import { EMPTY_QUERY } from '@/lib/model/query';
import { CheckedPages } from '@/lib/pages/checked-pages';
import { plainList } from '@/lib/rows/counter';
import { openBackup } from '@/lib/sites/backup';
import { BACKUP_VERSION } from '@/lib/sites/backup-format';
import { newsSince } from '@/lib/sites/news';
import { entriesSince, listedSites } from '@/lib/sites/records';
import { Tracker } from '@/lib/sites/tracker';
import { deleteScan } from '@/lib/store/clean-up';
import { checkRuns, loadCheck, loadQueue } from '@/lib/store/page-checks';
import { SAVED_VERSION } from '@/lib/store/saved-scan/format';
import { openScan } from '@/lib/store/saved-scan/open';
import { saveScan } from '@/lib/store/saved-scan/save';
import { FORMAT_VERSION } from '@/lib/store/schema';
import { Store } from '@/lib/store/store';
import { loadText } from '@/lib/store/texts';
import { dumpDatabase, restoreDatabase } from '../../support/database-dump';
import { waitUntil } from '../../support/wait';
import { SITE, short } from '../scan/mock-network';

const TARGET = { kind: 'site', url: `${SITE}/`, isSitemap: false, links: [] };

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);
const sample = (name: string): Buffer => readFileSync(new URL(`versions/${name}`, import.meta.url));
const blobOf = (bytes: Uint8Array): Blob => new Blob([Buffer.from(bytes)]);
const newProfile = (): Store => new Store(crypto.randomUUID());

async function restored(version: number, name = crypto.randomUUID()): Promise<Store> {
  await restoreDatabase(name, sample(`database-${version}.dump`).toString());
  return new Store(name);
}

async function list(store: Store, scanId: number): Promise<string[]> {
  return (await (await plainList(store, scanId)).text.text()).split('\n').filter(Boolean).map(short);
}

async function expectSecondScan(store: Store, scanId: number): Promise<void> {
  expect(await list(store, scanId)).toEqual(['/oak', '/new']);
  const service = new ListService(store, scanId, () => undefined);
  const refresh = () => service.refresh({ query: { ...EMPTY_QUERY, show: 'all' }, pageUrl: '', stopped: false });
  await waitUntil('all rows', refresh, (snapshot) => snapshot?.caughtUp);
  const csv = await (await service.write('csv')).text.text();
  // From version 3 on, a last column holds the day on which the sample was written.
  const older = csv.includes(',read_on') ? csv.replace(/,[^,]*\r\n/g, '\r\n') : csv;
  expect(older.replaceAll(SITE, '').trim().split('\r\n')).toEqual([
    'url,lastmod,lastmod_raw,source,robots,changefreq,priority,check,status,final_url,noindex,canonical,title,image,language,section,rule,description,checked_as',
    '/oak,2026-03-01T09:00:00Z,2026-03-01T10:00:00+01:00,/rich.xml,allowed,daily,0.5,redirected,301 > 200,/elm,yes,,,/oak.png,,,,,',
    '/private,,,/rich.xml,blocked,,,disallowed,,,,,,,,,Disallow: /private,,',
    '/new,2026-02-03,2026-02-03,/news.xml,allowed,,,gone,404,/new,no,,,,,,,,',
  ]);
  expect((await service.details(service.rowIds(0, 1)[0] ?? -1))?.details).toEqual({
    alternates: [{ lang: 'de', url: `${SITE}/größe` }],
    images: [{ loc: `${SITE}/oak.png` }],
  });
  expect((await loadQueue(store, scanId)).map(short)).toEqual(['/oak', '/private', '/new']);
}

test.each(upTo(FORMAT_VERSION))('a database of version %i opens with all that it held', async (version) => {
  const store = await restored(version);
  expect(await list(store, 1)).toEqual(['/oak', '/old']);
  expect(await listedSites(store)).toMatchObject([
    {
      origin: SITE,
      target: TARGET,
      watch: { interval: 'weekly', nextRunAt: Date.UTC(2027, 0) },
      journal: { scanId: 2, isBaseline: true },
    },
  ]);
  expect(await store.site(SITE)).toEqual({ origin: SITE, own: true, query: { text: '-private', hideGone: true } });
  expect(await store.settings()).toEqual({ gentle: true, keepText: true, archiveEndpoint: 'https://cdx.example/' });
  // The second scan shares a file with the first, and must outlive it.
  const shared = (await store.records(2))?.files.filter(({ unchanged }) => unchanged);
  expect(shared?.map(({ url }) => short(url))).toEqual(['/rich.xml']);
  await deleteScan(store, 1);
  await expectSecondScan(store, 2);
});

test.each(upTo(FORMAT_VERSION))('version %i ends up with the stores and indexes of a new database', async (version) => {
  const [old, fresh] = [crypto.randomUUID(), crypto.randomUUID()];
  await (await restored(version, old)).database();
  await new Store(fresh).database();
  const layout = async (name: string): Promise<unknown> =>
    JSON.parse(await dumpDatabase(name), (key, value) => (key === 'records' ? undefined : value));
  expect(await layout(old)).toEqual(await layout(fresh));
});

test.each(upTo(SAVED_VERSION))('a saved scan of version %i opens whole', async (version) => {
  const store = newProfile();
  expect(await openScan(store, blobOf(sample(`scan-${version}.lantern`)))).toEqual({ kind: 'opened', scanId: 1 });
  await expectSecondScan(store, 1);
});

test("version 3 brings a page's text, from a database and from a saved scan", async () => {
  const opened = newProfile();
  await openScan(opened, blobOf(sample('scan-3.lantern')));
  for (const [store, scanId] of [
    [await restored(3), 2],
    [opened, 1],
  ] as const) {
    const check = await loadCheck(store, scanId, `${SITE}/story`);
    expect(await loadText(store, check?.text?.id ?? '')).toBe('## Größe\n\nAn oak grows slowly.');
  }
});

async function unseenIn(store: Store): Promise<string[]> {
  const [site] = await listedSites(store);
  const { entries } = await entriesSince(store, site, site.seenAt);
  return entries.map(({ kind, url }) => `${kind} ${short(url)}`);
}

test('version 3 brings the log, from a database', async () => {
  expect(await unseenIn(await restored(3))).toEqual(['added /new', 'removed /old']);
});

test.each(upTo(BACKUP_VERSION))('a backup of version %i opens with its watch and its log', async (version) => {
  const store = newProfile();
  await openBackup(store, blobOf(sample(`sites-${version}.lantern-backup`)));
  expect(await listedSites(store)).toMatchObject([{ target: TARGET, watch: { interval: 'weekly' } }]);
  expect(await unseenIn(store)).toEqual(['added /new', 'removed /old']);
});

const FAR_AHEAD = Date.UTC(9000, 0);
const oldWatch = (fields = {}) => ({
  origin: SITE,
  target: TARGET,
  period: 'daily',
  baselineId: 2,
  nextRunAt: FAR_AHEAD,
  ...fields,
});
const oldTable = (change) => ({
  state: 'done',
  rows: [{ target: TARGET, scanId: 2, digest: { at: 0, state: 'complete', isWhole: true, change } }],
});
const NEWS = { news: { scanId: 2, againstId: 1 } };
const CHANGE = { added: 1, removed: 1 };

test.each([
  ['a watch with unseen news', oldWatch(NEWS), undefined, CHANGE],
  ['a watch whose news was seen', oldWatch(), undefined, {}],
  ['a table with changes', undefined, oldTable(CHANGE), CHANGE],
  ['a table without changes', undefined, oldTable(undefined), {}],
  ['a site that is in the table and watched', oldWatch(NEWS), oldTable(CHANGE), CHANGE],
])('%s in format 2 opens as one row with just its unseen news', async (_, watch, table, news) => {
  const name = crypto.randomUUID();
  const store = await restored(2, name);
  const old = await openDB(name);
  await (watch ? old.put('watches', watch) : old.clear('watches'));
  if (table) await old.put('siteTables', table, 'last');
  old.close();
  const nothing = async () => undefined;
  const startScan = () => Promise.reject(new Error('No run is due'));
  const host = {
    startScan,
    stopScan: nothing,
    readPages: nothing,
    sync: nothing,
    notify: nothing,
    maybeYield: nothing,
  };
  await new Tracker(store, host).resume();
  const sites = await listedSites(store);
  expect(sites.map((site) => [site.origin, site.watch?.interval, site.figures?.list?.urls])).toEqual([
    [SITE, watch?.period, 2],
  ]);
  expect(newsSince(sites[0], sites[0].seenAt)).toEqual(news);
});

async function openEdited(store: Store, from: string, to: string): Promise<string> {
  const file = await saveScan(await restored(FORMAT_VERSION), 2);
  const text = gunzipSync(await file.arrayBuffer()).toString();
  expect(text).toContain(from);
  return (await openScan(store, blobOf(gzipSync(text.replace(from, to))))).kind;
}

test('a scan saved during its live check keeps the results, and the check opens paused', async () => {
  const store = newProfile();
  expect(await openEdited(store, '"state":"done"', '"state":"running"')).toBe('opened');
  await expectSecondScan(store, 1);
  const checks = new CheckedPages(store, 1);
  await checks.load();
  expect(checks.summary()).toMatchObject({ run: { state: 'paused', halt: { kind: 'user' } }, checked: 3, skipped: 1 });
});

test.each([
  ['"kind":"answered"', '"kind":"other"'],
  ['"queue":["https:', '"queue":["file:'],
  ['"done":3', '"done":4'],
])('a saved live check with %s changed to %s is damaged, and nothing is stored', async (from, to) => {
  const store = newProfile();
  expect(await openEdited(store, from, to)).toBe('damaged');
  expect([await store.scans(), await checkRuns(store)]).toEqual([[], []]);
});
