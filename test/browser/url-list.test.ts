import { expect } from 'vitest';
import { serveShop } from '../demo/shop';
import { test } from '../support/fixtures';
import { daysAgo, serveParts, sitemapIndex, urlset } from '../support/sitemaps';
import { testId } from '../support/view';

test('the filter keeps URLs with every word and without any -word', async ({ lantern, site }) => {
  serveShop(site);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  await panel.fill('filter', 'OAK lantern -fjord -/de/ -/fr/ /harbour|meadow|fjord/');
  await panel.reaches('complete', 2);
  expect(await panel.copy()).toEqual([
    site.url('/products/harbour-oak-lantern'),
    site.url('/products/meadow-oak-lantern'),
  ]);
  await panel.fill('filter', 'submarine');
  expect(await panel.text('empty')).toBe('No URL passes the filters. Clear filters');
  await panel.clickNamed('Clear filters');
  await panel.reaches('complete', 4876);
});

test('a day limit keeps recent and undated URLs, and a rescan skips old files until it is lifted', async ({
  lantern,
  site,
}) => {
  const dated = (path: string, age: number) => ({ loc: site.url(path), lastmod: daysAgo(age) });
  site.serve({
    '/sitemap.xml': sitemapIndex([dated('/new.xml', 2), dated('/old.xml', 400)]),
    '/new.xml': urlset([dated('/recent', 2), dated('/last-month', 40), site.url('/undated')]),
    '/old.xml': urlset([dated('/ancient', 400)]),
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 4);
  await panel.fill('days', '7');
  await panel.reaches('complete', 2);
  expect(await panel.copy()).toEqual([site.url('/recent'), site.url('/undated')]);
  expect(await panel.text('date-note')).toBe('1 URL without a date is kept. Leave them out');

  await panel.click('rescan');
  await expect
    .poll(() => panel.text('date-note'))
    .toBe('1 URL without a date is kept. Leave them out 1 older file was skipped; lift the limit to read it.');
  await panel.reaches('complete', 2);
  expect(site.hits('/old.xml')).toBe(1);

  await panel.fill('days', '');
  await panel.reaches('complete', 4);
  expect(site.hits('/old.xml')).toBe(2);
});

test('the switch shows what robots.txt blocks, with rule and line', async ({ lantern, site }) => {
  serveShop(site);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  await panel.click('show-blocked');
  await expect
    .poll(() => panel.texts('row'))
    .toEqual([
      '/cart line 2: Disallow: /cart',
      '/account/login line 3: Disallow: /account/',
      '/collections/oak?sort=price line 4: Disallow: /*?sort=',
    ]);
});

test('one line accounts for every entry, and its counts open what they count', async ({ lantern, site }) => {
  const listed = ['/a', '/b', '/a', '/private'].map((path) => site.url(path));
  site.serve({
    '/robots.txt': 'User-agent: *\nDisallow: /private\n',
    '/sitemap.xml': urlset([...listed, 'mailto:shop@example.com', site.url('/c', 'elsewhere.test')]),
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  expect(await panel.text('accounting')).toBe('6 entries − 1 invalid − 1 duplicate − 1 blocked = 3 URLs');
  await panel.clickNamed('1 invalid');
  await expect.poll(() => panel.texts('row')).toEqual(['mailto:shop@example.com not a web address']);
  await panel.clickNamed('1 duplicate');
  await expect.poll(() => panel.texts('row')).toEqual(['/a']);
});

test('the Files view shows the tree of sitemaps and every other attempt', async ({ lantern, site }) => {
  site.serve({
    '/sitemap_index.xml': sitemapIndex([site.url('/pages.xml'), site.url('/gone.xml')]),
    '/pages.xml': urlset([site.url('/a'), site.url('/b')]),
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('partial');
  await panel.click('view-files');
  await expect
    .poll(() => panel.texts('file'))
    .toEqual([
      expect.stringMatching(/^\/sitemap_index\.xml 2 files · index · .+ · at a usual address$/),
      expect.stringMatching(/^\/pages\.xml 2 entries · XML · /),
      '/gone.xml Not found (404).',
      '/robots.txt Answered 404, so there are no rules.',
      '/sitemap.xml Not found (404).',
    ]);
});

test('a click on a row opens its URL in a new tab', async ({ lantern, site }) => {
  serveParts(site, 1, 3);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  await panel.clickNamed('/part-1/page-2');
  await expect.poll(() => lantern.tabUrls()).toEqual([site.url('/'), site.url('/part-1/page-2')]);
});

test('the list is one tab stop, in which keys move and Enter opens', async ({ lantern, site }) => {
  serveParts(site, 1, 500);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  const { keyboard } = panel.page;
  const activeRow = (): Promise<string | undefined> =>
    panel.page.evaluate(() => {
      const id = document.activeElement?.getAttribute('aria-activedescendant') ?? '';
      return document.getElementById(id)?.querySelector('a')?.pathname;
    });
  await panel.page.focus(testId('narrow'));
  for (const [key, row] of [
    ['Tab', 1],
    ['ArrowDown', 2],
    ['End', 500],
    ['ArrowUp', 499],
    ['Home', 1],
    ['ArrowDown', 2],
  ] as const) {
    await keyboard.press(key);
    await expect.poll(activeRow, { message: key }).toBe(`/part-1/page-${row}`);
  }
  await keyboard.press('Enter');
  await expect.poll(() => lantern.tabUrls()).toEqual([site.url('/'), site.url('/part-1/page-2')]);
  await keyboard.press('Tab');
  expect(await panel.page.evaluate(() => document.activeElement?.closest('[role="grid"]') === null)).toBe(true);
});
