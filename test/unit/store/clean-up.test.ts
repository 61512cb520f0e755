import { expect, test } from 'vitest';
import { clearOldScans, usedBytes } from '@/lib/store/clean-up';
import { Harness } from '../scan/harness';
import { shop } from '../scan/samples';

const storedIds = async ({ store }: Harness): Promise<number[]> => (await store.scans()).map(({ id }) => id);

test('the oldest scans go until the rest fit the budget, but not one that is open', async () => {
  const site = new Harness(shop(2));
  const { storedBytes } = await site.scan();
  for (let more = 0; more < 4; more++) await site.scan();
  await clearOldScans(site.store, ({ id }) => id === 1, storedBytes * 3);
  expect(await storedIds(site)).toEqual([5, 4, 1]);
  expect(await usedBytes(site.store)).toBe(storedBytes * 3);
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
