import { expect, onTestFinished } from 'vitest';
import { test } from '../support/fixtures';
import { startSite } from '../support/site';
import { urlset } from '../support/sitemaps';

test("a translation's own sitemap is found through the open page's hreflang links", async ({ lantern, site }) => {
  const urls = [site.url('/'), site.url('/fr/')];
  site.serve({
    '/': { headers: { 'content-type': 'text/html' }, body: '<link rel="alternate" hreflang="fr" href="/fr/">' },
    '/sitemap.xml': urlset(urls.slice(0, 1)),
    '/fr/sitemap.xml': urlset(urls.slice(1)),
  });
  const panel = await lantern.openPanel(await lantern.clickToolbar(site.url('/')));
  await panel.reaches('complete', 2);
  expect(await panel.copy()).toEqual(urls);
});

test('a host with an umlaut is shown in Unicode, and copied as it is listed', async ({ lantern }) => {
  const site = await startSite('xn--bcher-kva.test');
  onTestFinished(site.close);
  site.serve({ '/': 'Home', '/sitemap.xml': urlset([site.url('/a')]) });
  const panel = await lantern.openPanel(await lantern.clickToolbar(site.url('/')));
  await panel.reaches('complete', 1);
  expect(await panel.text()).toContain('bücher.test');
  expect(await panel.text()).not.toContain('xn--');
  expect(await panel.copy()).toEqual([site.url('/a')]);
});
