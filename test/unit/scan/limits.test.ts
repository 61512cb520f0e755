import { expect, test, vi } from 'vitest';
import { Harness, page } from './harness';
import { declares, index, shop, urlset } from './samples';

vi.mock('@/lib/model/limits', async (original) => {
  const limits = await original<typeof import('@/lib/model/limits')>();
  const BUDGETS = { ...limits.BUDGETS, popup: { files: 10, urls: 20 }, panel: { files: 15, urls: 40 } };
  return { ...limits, BUDGETS, MAX_SCAN_FILES: 25, MAX_SCAN_URLS: 50 };
});

const pages = (count: number): string => urlset(...Array.from({ length: count }, (_, at) => `/many/${at}`));

test('the popup and the panel each pause at their number of files', async () => {
  const site = new Harness(shop(20));
  expect(await site.scan(page(), { budget: 'popup' })).toMatchObject({ state: 'paused', halt: { kind: 'budget' } });
  expect(await site.list()).toHaveLength(9);
  expect((await site.command({ kind: 'show' })).state).toBe('paused');
  expect(await site.list()).toHaveLength(14);
  expect((await site.command({ kind: 'continue' })).state).toBe('complete');
  expect(await site.list()).toHaveLength(20);
});

test('the popup pauses at its number of URLs', async () => {
  const site = new Harness({ ...shop(5), '/0.xml': pages(20), '/1.xml': { body: urlset('/p1'), delayMs: 100 } });
  expect((await site.scan(page(), { budget: 'popup' })).halt).toEqual({ kind: 'budget' });
  // The files under way are finished.
  expect(await site.list()).toHaveLength(22);
});

test('an endless chain of indexes ends five deep', async () => {
  const chain = Array.from({ length: 9 }, (_, at) => [`/i${at}.xml`, index(`/i${at + 1}.xml`)]);
  const site = new Harness({ '/robots.txt': declares('/i0.xml'), ...Object.fromEntries(chain) });
  expect((await site.scan()).state).toBe('partial');
  expect(await site.statuses()).toMatchObject({ '/i5.xml': 'read', '/i6.xml': 'limit depth' });
});

test('an index with too many files is cut, and the rest is kept', async () => {
  const site = new Harness(shop(40));
  expect((await site.scan()).state).toBe('partial');
  expect((await site.statuses())['/index.xml']).toBe('cut scan-files');
  expect(await site.list()).toHaveLength(24);
});

test('a site with too many URLs fills the list and names the limit', async () => {
  const site = new Harness({ ...shop(4), '/0.xml': pages(60), '/1.xml': { body: urlset('/p1'), delayMs: 100 } });
  expect((await site.scan()).state).toBe('partial');
  expect(await site.statuses()).toMatchObject({ '/0.xml': 'cut scan-urls', '/3.xml': 'limit scan-urls' });
  expect(await site.list()).toHaveLength(50);
});

test('lifting the day limit on a full list makes the scan partial', async () => {
  const site = new Harness({ ...shop(2), '/index.xml': index('/0.xml', '/1.xml 2020-01-01'), '/0.xml': pages(50) });
  expect((await site.scan(page(), { days: 7 })).state).toBe('complete');
  expect((await site.command({ kind: 'show' })).state).toBe('partial');
});

test('plain entries and those after them keep their order, up to the limit', async () => {
  const paths = Array.from({ length: 60 }, (_, at) => `/many/${at}`);
  const mixed = urlset(...paths).replace('/many/30</loc>', '/many/30</loc><other/>');
  const site = new Harness({ ...shop(1), '/0.xml': mixed });
  await site.scan();
  expect(await site.list()).toEqual(paths.slice(0, 50));
});
