import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import type { Browser as Api } from 'wxt/browser';
import { chooseFiles, dropFiles } from '../support/disk';
import { test } from '../support/fixtures';
import type { Lantern } from '../support/lantern';
import { serveParts, sitemapIndex, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';

declare const chrome: typeof Api;

/** A tab that names no scan shows the start screen. */
const startScreen = (lantern: Lantern): Promise<View> => lantern.openInTab('sidepanel.html?scan=0');

async function type(view: View, address: string): Promise<void> {
  await view.fill('address', address);
  await view.page.keyboard.press('Enter');
}

test('a typed site gives all its URLs and a typed sitemap its own, with or without a scheme', async ({
  lantern,
  site,
}) => {
  const { urls } = serveParts(site, 2, 2);
  const { host, hostname } = new URL(site.origin);
  await lantern.acceptPrompts();
  const panel = await lantern.openPanel(await lantern.clickToolbar('about:blank'));
  for (const [address, expected] of [
    [host, urls],
    [`${host}/part-2.xml`, urls.slice(2)],
    [` ${site.origin} `, urls],
    [site.url('/part-1.xml'), urls.slice(0, 2)],
  ] as const) {
    await type(panel, address);
    await panel.reaches('complete', expected.length);
    expect(await panel.copy(), address).toEqual(expected);
    await panel.click('choose-site');
  }
  expect(await lantern.grantedHosts()).toEqual([`*://*.${hostname}/*`]);
});

test('words that are no address get a message', async ({ lantern }) => {
  const view = await startScreen(lantern);
  await type(view, 'oak lanterns');
  expect(
    await view.page
      .locator('[role="alert"]')
      .map((alert) => alert.textContent)
      .wait(),
  ).toBe('That is not a web address. Try one like example.com or https://example.com/sitemap.xml.');
});

for (const [way, give] of [
  ['chosen', chooseFiles],
  ['dropped', dropFiles],
] as const) {
  test(`${way} .xml, .gz and .txt files make one list, without a request`, async ({ lantern, site }) => {
    const [a, b, c] = [site.url('/a'), site.url('/b'), site.url('/c')];
    const view = await startScreen(lantern);
    await view.text('scan-address');
    await give(view, { 'a.xml': urlset([a]), 'b.xml.gz': gzipSync(urlset([b, a])), 'c.txt': `${c}\r\n` });
    await view.reaches('complete', 3);
    expect(await view.copy()).toEqual([a, b, c]);
    expect(site.requests).toEqual([]);
  });
}

test('an index dropped on a list with its children needs nothing from its site', async ({ lantern, site }) => {
  serveParts(site, 1, 5);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 5);
  site.requests.length = 0;
  await dropFiles(panel, {
    'index.xml': sitemapIndex(['/maps/a.xml.gz', '/maps/bücher 1.xml', '/c%C3%A9.xml'].map((path) => site.url(path))),
    'a.xml': urlset([site.url('/a')]),
    'bücher 1.xml': urlset([site.url('/b')]),
    'cé.xml': urlset([site.url('/c')]),
  });
  await panel.reaches('complete', 3);
  expect(await panel.copy()).toEqual(['/a', '/b', '/c'].map((path) => site.url(path)));
  expect(site.requests).toEqual([]);
});

test('an index whose children share its name is not taken for them', async ({ lantern, site }) => {
  site.serve({ '/en/sitemap.xml': urlset([site.url('/en/a')]), '/de/sitemap.xml': urlset([site.url('/de/a')]) });
  await lantern.acceptPrompts();
  const view = await startScreen(lantern);
  await chooseFiles(view, { 'sitemap.xml': sitemapIndex([site.url('/en/sitemap.xml'), site.url('/de/sitemap.xml')]) });
  await view.reaches('needs-access', 0);
  await view.click('allow-access');
  await view.reaches('complete', 2);
});

test('a file that is no sitemap is named, with the reason', async ({ lantern }) => {
  const view = await startScreen(lantern);
  await chooseFiles(view, { 'page.xml': '<!doctype html><html><body><h1>Hello</h1></body></html>' });
  await view.reaches('none', 0);
  expect(await view.text()).toMatch(/page\.xml.*web page/);
});

// The browser's own menu cannot be driven, so the event is dispatched. It is no user gesture, and cannot open the panel.
test('"Open as sitemap" shows the linked file in the open panel', async ({ lantern, site }) => {
  serveParts(site, 1, 5);
  site.serve({ '/feed?map=1': urlset([site.url('/linked')]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 5);
  await lantern.inWorker((worker) =>
    worker.evaluate(async (linkUrl) => {
      const menuItemId = 'open-as-sitemap';
      // Rejects where there is no such item.
      await chrome.contextMenus.update(menuItemId, {});
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      const event = chrome.contextMenus.onClicked as unknown as { dispatch(...values: unknown[]): void };
      event.dispatch({ menuItemId, linkUrl }, tab);
    }, site.url('/feed?map=1')),
  );
  await panel.reaches('complete', 1);
  expect(await panel.copy()).toEqual([site.url('/linked')]);
});

test('the full tab shows the same list with columns, also after a reload', async ({ lantern, site }) => {
  const extra = '<changefreq>daily</changefreq><priority>0.8</priority>';
  site.serve({ '/sitemap.xml': urlset([{ loc: site.url('/oak'), lastmod: '2024-03-05', extra }, site.url('/ash')]) });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 2);
  await panel.fill('filter', 'oak');
  await panel.reaches('complete', 1);
  await panel.pick('more', 'open-full-tab');
  const tab = await lantern.newView('sidepanel.html?scan=');
  await tab.page.setViewport({ width: 1280, height: 800 });
  const cells = (): Promise<string[]> =>
    tab.page.$$eval(`${testId('row')} > *`, (all) => all.map((cell) => cell.textContent).filter(Boolean));
  const row = ['/oak', 'Mar 5, 2024', 'daily', '0.8'];
  await expect.poll(cells).toEqual(row);
  await tab.page.reload();
  await expect.poll(cells).toEqual(row);
  expect(site.hits('/sitemap.xml')).toBe(1);
});
