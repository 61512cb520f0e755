import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { numbered, serveParts, sitemapIndex, urlset } from '../support/sitemaps';
import { test } from './support/fixtures';

test('the toolbar button leads to the copied list, through a gzip index and a second host', async ({
  firefox,
  site,
}) => {
  const host = new URL(site.origin).hostname;
  const [pages, posts] = [numbered(site.url('/page-'), 3), numbered(site.url('/post-'), 2)];
  site.serve({
    '/robots.txt': `User-agent: *\nDisallow: /secret\nSitemap: ${site.url('/index.xml.gz')}\n`,
    '/index.xml.gz': gzipSync(sitemapIndex([site.url('/pages.xml'), site.url('/posts.xml.gz', 'cdn.test')])),
    '/pages.xml': urlset([...pages, site.url('/secret')]),
    'cdn.test/posts.xml.gz': gzipSync(urlset(posts)),
  });
  expect(await firefox.sidebar.isOpen()).toBe(false);
  const popup = await firefox.clickToolbar(site.url('/'));
  await popup.reaches('needs-access', 0);
  expect(await popup.text()).toContain(`Firefox asks once for each site. Allow ${host},`);
  expect(site.requests).toEqual([]);
  await popup.click('allow-access');
  expect(await firefox.answerPrompt()).toContain(host);

  await expect.poll(() => site.hits('/pages.xml')).toBe(1);
  await (await firefox.clickToolbar()).reaches('needs-access', 3);
  expect(await popup.text('allow-access')).toBe('Allow cdn.test');
  expect(site.requests.filter((request) => request.host !== host)).toEqual([]);
  await popup.click('allow-access');
  await firefox.answerPrompt();
  await expect.poll(() => firefox.badge()).toBe('5');
  expect(await firefox.grantedHosts()).toEqual([`*://*.${host}/*`, '*://cdn.test/*']);

  await (await firefox.clickToolbar()).reaches('complete', 5);
  expect(await popup.copy()).toEqual([...pages, ...posts]);
  await popup.click('open-panel');
  const { sidebar } = firefox;
  await sidebar.reaches('complete', 5);
  await sidebar.fill('filter', 'post');
  await sidebar.reaches('complete', 2);
  expect(await sidebar.copy()).toEqual(posts);
  await sidebar.pick('export', 'export-txt');
  expect(await firefox.downloaded('.txt')).toBe(`${posts.join('\n')}\n`);
  expect(site.requests.filter(({ headers }) => !/ SitemapLantern\/[\d.]+$/.test(headers['user-agent'] ?? ''))).toEqual(
    [],
  );
});

test('a refused prompt sends nothing, and the offer stays', async ({ firefox, site }) => {
  serveParts(site, 1, 3);
  await (await firefox.clickToolbar(site.url('/'))).click('allow-access');
  await firefox.answerPrompt('deny');
  await (await firefox.clickToolbar()).reaches('needs-access', 0);
  expect(await firefox.grantedHosts()).toEqual([]);
  expect(site.requests).toEqual([]);
});

test('a typed address asks for its site at once', async ({ firefox, site }) => {
  serveParts(site, 1, 3);
  const popup = await firefox.clickToolbar('about:blank');
  await popup.fill('address', site.url('/'));
  await popup.click('scan-address');
  expect(await firefox.answerPrompt()).toContain(new URL(site.origin).hostname);
  await expect.poll(() => site.hits('/part-1.xml')).toBe(1);
});
