import 'fake-indexeddb/auto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { openBackup, saveBackup } from '@/lib/sites/backup';
import { newsSince } from '@/lib/sites/news';
import { entriesSince, siteRecords } from '@/lib/sites/records';
import { DEFAULT_WATCH } from '@/lib/sites/watch';
import { Store } from '@/lib/store/store';
import { entry, profileWith, SHOP } from './logs';

const empty = () => new Store(crypto.randomUUID());
const siteIn = (store) => siteRecords(store).get(SHOP);
const logOf = async (store) => (await entriesSince(store, await siteIn(store), 0)).entries;
const WATCH = { ...DEFAULT_WATCH, filter: { text: 'oak', folders: { '/p/': true } }, pages: 50, nextRunAt: 1 };
const LOG = [entry(1, 'added', 'oak'), entry(2, 'price', 'oak', { before: 10, after: 8, currency: 'EUR' })];

async function edited(from, to) {
  const file = await saveBackup(await profileWith(LOG, { watch: WATCH }));
  const text = gunzipSync(await file.arrayBuffer()).toString();
  expect(text).toContain(from);
  return new Blob([gzipSync(text.replace(from, to))]);
}

test('another profile gets the site, its watch, its own columns and its unseen news', async () => {
  const [from, to] = [await profileWith(LOG, { watch: WATCH, seenAt: DAY }), empty()];
  const columns = [{ name: 'price', selector: '.now', isPrice: true }];
  await from.updateSite(SHOP, { columns });
  expect(await openBackup(to, await saveBackup(from))).toEqual({ kind: 'opened', origins: [SHOP], entries: 2 });
  const site = await siteIn(to);
  expect(site).toMatchObject({ listed: true, watch: { ...WATCH, nextRunAt: expect.any(Number) } });
  expect(await logOf(to)).toEqual(LOG);
  expect(newsSince(site, site.seenAt)).toEqual({ cheaper: 1 });
  expect((await to.site(SHOP)).columns).toEqual(columns);
});

test('a file brings no scan id and no run, and its overdue watch is not due', async () => {
  const store = empty();
  const stray = '"queued":"click","run":{"scanId":1},"journal":{"scanId":1},"figures":{"scanId":1},"listed"';
  await openBackup(store, await edited('"listed"', stray));
  const site = await siteIn(store);
  expect(JSON.stringify(site)).not.toMatch(/scanId|queued/);
  expect(site.watch.nextRunAt).toBeGreaterThan(Date.now() + 6 * DAY);
});

test('opening a backup again, or twice at once, or in its own profile, doubles nothing', async () => {
  const [from, to] = [await profileWith([...LOG, entry(3, 'edited', 'oak')]), empty()];
  const file = await saveBackup(from);
  await Promise.all([openBackup(to, file), openBackup(to, file)]);
  for (const store of [from, to]) {
    expect(await openBackup(store, file)).toMatchObject({ entries: 0 });
    expect(await logOf(store)).toHaveLength(3);
  }
});

test('a change that two profiles found on different days is one, and one that happened again is two', async () => {
  const ours = await profileWith([entry(1, 'added', 'oak'), entry(9, 'removed', 'elm')], { seenAt: 9 * DAY });
  const theirs = await profileWith([entry(2, 'added', 'oak'), entry(3, 'removed', 'oak'), entry(4, 'back', 'oak')], {
    seenAt: 3 * DAY,
  });
  await openBackup(ours, await saveBackup(theirs));
  expect((await logOf(ours)).map(({ kind, at }) => `${kind} ${at / DAY}`)).toEqual([
    'added 1',
    'removed 3',
    'back 4',
    'removed 9',
  ]);
  expect((await siteIn(ours)).seenAt).toBe(4 * DAY - 1);
});

test("this profile's watch, baseline and columns stay", async () => {
  const own = { watch: { ...WATCH, interval: 'daily' }, journal: { scanId: 7, stamp: '', page: 1, isBaseline: true } };
  const [ours, theirs] = [await profileWith([], own), await profileWith(LOG, { watch: WATCH })];
  await ours.updateSite(SHOP, { columns: [{ name: 'Size', selector: '.a' }] });
  await theirs.updateSite(SHOP, { columns: ['size', 'Wood'].map((name) => ({ name, selector: '.b' })) });
  await openBackup(ours, await saveBackup(theirs));
  expect(await siteIn(ours)).toMatchObject(own);
  expect(await siteRecords(ours).log(SHOP, 0)).toEqual([]);
  expect((await ours.site(SHOP)).columns.map(({ name, selector }) => name + selector)).toEqual(['Size.a', 'Wood.b']);
});

test.each([
  ['"version":1', '"version":2', 'newer-version'],
  ['"kind":"price"', '"kind":"other"', 'damaged'],
  ['"sites":1', '"sites":2', 'damaged'],
  ['{"type":"end","sites":1}\n', '', 'damaged'],
  [`"url":"${SHOP}/"`, '"url":"https://other.example/"', 'damaged'],
  ['sitemap-lantern-sites', 'sitemap-lantern-scan', 'not-backup'],
])('a backup with %s changed to %s is refused as %s, and nothing is stored', async (from, to, kind) => {
  const store = empty();
  expect(await openBackup(store, await edited(from, to))).toEqual({ kind });
  expect(await siteRecords(store).all()).toEqual([]);
});

test('a backup that is cut short is damaged, and nothing is stored', async () => {
  const store = empty();
  const file = await saveBackup(await profileWith(LOG));
  expect(await openBackup(store, file.slice(0, file.size - 20))).toEqual({ kind: 'damaged' });
  expect(await siteRecords(store).all()).toEqual([]);
});
