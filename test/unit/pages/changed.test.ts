import { expect, test, vi } from 'vitest';
import { EXACT } from '@/lib/compare/request';
import { countsAs } from '@/lib/model/change';
import { textPrint } from '@/lib/pages/text-print';
import { listService } from '../app/listing';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { check } from './checking';

const PATHS = Array.from({ length: 30 }, (_, n) => `/p${n}`);
const product = (price, stock = 'in stock') => ({
  headers: { 'content-type': 'text/html' },
  body: `<meta property="og:type" content="product"><meta property="product:price:amount" content="${price}"><meta property="product:price:currency" content="EUR"><meta property="product:availability" content="${stock}"><h1>Oar</h1>`,
});
const sitemap = (dates) =>
  `<urlset>${Object.entries(dates)
    .map(([path, date]) => `<url><loc>${SITE}${path}</loc>${date ? `<lastmod>${date}</lastmod>` : ''}</url>`)
    .join('')}</urlset>`;
const OLD_DATES = Object.fromEntries(PATHS.map((path, n) => [path, `2026-01-${String(n + 1).padStart(2, '0')}`]));

async function readShop(dates = OLD_DATES) {
  const site = new Harness({
    '/sitemap.xml': sitemap(dates),
    ...Object.fromEntries(PATHS.map((path) => [path, product(10)])),
  });
  await site.scan();
  await check(site, PATHS);
  return site;
}

/** Rescans with these routes, and checks what changed. */
async function nextWeek(site, routes) {
  const comparison = { against: { kind: 'scan', scanId: site.id }, swapped: false, matching: EXACT };
  vi.setSystemTime(Date.now() + 7 * 86_400_000);
  Object.assign(site.network.routes, routes);
  await site.scan();
  const list = listService(site);
  await list.show({}, { comparison });
  const plan = await list.service.queueCheck({ kind: 'changed' });
  site.network.sent = [];
  const { run } = await check(site, undefined, 'start', { kind: 'changed', plan });
  const { comparison: result } = await list.show({}, { comparison });
  return { ...list, run, pages: result.pages, asked: site.network.requested.filter((url) => /^\/(p|new)/.test(url)) };
}

test('reads the new, redated and dropped pages and three more, and keeps the others', async () => {
  const site = await readShop();
  const { '/p29': _dropped, ...stayed } = OLD_DATES;
  const { asked, pages, run, text } = await nextWeek(site, {
    '/sitemap.xml': sitemap({
      ...stayed,
      '/p20': '2026-06-20',
      '/p21': '2026-06-20',
      '/p22': '2026-06-20',
      '/new': '',
    }),
    '/p20': product(8),
    '/p21': product(10, 'out of stock'),
    '/new': product(5),
  });
  expect(asked.slice(0, 5).sort()).toEqual(['/new', '/p20', '/p21', '/p22', '/p29']);
  expect([asked.length, run.plan.spared, pages]).toEqual([
    8,
    23,
    { price: 1, stock: 1, edited: 0, gone: 0, redirected: 0, back: 0 },
  ]);
  expect(JSON.parse((await text('jsonl')).split('\n')[0])).toMatchObject({ url: '/p20', page_change: 'price' });
});

test('a price in another currency is shown with both prices, and is neither cheaper nor dearer', async () => {
  const { pages, service } = await nextWeek(await readShop(), {
    '/sitemap.xml': sitemap({ ...OLD_DATES, '/p20': '2026-06-20' }),
    '/p20': { ...product(8), body: product(8).body.replace('EUR', 'USD') },
  });
  expect(pages).toMatchObject({ price: 0, edited: 1 });
  expect((await service.rows(0, 1, false))[0].change.page).toEqual({ currency: { before: '10 EUR', after: '8 USD' } });
});

test('a text that shows a new price or stock is not counted as edited too', () => {
  const edited = { before: 'a', after: 'b' };
  const others = [{}, { price: { before: 2, after: 1 } }, { stock: { before: 'in-stock', after: 'back-order' } }];
  expect(others.map((other) => countsAs({ edited, ...other }, 'edited'))).toEqual([true, false, false]);
});

test('a page that changed under its old date has all pages asked for', async () => {
  const { asked, pages, run } = await nextWeek(
    await readShop(),
    Object.fromEntries(PATHS.map((path) => [path, product(12)])),
  );
  expect([asked.length, run.plan.doubt, pages.price]).toEqual([30, 'lying', 30]);
});

test('without dates all pages are asked for', async () => {
  const { asked, run } = await nextWeek(await readShop(Object.fromEntries(PATHS.map((path) => [path, '']))), {});
  expect([asked.length, run.plan.doubt]).toEqual([30, 'missing']);
});

test('a failed reading is no change, and the next good one is compared with the last good one', async () => {
  const site = await readShop();
  const failed = await nextWeek(site, {
    '/sitemap.xml': sitemap({ ...OLD_DATES, '/p9': '2026-06-20' }),
    '/p9': { status: 500 },
  });
  expect(failed.pages.price).toBe(0);
  expect((await nextWeek(site, { '/p9': product(7) })).pages.price).toBe(1);
});

test('a rebuild that renews a date line and the names of images edits nothing', () => {
  const text = (day, hash, opening) =>
    `# Fair\n\n![Map](/map.${hash}.png)\n\nThe fair opens on ${opening}.\n\nLast updated on ${day}`;
  expect(textPrint(text('May 3, 2026', 'a1', '1 June 2026'))).toBe(textPrint(text('May 9, 2026', 'b2', '1 June 2026')));
  expect(textPrint(text('May 3, 2026', 'a1', '1 June 2026'))).not.toBe(
    textPrint(text('May 3, 2026', 'a1', '2 June 2026')),
  );
});

test("a page that only gains a slash keeps its price, and a product never gets its successor's", async () => {
  const { pages } = await nextWeek(await readShop(), {
    '/sitemap.xml': sitemap({ ...OLD_DATES, '/p20': '2026-06-20', '/p21': '2026-06-20' }),
    '/p20': { redirect: '/p20/' },
    '/p20/': product(8),
    '/p21': { redirect: '/successor' },
    '/successor': product(30),
  });
  expect(pages.price).toBe(1);
});
