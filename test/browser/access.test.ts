import { expect } from 'vitest';
import { rescan } from '../support/comparing';
import { test } from '../support/fixtures';
import type { Lantern } from '../support/lantern';
import { held, redirect, type Site } from '../support/site';
import { serveParts, sitemapIndex, urlset } from '../support/sitemaps';
import type { View } from '../support/view';

/** Scans a site that keeps one of its two files on cdn.test, up to the request for that host. */
async function scanUpToCdn(lantern: Lantern, site: Site, cdnFile = urlset([site.url('/far')])): Promise<View> {
  site.serve({
    '/sitemap.xml': sitemapIndex([site.url('/near.xml'), site.url('/far.xml', 'cdn.test')]),
    '/near.xml': urlset([site.url('/near')]),
    'cdn.test/far.xml': cdnFile,
  });
  await lantern.acceptPrompts();
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('needs-access', 1);
  return panel;
}

test('a sitemap on another host is not requested until one click allows that host', async ({ lantern, site }) => {
  const panel = await scanUpToCdn(lantern, site);
  const { id } = await panel.scan();
  expect(await panel.text('notice')).toBe(
    'This site names sitemaps on cdn.test. More Allow cdn.test Try the same paths here Allow on all sites',
  );
  expect(site.requests.filter(({ host }) => host === 'cdn.test')).toEqual([]);
  await panel.click('allow-access');
  expect(await panel.reaches('complete')).toEqual({ id, state: 'complete', urls: 2 });
  expect(await lantern.grantedHosts()).toEqual(['*://cdn.test/*']);
  expect(site.hits('/near.xml')).toBe(1);
});

test('after "Allow on all sites" no other host is asked for', async ({ lantern, site }) => {
  const panel = await scanUpToCdn(lantern, site, sitemapIndex([site.url('/third.xml', 'third.test')]));
  site.serve({ 'third.test/third.xml': urlset([site.url('/third')]) });
  await panel.click('allow-all');
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual([site.url('/near'), site.url('/third')]);
  expect(await lantern.grantedHosts()).toEqual(['*://*/*']);
});

test('a granted host sees our name in the User-Agent of our requests, and not of the tab', async ({
  lantern,
  site,
}) => {
  const panel = await scanUpToCdn(lantern, site);
  await panel.click('allow-access');
  await panel.reaches('complete');
  const agents = site.requests.filter(({ host }) => host === 'cdn.test').map(({ headers }) => headers['user-agent']);
  const ours = expect.stringMatching(/^Mozilla\/.* SitemapLantern\/\d+\.\d+\.\d+$/);
  expect(agents).toEqual([ours, ours]);
  site.serve({ '/agent': ({ headers }) => headers['user-agent'] });
  const answer = await lantern.tab.goto(site.url('/agent', 'cdn.test'));
  expect(await answer?.text()).toBe(await lantern.tab.evaluate(() => navigator.userAgent));
});

test('a public site cannot lead the scan to a local address, even with all sites allowed', async ({
  lantern,
  site,
}) => {
  // The local address is this test's own server.
  const local = site.url('/local.xml', '127.0.0.1');
  const panel = await scanUpToCdn(lantern, site, sitemapIndex([local, site.url('/moved.xml')]));
  site.serve({ '/moved.xml': redirect(local), '/local.xml': urlset([site.url('/local')]) });
  await panel.click('allow-all');
  // The file that is named there is read on the site itself, and the redirect is stopped.
  await panel.reaches('partial', 2);
  expect(site.hits('/moved.xml')).toBeGreaterThan(0);
  expect(site.requests.filter(({ host }) => host === '127.0.0.1')).toEqual([]);
});

test('with only the click, a redirect is followed within the site and never to a local address', async ({
  lantern,
  site,
}) => {
  site.serve({
    '/sitemap.xml': sitemapIndex([site.url('/old.xml'), site.url('/moved.xml')]),
    '/': { headers: { 'set-cookie': 'member=yes' }, body: '<!doctype html><h1>Welcome</h1>' },
    '/old.xml': redirect('/new.xml'),
    '/new.xml': urlset([site.url('/a')]),
    '/moved.xml': redirect('/hop.xml'),
    '/hop.xml': redirect(site.url('/local.xml', '127.0.0.1')),
  });
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('needs-access', 1);
  expect(['/old.xml', '/new.xml', '/hop.xml'].map(site.hits)).toEqual([1, 1, 1]);
  expect(site.requests.filter(({ headers }) => headers.cookie ?? headers.referer)).toEqual([]);
  expect(site.requests.filter(({ host }) => host === '127.0.0.1')).toEqual([]);
});

