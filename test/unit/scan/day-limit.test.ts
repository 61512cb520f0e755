import { expect, test, vi } from 'vitest';
import { DAY } from '@/lib/model/limits';
import { Harness, NOW, page } from './harness';
import type { Routes } from './mock-network';
import { index, shop, urlset } from './samples';

const dated = (): Routes => ({ ...shop(3), '/index.xml': index('/0.xml 2026-06-14', '/1.xml 2025-01-01', '/2.xml') });

test('skips files older than the day limit, and reads them once it is lifted', async () => {
  const site = new Harness(dated());
  expect((await site.scan(page(), { days: 7 })).state).toBe('complete');
  expect(site.network.requested).not.toContain('/1.xml');
  expect((await site.statuses())['/1.xml']).toBe('skipped');
  await site.command({ kind: 'show' });
  expect(await site.list()).toEqual(['/p0', '/p1', '/p2']);
});

test('skips nothing, now or later, on a site whose index lags behind its entries', async () => {
  const site = new Harness({
    ...dated(),
    '/index.xml': index('/0.xml 2026-06-10', '/1.xml 2025-01-01'),
    '/0.xml': urlset('/p0 2026-06-14'),
  });
  await site.scan(page(), { days: 7 });
  expect(await site.list()).toEqual(['/p0', '/p1']);
  site.network.routes['/0.xml'] = urlset('/p0');
  await site.scan(page(), { days: 7 });
  expect(await site.list()).toEqual(['/p0', '/p1']);
});

test('reads a file that is listed with an old and a new date', async () => {
  const site = new Harness({ ...shop(1), '/index.xml': index('/0.xml 2025-01-01', '/0.xml 2026-06-14') });
  await site.scan(page(), { days: 7 });
  expect(await site.list()).toEqual(['/p0']);
});

test.each([
  ['a day limit', dated(), { days: 7 }],
  ["the popup's budget", shop(20), { budget: 'popup' }],
] as const)('looking at a scan that %s held back reads on only within a day', async (_, routes, options) => {
  const readsOnAfter = async (ms: number): Promise<boolean> => {
    const site = new Harness(routes);
    await site.scan(page(), options);
    const [list, requests] = [await site.list(), site.network.requested.length];
    vi.setSystemTime(NOW + ms);
    await site.command({ kind: 'show' });
    return (await site.list()).length > list.length || site.network.requested.length > requests;
  };
  expect(await readsOnAfter(DAY / 2)).toBe(true);
  expect(await readsOnAfter(2 * DAY)).toBe(false);
});
