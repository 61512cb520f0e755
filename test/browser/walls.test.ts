import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { selfSigned } from '../support/certificate';
import { rescan } from '../support/comparing';
import { downloaded } from '../support/disk';
import { test } from '../support/fixtures';
import { held, type Route, startSite } from '../support/site';
import { numbered, serveParts, urlset } from '../support/sitemaps';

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
