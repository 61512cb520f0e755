import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { selfSigned } from '../support/certificate';
import { rescan } from '../support/comparing';
import { downloaded } from '../support/disk';
import { test } from '../support/fixtures';
import { held, type Route, redirect, startSite } from '../support/site';
import { numbered, serveParts, sitemapIndex, urlset } from '../support/sitemaps';

test('a partitioned cookie and an accepted certificate both count after Retry with my cookies', async ({ lantern }) => {
  const site = await startSite('staging.test', selfSigned());
  onTestFinished(site.close);
  const urls = numbered(site.url('/p'), 30_000);
  const walled =
    (body: string | Uint8Array): Route =>
    ({ headers }) =>
      headers.cookie ? body : { status: 403, headers: { 'cf-mitigated': 'challenge' } };
  site.serve({
    '/': {
      body: 'Home',
      headers: { 'set-cookie': 'clearance=1; Path=/; HttpOnly; Secure; SameSite=None; Partitioned' },
    },
    '/robots.txt': walled(`Sitemap: ${site.url('/map.xml.gz')}`),
    '/map.xml.gz': walled(gzipSync(urlset(urls))),
  });
  await lantern.tab.goto(site.url('/')).catch(() => undefined);
  await lantern.tab.locator('#details-button').click();
  await Promise.all([lantern.tab.waitForNavigation(), lantern.tab.locator('#proceed-link').click()]);

  const panel = await lantern.openPanel(await lantern.clickToolbar());
  await panel.click('retry-cookies');
  await panel.reaches('complete', urls.length);
  await rescan(panel);
  expect(await panel.copy()).toEqual(urls);
  expect(await lantern.grantedHosts()).toEqual([]);
});

test('a typed password opens the site, and is neither shown nor stored', async ({ lantern, site }) => {
  const login = `Basic ${Buffer.from('me:sé#cret').toString('base64')}`;
  site.serve({
    '/map.xml': ({ headers }) => (headers.authorization === login ? urlset([site.url('/a')]) : { status: 401 }),
  });
  await lantern.acceptPrompts();
  const popup = await lantern.clickToolbar('chrome://version');
  await popup.fill('address', site.url('/map.xml').replace('http://', 'me:sé#cret@'));
  await popup.click('scan-address');
  await popup.reaches('complete', 1);
  const panel = await lantern.openPanel(popup);
  await panel.pick('more', 'open-history');
  await panel.click('edit-scan');
  const { bytes } = await downloaded(lantern, () => panel.click('save-scan'));
  expect(String(gunzipSync(bytes)) + (await panel.page.content())).not.toMatch(/cret|Basic /);
});

test('a list on another host comes with a warning, and the same paths can be tried here', async ({ lantern, site }) => {
  site.serve({
    '/robots.txt': `Sitemap: ${site.url('/map.xml', 'live.test')}`,
    'live.test/robots.txt': '',
    '/map.xml': ({ headers }) => urlset([`http://${headers.host}/a`]),
  });
  await lantern.acceptPrompts();
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.click('allow-access');
  await popup.reaches('complete', 1);
  expect(await popup.text('elsewhere')).toContain('the sitemap lists live.test');
  await popup.click('read-here');
  await expect.poll(() => popup.texts('elsewhere')).toEqual([]);
  await popup.reaches('complete', 1);
  expect(await popup.copy()).toEqual([site.url('/a')]);
});

test('a Copy that the closing popup cut off leaves the clipboard alone, and says so', async ({ lantern, site }) => {
  const { body } = serveParts(site, 2, 2);
  const second = held(body(2));
  site.serve({ '/part-2.xml': second.route });
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('running', 2);
  await popup.page.evaluate(() => navigator.clipboard.writeText('mine'));
  await popup.click('copy');
  await expect.poll(() => popup.text('copy')).toBe('Keep this open until it has copied');
  await popup.close();
  second.release();
  await expect.poll(() => lantern.badge()).toBe('!');
  const again = await lantern.clickToolbar();
  expect(await again.text('notice')).toContain('The list was not copied');
  expect(await again.page.evaluate(() => navigator.clipboard.readText())).toBe('mine');
});

test('the popup leads with URLs that are all blocked, and offers them', async ({ lantern, site }) => {
  const urls = numbered(site.url('/p'), 2);
  site.serve({ '/robots.txt': 'User-agent: *\nDisallow: /\nSitemap: /map.xml', '/map.xml': urlset(urls) });
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('complete', 0);
  expect(await popup.text()).toContain('2 listed, all blocked by robots.txt');
  expect(await popup.copiedBy(() => popup.click('copy-blocked'))).toBe(`${urls.join('\n')}\n`);
});

test('without a sitemap, the popup tries the feeds', async ({ lantern, site }) => {
  site.serve({ '/feed/': `<rss><item><link>${site.url('/post')}</link></item></rss>` });
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.click('try-feeds');
  await popup.reaches('complete', 1);
  expect(await popup.copy()).toEqual([site.url('/post')]);
});

test('a typed host that does not answer on https is offered on http', async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': urlset([site.url('/a')]) });
  await lantern.acceptPrompts();
  const popup = await lantern.clickToolbar('chrome://version');
  await popup.fill('address', site.url('/').replace('http', 'https'));
  await popup.click('scan-address');
  await popup.click('try-http');
  await popup.reaches('complete', 1);
});

test('a domain that has moved offers its new address', async ({ lantern, site }) => {
  const fresh = await startSite('fresh.test');
  onTestFinished(fresh.close);
  fresh.serve({ '/': '<!doctype html><h1>Shop</h1>', '/sitemap.xml': urlset([fresh.url('/a')]) });
  site.serve({ '/': redirect(fresh.url('/')), '*': redirect(fresh.url('/')) });
  await lantern.acceptPrompts();
  const popup = await lantern.clickToolbar('chrome://version');
  await popup.fill('address', site.url('/'));
  await popup.click('scan-address');
  await popup.click('allow-access');
  await popup.reaches('refused', 0);
  expect(await popup.text('notice')).toContain(`ends at ${fresh.url('/')}.`);
  await popup.click('scan-new-address');
  await popup.reaches('complete', 1);
  expect(await popup.copy()).toEqual([fresh.url('/a')]);
});

test('a sign-in on a site that forbids all crawling is named', async ({ lantern, site }) => {
  site.serve({
    '/robots.txt': 'User-agent: *\nDisallow: /',
    '/': redirect('/members?next=/'),
    '/members?next=/': { headers: { 'content-type': 'text/html' }, body: '<!doctype html><input type="password">' },
  });
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('closed', 0);
  expect(await popup.text('notice')).toContain('The open page, /members, asks for a sign-in.');
});

test('a typed index says that robots.txt keeps its files from being read', async ({ lantern, site }) => {
  site.serve({ '/robots.txt': { status: 500 }, '/index.xml': sitemapIndex([site.url('/a.xml'), site.url('/b.xml')]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.fill('address', site.url('/index.xml'));
  await panel.click('scan-address');
  await panel.reaches('partial', 0);
  expect(await panel.text('notice')).toContain('robots.txt answered 500, so 2 sitemaps were not requested.');
});

test('a typed address that answers 404 says so above the whole site', async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': urlset([site.url('/a')]) });
  await lantern.acceptPrompts();
  const popup = await lantern.clickToolbar('chrome://version');
  await popup.fill('address', site.url('/news'));
  await popup.click('scan-address');
  await popup.reaches('complete', 1);
  expect(await popup.text('typed-notice')).toBe('/news answered 404, so the whole site was scanned instead.');
});
