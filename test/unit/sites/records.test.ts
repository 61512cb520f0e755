import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { newScan } from '@/lib/model/scan';
import { forgetSiteOf, siteRecords } from '@/lib/sites/records';
import { deleteScan } from '@/lib/store/clean-up';
import { entry, profileWith, SHOP, TARGET } from './logs';

const kept = async (store) => [(await siteRecords(store).all()).length, (await siteRecords(store).log(SHOP)).length];

test.each([
  ['is not in the table deletes its record and log', false, [0, 0]],
  ['is in the table keeps its record and log', true, [1, 1]],
])('deleting the last scan of a site that %s', async (_, listed, left) => {
  const store = await profileWith([entry(1, 'added', 'oak')], { listed });
  const after = [];
  for (const scan of [await store.addScan(newScan(TARGET, {})), await store.addScan(newScan(TARGET, {}))]) {
    await deleteScan(store, scan.id);
    await forgetSiteOf(store, scan);
    after.push(await kept(store));
  }
  expect(after).toEqual([[1, 1], left]);
});

test('deleting all data deletes the logs too', async () => {
  const store = await profileWith([entry(1, 'added', 'oak')]);
  await store.forgetSites();
  expect(await kept(store)).toEqual([0, 0]);
});
