import { expect, test } from 'vitest';
import { Harness, page } from './harness';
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
