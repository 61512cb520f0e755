import { expect } from 'vitest';
import { test } from '../support/fixtures';
import { held, redirect } from '../support/site';
import { numbered, sitemapIndex, urlset } from '../support/sitemaps';
import { testId } from '../support/view';

test('files on hundreds of subdomains cost one question', async ({ lantern, site }) => {
  const host = new URL(site.origin).hostname;
  const cities = numbered('city', 40).map((city) => site.url('/map.xml', `${city}.${host}`));
  site.serve({
    '/sitemap.xml': sitemapIndex(cities),
    '/map.xml': ({ headers }) => urlset([`http://${headers.host}/a`]),
  });
  await lantern.acceptPrompts();
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('needs-access');
  await panel.click('allow-access');
  await panel.reaches('complete', 40, 60_000);
  expect(await lantern.grantedHosts()).toEqual([`*://*.${host}/*`]);
});

test('while a local site is scanned, a public one still cannot redirect to it', async ({ lantern, site }) => {
  const local = (path: string): string => site.url(path, '127.0.0.1');
  const slow = held(urlset([local('/a')]));
  site.serve({
    '127.0.0.1/robots.txt': redirect(local('/rules.txt')),
    '127.0.0.1/rules.txt': `Sitemap: ${local('/slow.xml')}`,
    '127.0.0.1/slow.xml': slow.route,
    '/robots.txt': `Sitemap: ${site.url('/map.xml')}`,
    '/map.xml': redirect(local('/secret')),
  });
  await lantern.acceptPrompts();
  const options = await lantern.openInTab('options.html');
  await options.click('allow-all');
  await options.text('revoke');
  await (await lantern.clickToolbar(local('/'))).close();
  await expect.poll(() => site.hits('/slow.xml')).toBe(1);
  await (await lantern.clickToolbar(site.url('/'))).reaches('partial');
  slow.release();
  expect([site.hits('/map.xml') > 0, site.hits('/secret')]).toEqual([true, 0]);
});

test('a database that the browser has dropped is reported once', async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': urlset([site.url('/a')]) });
  const first = await lantern.clickToolbar(site.url('/'));
  await first.reaches('complete');
  expect(await first.texts('dismiss-loss')).toEqual([]);
  await first.close();
  await lantern.inWorker((worker) =>
    worker.evaluate(
      () => new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase('sitemap-lantern'), { onsuccess })),
    ),
  );
  const popup = await lantern.clickToolbar();
  expect(await popup.text('notice')).toContain('has deleted all stored scans');
  await popup.click('dismiss-loss');
  await expect.poll(() => popup.texts('notice')).toEqual([]);
});

test("a failure of the panel's worker reaches the screen", async ({ lantern, site }) => {
  site.serve({ '/sitemap.xml': urlset([site.url('/a')]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 1);
  await panel.page.workers()[0]?.evaluate(
    () =>
      void setTimeout(() => {
        throw new Error('out of luck');
      }),
  );
  await panel.fill('filter', 'a');
  expect(await panel.text('notice')).toContain('out of luck');
});

test('ticks follow their URLs through a Retry, and one whose URL is gone no longer counts', async ({
  lantern,
  site,
}) => {
  const urls = (...paths: string[]): string[] => paths.map((path) => site.url(path));
  site.serve({
    '/robots.txt': `Sitemap: ${site.url('/a.xml')}\nSitemap: ${site.url('/b.xml')}`,
    '/a.xml': urlset(urls('/gone', '/stays')).replace('</urlset>', '<url><loc>'),
    '/b.xml': urlset(urls('/other')),
  });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('partial', 3);
  for (const row of [1, 3]) {
    await panel.page.locator(`[aria-rowindex="${row}"]`).hover();
    await panel.page.locator(`[aria-rowindex="${row}"] ${testId('row-select')}`).click();
  }
  await expect.poll(() => panel.text('copy-selected')).toBe('Copy 2 selected');
  site.serve({ '/a.xml': urlset(urls('/stays', '/new-1', '/new-2')) });
  await panel.click('retry');
  await panel.reaches('complete', 4);
  await expect.poll(() => panel.text('copy-selected')).toBe('Copy 1 selected');
  expect(await panel.copiedBy(() => panel.click('copy-selected'))).toBe(`${site.url('/other')}\n`);
});
