import { expect, test } from 'vitest';
import { savePlan } from '@/lib/migration/stored-plan';
import { clearOldScans, diskUse } from '@/lib/store/clean-up';
import { urlset } from '../read/sitemap/read';
import { Harness, page } from '../scan/harness';
import { shop } from '../scan/samples';

const storedIds = async ({ store }: Harness): Promise<number[]> => (await store.scans()).map(({ id }) => id);

test('the oldest scans go until the rest fit the budget, but not one that is open', async () => {
  const site = new Harness(shop(2));
  const { storedBytes } = await site.scan();
  for (let more = 0; more < 4; more++) await site.scan();
  await clearOldScans(site.store, ({ id }) => id === 1, storedBytes * 3);
  expect(await storedIds(site)).toEqual([5, 4, 1]);
  expect((await diskUse(site.store)).bytes).toBe(storedBytes * 3);
  expect(await site.list(1)).toEqual(['/p0', '/p1']);
  expect(await site.orphans()).toEqual([]);
});

test('the newest scan and the one that it is compared with stay even over the budget', async () => {
  const site = new Harness(shop(1));
  await site.scan();
  await site.scan();
  await site.scan();
  await clearOldScans(site.store, () => false, 1);
  expect(await storedIds(site)).toEqual([3, 2]);
});

test('a site keeps its last twenty scans, and one that is open', async () => {
  const site = new Harness(shop(1));
  site.viewed.add(1);
  for (let scans = 0; scans < 23; scans++) await site.scan();
  expect((await storedIds(site)).slice(18)).toEqual([5, 4, 1]);
});

test('the budget counts what is on disk, not the raw bytes', async () => {
  const site = new Harness(shop(2));
  const { storedBytes } = await site.scan();
  for (let more = 0; more < 4; more++) await site.scan();
  site.store.onDisk = storedBytes / 2;
  await clearOldScans(site.store, () => false, storedBytes);
  expect(await storedIds(site)).toEqual([5, 4, 3, 2, 1]);
});

test("a site's last scan and a named one stay over any budget", async () => {
  const site = new Harness({ ...shop(1), 'https://other.example/sitemap.xml': urlset('https://other.example/a') });
  await site.scan();
  await site.command({ kind: 'label', name: 'Before the move' });
  await site.scan();
  await site.scan();
  await site.scan(page('https://other.example/'));
  await clearOldScans(site.store, () => false, 1);
  expect(await storedIds(site)).toEqual([4, 3, 1]);
});

test('the scan from before a relaunch stays while a redirect map uses it', async () => {
  const site = new Harness(shop(1));
  const { origin } = await site.scan();
  for (let more = 0; more < 4; more++) await site.scan();
  await savePlan(site.store, [origin, origin], { scans: { old: 1, fresh: 2 } });
  await clearOldScans(site.store, () => false, 1);
  expect(await storedIds(site)).toEqual([5, 4, 2, 1]);
});
