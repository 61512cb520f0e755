import { expect, test } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { loadWatches, saveWatch, scansOfWatches } from '@/lib/sites/records';
import { allNews, hasUnseenFailure, type Watch, type WatchScope } from '@/lib/sites/watch';
import { Watcher } from '@/lib/sites/watcher';
import { clearOldScans } from '@/lib/store/clean-up';
import { Harness, page } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { shop, urlset } from '../scan/samples';

/** A weekly watch whose baseline, scan 1, has /p0 and /p1. */
async function watched(routes = shop(2), scope: WatchScope = {}) {
  const site = new Harness(routes);
  const notified: Watch[] = [];
  const watcher = new Watcher(site.store, {
    startScan: ({ target }) => site.runner.start(target, { budget: 'full', watched: true }),
    sync: async () => undefined,
    notify: async (watch) => void notified.push(watch),
  });
  await watcher.watch([(await site.scan()).id], 'weekly', scope);
  const stored = async (): Promise<Watch | undefined> => (await loadWatches(site.store))[0];
  /** Without paths, the second file fails. */
  const run = async (...paths: string[]): Promise<Watch | undefined> => {
    site.network.routes['/1.xml'] = paths.length ? urlset(...paths) : { status: 404 };
    await watcher.run(SITE);
    await site.settle();
    await watcher.resume();
    return stored();
  };
  return { site, watcher, notified, stored, run };
}

test('a run that finds nothing new moves the baseline on and tells nobody', async () => {
  const { run, notified } = await watched();
  const nextRunAt = Date.now() + 7 * DAY;
  const watch = await run('/p1');
  expect(watch).toMatchObject({ baselineId: 2, nextRunAt, lastRun: { state: 'complete' } });
  expect([watch?.news, notified]).toEqual([undefined, []]);
});

test('changes add up until the user has looked at them', async () => {
  const { run, watcher, stored } = await watched();
  await run('/p1', '/a');
  expect((await run('/p1', '/a', '/b'))?.news).toMatchObject({ scanId: 3, againstId: 1, counts: { added: 2 } });
  await watcher.seen(3, false);
  expect((await stored())?.news?.scanId).toBe(3);
  await watcher.seen(3, true);
  expect((await run('/a', '/b'))?.news).toMatchObject({ againstId: 3, counts: { added: 0, removed: 1 } });
});

test('a failed run says so, and the next one compares with the last good scan', async () => {
  const { run, notified } = await watched();
  expect(await run()).toMatchObject({ baselineId: 1, lastRun: { state: 'partial' } });
  expect((await run('/a'))?.news).toMatchObject({ againstId: 1, counts: { added: 1, removed: 1, unknown: 0 } });
  expect(notified.map(hasUnseenFailure)).toEqual([true, false]);
});

test('a sitemap that is dead in the baseline too fails no run, and hides no change', async () => {
  const { site, run, notified } = await watched({ ...shop(2), '/0.xml': { status: 404 } });
  expect(await run('/p1')).toMatchObject({ baselineId: 2, lastRun: { state: 'complete' } });
  expect((await run('/a', '/b'))?.news).toMatchObject({ againstId: 2, counts: { added: 2, removed: 1, unknown: 0 } });
  site.network.routes['/0.xml'] = { status: 500 };
  expect(await run('/a')).toMatchObject({ baselineId: 3, lastRun: { state: 'partial' } });
  expect(notified.map(hasUnseenFailure)).toEqual([false, true]);
});

test('a toolbar click does not show a scan that a watch has outdated', async () => {
  const { site, run } = await watched();
  expect(await site.runner.open(page(), { budget: 'popup' })).toBe(1);
  await run('/a');
  expect(await site.runner.open(page(), { budget: 'popup' })).toBe(3);
  await site.settle();
});

test('an alarm during a run starts no second scan', async () => {
  const { site, watcher } = await watched();
  await Promise.all([watcher.run(SITE), watcher.run(SITE)]);
  await site.settle();
  expect(await site.store.scans()).toHaveLength(2);
});

