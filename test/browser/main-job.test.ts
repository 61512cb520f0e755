import { expect } from 'vitest';
import { serveShop } from '../demo/shop';
import { test } from '../support/fixtures';
import { held } from '../support/site';
import { serveParts, urlset } from '../support/sitemaps';

test('one click finds the sitemap and one more copies its URLs', async ({ lantern, site }) => {
  const urls = serveShop(site);
  const popup = await lantern.clickToolbar(site.url('/pages/about'));
  await popup.reaches('complete');
  expect(await popup.text()).toContain(
    'Sitemap found /sitemap_index.xml 4,876 URLs in 7 files 3 more are blocked by robots.txt',
  );
  expect(await popup.text('copy')).toBe('Copy 4,876 URLs');
  expect((await popup.copy()).sort()).toEqual(urls.sort());
  await expect.poll(() => popup.text('copy')).toBe('Copied 4,876 URLs');
  expect(await lantern.grantedHosts()).toEqual([]);
});

test('the panel copies the same list, and no file is requested twice', async ({ lantern, site }) => {
  const urls = serveShop(site);
  const panel = await lantern.scanInPanel(site.url('/pages/about'));
  await panel.reaches('complete');
  expect((await panel.copy()).sort()).toEqual(urls.sort());
  expect(site.requests.map(({ path }) => path).sort()).toEqual([
    '/robots.txt',
    '/sitemap_index.xml',
    '/sitemaps/blog.xml',
    '/sitemaps/collections.xml',
    '/sitemaps/pages.xml',
    '/sitemaps/products-de.xml.gz',
    '/sitemaps/products-fr.xml.gz',
    '/sitemaps/products.xml.gz',
  ]);
});

test('the badge shows the count on the scanned tab alone', async ({ lantern, site }) => {
  serveParts(site, 2, 640);
  await (await lantern.clickToolbar(site.url('/'))).reaches('complete');
  await expect.poll(() => lantern.badge()).toBe('1.2k');
  await (await lantern.browser.newPage()).bringToFront();
  expect(await lantern.badge()).toBe('');
});

test('a second click shows the recent scan with its age, and asks the site again only on Rescan', async ({
  lantern,
  site,
}) => {
  serveParts(site, 1, 3);
  const popup = await lantern.clickToolbar(site.url('/'));
  const first = await popup.reaches('complete', 3);
  expect(await popup.texts('scan-age')).toEqual([]);
  await popup.close();
  const again = await lantern.clickToolbar();
  expect(await again.reaches('complete')).toEqual(first);
  expect(await again.text('scan-age')).toMatch(/^Scanned \d+ (second|minute)s? ago\. Rescan$/);
  expect(site.hits('/robots.txt')).toBe(1);
  site.serve({ '/part-1.xml': urlset([site.url('/new'), site.url('/away', 'elsewhere.test')]) });
  await again.click('rescan');
  await again.reaches('complete', 2);
  expect(await again.text('elsewhere')).toMatch(
    /^1 URL is on elsewhere\.test:\d+, not checked against its robots\.txt\.$/,
  );
  await expect.poll(() => lantern.badge()).toBe('2');
});

test('a browser page cannot be scanned, but a typed address can', async ({ lantern, site }) => {
  site.serve({ '/lists/all.xml': urlset([site.url('/a')]) });
  await lantern.acceptPrompts();
  const popup = await lantern.clickToolbar('chrome://version');
  expect(await popup.text('unscannable')).toBe('This page cannot be scanned. Open a website, or enter its address.');
  await popup.fill('address', 'two words');
  await popup.click('scan-address');
  await expect.poll(() => popup.text()).toContain('That is not a web address.');
  await popup.fill('address', site.url('/lists/all.xml').replace('http://', ''));
  await popup.page.keyboard.press('Enter');
  await popup.reaches('complete');
  expect(await popup.copy()).toEqual([site.url('/a')]);
});

test('the popup reads on while it is open, and Copy waits for the end', async ({ lantern, site }) => {
  const { urls, body } = serveParts(site, 14, 2);
  const last = held(body(14));
  site.serve({ '/part-14.xml': last.route });
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('running', 26);
  await expect.poll(() => popup.text()).toContain('26 URLs so far, 14 of 15 files');
  expect(await popup.text('copy')).toBe('Copy all URLs');
  expect(await popup.copiedBy(() => popup.click('copy').then(last.release))).toBe(`${urls.join('\n')}\n`);
});

test('a closed popup pauses at ten files, and the badge marks that count', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 14, 2);
  const rules = held(`Sitemap: ${site.url('/index.xml')}`);
  site.serve({ '/robots.txt': rules.route });
  await (await lantern.clickToolbar(site.url('/'))).close();
  rules.release();
  await expect.poll(() => lantern.badge()).toBe('18+');
  await (await lantern.clickToolbar()).reaches('complete', urls.length);
});

test('Stop keeps what was read, and Continue reads the rest', async ({ lantern, site }) => {
  const { urls, body } = serveParts(site, 2, 2);
  const second = held(body(2));
  site.serve({ '/part-2.xml': second.route });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('running', 2);
  await expect.poll(() => panel.texts('row')).toEqual(['/part-1/page-1', '/part-1/page-2']);
  await panel.click('stop');
  await panel.reaches('paused');
  expect(await panel.text('notice')).toBe('Stopped. More Continue');
  expect(await panel.text('copy')).toBe('Copy 2 URLs (partial)');
  second.release();
  await panel.click('continue');
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual(urls);
  expect(site.hits('/part-1.xml')).toBe(1);
});

test('Rescan shows what the site lists now', async ({ lantern, site }) => {
  serveParts(site, 1, 3);
  const panel = await lantern.scanInPanel(site.url('/'));
  const before = await panel.reaches('complete', 3);
  site.serve({ '/part-1.xml': urlset([site.url('/new')]) });
  await panel.click('rescan');
  expect((await panel.reaches('complete', 1)).id).not.toBe(before.id);
  expect(await panel.copy()).toEqual([site.url('/new')]);
  await expect.poll(() => lantern.badge()).toBe('1');
});