test('a host with an underscore is read too, and its redirect reaches no local address', async ({ lantern, site }) => {
  const own = (path: string): string => site.url(path, 'my_shop.test');
  site.serve({
    '/sitemap.xml': sitemapIndex([own('/pages.xml'), own('/moved.xml')]),
    '/pages.xml': urlset([own('/a')]),
    '/moved.xml': redirect(site.url('/local.xml', '127.0.0.1')),
  });
  await (await lantern.clickToolbar(own('/'))).reaches('needs-access', 1);
  expect(site.requests.filter(({ host }) => host === '127.0.0.1')).toEqual([]);
});

test('a host that is allowed by itself cannot redirect to a local address', async ({ lantern, site }) => {
  const panel = await scanUpToCdn(lantern, site);
  site.serve({ 'cdn.test/far.xml': redirect(site.url('/local.xml', '127.0.0.1')) });
  await panel.click('allow-access');
  await expect.poll(() => panel.text('notice')).toContain('redirects');
  expect(site.requests.filter(({ host }) => host === '127.0.0.1')).toEqual([]);
});

test('a development server on loopback can be scanned directly', async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': urlset([site.url('/draft', '127.0.0.1')]) });
  const popup = await lantern.clickToolbar(site.url('/', '127.0.0.1'));
  await popup.reaches('complete');
  expect(await popup.copy()).toEqual([site.url('/draft', '127.0.0.1')]);
});

test('leaving the site in mid-scan asks for access, and a new click goes on', async ({ lantern, site }) => {
  const { urls } = serveParts(site, 2, 2);
  const index = held(sitemapIndex([site.url('/part-1.xml'), site.url('/part-2.xml')]));
  site.serve({ '/index.xml': index.route });
  const panel = await lantern.scanInPanel(site.url('/'));
  await expect.poll(() => site.hits('/index.xml')).toBe(1);
  await lantern.tab.goto(site.url('/', 'elsewhere.test'));
  index.release();
  const { id } = await panel.reaches('needs-access');
  expect(await panel.text('notice')).toContain(
    `The browser needs your permission to read ${new URL(site.origin).hostname}.`,
  );
  await lantern.clickToolbar(site.url('/'));
  expect(await panel.reaches('complete')).toEqual({ id, state: 'complete', urls: urls.length });
});

test('cookies are sent only after "Retry with my cookies", and Rescan remembers that', async ({ lantern, site }) => {
  site.serve({
    '/login': { headers: { 'set-cookie': 'member=yes' }, body: '<!doctype html><h1>Welcome</h1>' },
    '/robots.txt': `Sitemap: ${site.url('/sitemap.xml')}`,
    '/sitemap.xml': ({ headers }) => (headers.cookie === 'member=yes' ? urlset([site.url('/club')]) : { status: 403 }),
  });
  const cookiesSent = (): string[] => [
    ...new Set(site.requests.splice(0).flatMap(({ headers }) => headers.cookie ?? [])),
  ];
  const panel = await lantern.scanInPanel(site.url('/login'));
  await panel.reaches('refused');
  expect(cookiesSent()).toEqual([]);
  await panel.click('retry-cookies');
  await panel.reaches('complete');
  expect(await panel.copy()).toEqual([site.url('/club')]);
  expect(cookiesSent()).toEqual(['member=yes']);
  await rescan(panel);
  expect(cookiesSent()).toEqual(['member=yes']);
});

test('"Retry with my cookies" stops guessing at the first sitemap', async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': { status: 403 } });
  const popup = await lantern.clickToolbar(site.url('/'));
  await popup.reaches('refused');
  site.serve({ '/sitemap.xml': urlset([site.url('/club')]) });
  site.requests.length = 0;
  await popup.click('retry-cookies');
  await popup.reaches('complete', 1);
  expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt', '/sitemap.xml']);
});