test('with no room at all, the baseline, a pinned scan and the two newest stay', async () => {
  const { site } = await watched();
  for (let more = 0; more < 4; more++) await site.scan();
  await site.runner.command(3, { kind: 'label', pinned: true });
  const needed = await scansOfWatches(site.store);
  await clearOldScans(site.store, ({ id }) => needed.includes(id), 0);
  expect((await site.store.scans()).map(({ id }) => id)).toEqual([5, 4, 3, 1]);
  expect(await site.list(1)).toEqual(['/p0', '/p1']);
});

test('the baseline and a pinned scan outlast twenty newer scans', async () => {
  const { site } = await watched();
  await site.scan();
  await site.command({ kind: 'label', pinned: true });
  for (let more = 0; more < 22; more++) await site.scan();
  expect((await site.store.scans()).map(({ id }) => id).slice(19)).toEqual([5, 2, 1]);
});

test('after the user deletes the baseline, the next run becomes the baseline', async () => {
  const { site, run } = await watched();
  await site.scan();
  await site.runner.remove(1);
  expect(await run('/a')).toMatchObject({ baselineId: 3, lastRun: { state: 'complete' } });
});

test('a sitemap that dies is reported once, and one click accepts that', async () => {
  const { site, run, watcher, stored, notified } = await watched();
  await run();
  await watcher.seen(2, false);
  expect(await run()).toMatchObject({ baselineId: 1, lastRun: { scanId: 3, seen: true, acceptable: true } });
  expect(notified).toHaveLength(1);
  await watcher.accept(SITE);
  expect(await stored()).toMatchObject({ baselineId: 3, news: undefined, lastRun: { state: 'complete' } });
  site.network.routes['/0.xml'] = urlset('/a');
  expect((await run())?.news?.counts).toMatchObject({ added: 1, removed: 1 });
});

test('a run that only looked in fewer places is neither news nor the baseline', async () => {
  const { site, run } = await watched({ ...shop(2), '/sitemap.xml': urlset('/p0') });
  site.network.routes['/robots.txt'] = { status: 403 };
  const watch = await run('/p1');
  expect(watch).toMatchObject({ baselineId: 1, lastRun: { state: 'partial', blindSpot: { kind: 'unlearnt' } } });
  expect(watch?.news).toBeUndefined();
});

test('a run with a file that is down cannot be accepted', async () => {
  const { site, run, watcher, stored } = await watched();
  site.network.routes['/0.xml'] = { status: 500 };
  await run('/p1');
  await watcher.accept(SITE);
  expect((await stored())?.baselineId).toBe(1);
});

test('a watch counts only what passes its filter, and can ignore new dates', async () => {
  const { run, watcher, stored, notified } = await watched(shop(2), { filter: { text: '/p\\d/' }, ignoresDates: true });
  expect((await run('/p1 2026-01-01', '/blog'))?.news).toBeUndefined();
  expect((await run('/p1 2026-02-01', '/p2', '/more'))?.news?.counts).toMatchObject({
    added: 1,
    removed: 0,
    changed: 0,
  });
  expect(notified).toHaveLength(1);
  await watcher.watch([3], 'weekly', { filter: undefined, ignoresDates: false });
  expect((await stored())?.news?.counts).toMatchObject({ added: 2, removed: 1, changed: 1 });
});

test('of many watches that are due together, only a few run', async () => {
  const { site, watcher, stored } = await watched();
  const watch = (await stored()) as Watch;
  const origins = Array.from({ length: 9 }, (_, at) => `https://site${at}.example`);
  for (const origin of origins) {
    site.network.routes[`${origin}/robots.txt`] = { delayMs: 5000 };
    await saveWatch(site.store, origin, { ...watch, origin, target: page(origin) });
  }
  for (const origin of origins) await watcher.run(origin, 'alarm');
  expect((await loadWatches(site.store)).filter(({ runningId }) => runningId)).toHaveLength(4);
  await site.settle();
});

test('a drop that the user has not seen outlasts giving up a sitemap', async () => {
  const { site, run, watcher, stored } = await watched();
  await run('/a');
  site.network.routes['/0.xml'] = urlset('/p0', '/b');
  await run();
  await watcher.accept(SITE);
  const told = async () => allNews((await stored()) as Watch).map(({ counts }) => [counts.added, counts.removed]);
  expect(await told()).toEqual([
    [1, 1],
    [1, 0],
  ]);
  await watcher.seen(2, true);
  expect(await told()).toEqual([[1, 0]]);
});
