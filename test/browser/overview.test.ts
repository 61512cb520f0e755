import { readSheet } from 'read-excel-file/universal';
import { expect } from 'vitest';
import { serveShop } from '../demo/shop';
import { expectAccessible } from '../support/accessible';
import { rescan } from '../support/comparing';
import { downloaded, exported } from '../support/disk';
import { test } from '../support/fixtures';
import { serveParts, sitemapIndex, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';

const press = (view: View, id: string, more: string): Promise<void> =>
  view.page.locator(`${testId(id)}[${more}]`).click();

test('the popup copies one section, in all of its languages', async ({ lantern, site }) => {
  const urls = serveShop(site);
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('complete');
  await expect.poll(() => popup.texts('section')).toEqual(['products 4,800', 'blog 40', 'collections 30']);
  const text = await popup.copiedBy(() => popup.click('copy-section'));
  expect(text.trim().split('\n').sort()).toEqual(urls.filter((url) => url.includes('/products/')).sort());
});

test("three clicks give one language's products, which leave as a workbook and in batches", async ({
  lantern,
  site,
}) => {
  const german = serveShop(site).filter((url) => url.includes('/de/'));
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  expect(await panel.text('row')).toMatch(/^Harbour Oak Lantern \/products\/harbour-oak-lantern /);
  await panel.click('view-overview');
  await press(panel, 'language', 'data-value="de"');
  await press(panel, 'section', 'data-name="products"');
  await panel.reaches('complete', german.length);
  expect(await panel.copy()).toEqual(german);
  await expect
    .poll(() => panel.texts('crawler'))
    .toEqual(expect.arrayContaining(['Googlebot all', 'CCBot none · line 7']));
  await panel.click('ask-llms');
  await expect.poll(() => panel.text('llms')).toBe('llms.txt The site has none');
  await expectAccessible(panel, 'overview');

  const { name, bytes } = await downloaded(lantern, () => panel.pick('export', 'export-xlsx'));
  expect([name.slice(-5), (await readSheet(new Blob([new Uint8Array(bytes)]))).length]).toEqual([
    '.xlsx',
    german.length + 1,
  ]);
  await panel.pick('export', 'copy-in-batches');
  await panel.fill('batch-size', '1000');
  await panel.copiedBy(() => panel.click('copy-batch'));
  await expect.poll(() => panel.text('copy-batch')).toBe('Copy 1,001–1,600 of 1,600');
  expect(await panel.copiedBy(() => panel.click('copy-batch'))).toBe(`${german.slice(1000).join('\n')}\n`);
  expect(site.requests.filter(({ path }) => path.startsWith('/images/')).length).toBeLessThan(10);
  await expectAccessible(panel, 'treemap', 1280);
});

test('the keys select as in any list, and the list keeps its place', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 1, 500);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 500);
  const { keyboard } = panel.page;
  const selected = () => panel.texts('copy-selected');
  await panel.click('row-select');
  await keyboard.press('ArrowDown');
  await keyboard.press('Space');
  await expect.poll(selected).toEqual(['Copy 2 selected']);
  expect((await exported(lantern, panel, 'txt')).text).toBe(`${urls.slice(0, 2).join('\n')}\n`);
  await panel.page.focus(testId('list'));
  await keyboard.press('Escape');
  await expect.poll(selected).toEqual([]);
  await keyboard.down('Shift');
  for (const key of ['Down', 'Down', 'Down', 'Up', 'Up'] as const) await keyboard.press(`Arrow${key}`);
  await keyboard.up('Shift');
  await expect.poll(selected).toEqual(['Copy 2 selected']);
  await keyboard.down('Control');
  await keyboard.press('a');
  await keyboard.up('Control');
  await expect.poll(selected).toEqual(['Copy 500 selected']);
  await keyboard.press('End');
  await expect.poll(() => panel.texts('row')).toContain('/part-1/page-500');
  await panel.click('view-findings');
  await panel.click('view-urls');
  await expect.poll(() => panel.texts('row')).toContain('/part-1/page-500');
  await panel.fill('days', '-3');
  expect(await panel.text('days-problem')).toContain('Enter a number of days');
});

test('a remembered file that the site has renamed is dropped, with a note', async ({ lantern, site }) => {
  const publish = (name: string): void =>
    site.serve({
      '/sitemap.xml': sitemapIndex([site.url(name), site.url('/b.xml')]),
      [name]: urlset([site.url('/a')]),
      '/b.xml': urlset([site.url('/b')]),
    });
  publish('/a.xml?to=5');
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 2);
  await panel.click('narrow');
  await panel.click('narrow-files');
  await panel.click('facet-value');
  await panel.reaches('complete', 1);
  publish('/a.xml?to=6');
  await rescan(panel);
  await panel.reaches('complete', 2);
  expect(await panel.text('dropped-filters')).toContain('/a.xml?to=5');
});

test('pages like the open one lead from the popup to a pattern that can be edited', async ({ lantern, site }) => {
  const names = Array.from({ length: 40 }, (_, n) => `/${['beds', 'rugs'][n % 2]}/wool`);
  const goods = names.map((name, n) => site.url(`${name}-p${900 + n}.html`));
  const shelves = names.slice(20).map((name, n) => site.url(`${name}-c${n}.html`));
  site.serve({ '/sitemap.xml': urlset([...goods, ...shelves]), '/rugs/wool-p901.html': '<h1>Wool</h1>' });
  const popup = await lantern.clickToolbar(goods[1]);
  await expect.poll(() => popup.texts('section')).toEqual(['…-p123.html 40', '…-c123.html 20']);
  const panel = await lantern.openPanel(popup, 'like-this-page');
  await panel.reaches('complete', 40);
  expect(await panel.page.$eval(testId('filter'), ({ value }) => value)).toBe('like:*-p#.html');
  await panel.fill('filter', 'like:/rugs/*-p#.html');
  await panel.reaches('complete', 20);
  await panel.click('clear-filters');
  await panel.click('like-this-page');
  await panel.reaches('complete', 40);
  expect(await panel.copy()).toEqual(goods);
});

test('a word that is only in names says so, and leads to them', async ({ lantern, site }) => {
  const image =
    '<image:image><image:loc>https://a.test/1.png</image:loc><image:title>Walnut desk</image:title></image:image>';
  site.serve({
    '/sitemap.xml': `<urlset xmlns:image="http://www.google.com/schemas/sitemap-image/1.1"><url><loc>${site.url('/1')}</loc>${image}</url></urlset>`,
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.fill('filter', 'walnut');
  await panel.click('search-names');
  await panel.reaches('complete', 1);
  expect(await panel.copy()).toEqual([site.url('/1')]);
});
