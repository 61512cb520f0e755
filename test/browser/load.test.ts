import { expect } from 'vitest';
import { test } from '../support/fixtures';
import { held, redirect } from '../support/site';
import { numbered, sitemapIndex, urlset } from '../support/sitemaps';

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
