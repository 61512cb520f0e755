import { expect } from 'vitest';
import { serveJournal } from '../demo/journal';
import { publish } from '../support/comparing';
import { redirect } from '../support/site';
import { urlset } from '../support/sitemaps';
import { setNextRun } from '../support/watches';
import { test } from './support/fixtures';

test('a rescan shows what changed, and findings name a fault', async ({ firefox, site }) => {
  publish(site, { a: ['/stays', '/gone'] });
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await sidebar.reaches('complete', 2);
  publish(site, { a: ['/stays', '/new', { loc: '/odd', lastmod: 'yesterday' }] });
  await sidebar.click('rescan');
  await sidebar.reaches('complete', 3);
  await sidebar.click('view-findings');
  await expect.poll(() => sidebar.texts('finding')).toEqual([expect.stringMatching(/^Warning Unreadable date 1 URL /)]);
  await sidebar.click('view-changes');
  await sidebar.click('group-removed');
  await expect.poll(() => sidebar.texts('row')).toEqual([expect.stringContaining('/gone')]);
  expect(await sidebar.copy()).toEqual([site.url('/gone')]);
});

test('a watch gets its alarm back at the start, and reports with no page open', async ({ firefox, site }) => {
  publish(site, { a: ['/stays'] });
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await sidebar.reaches('complete', 1);
  await sidebar.pick('view-changes', 'watch-daily');
  await sidebar.text('unwatch');
  const alarms = '[...extension.apiManager.getAPI("alarms", extension, "addon_parent").alarms.keys()]';
  const watches = (): Promise<string[]> => firefox.inWindow(`return ${alarms}.filter((name) => name !== 'resume');`);
  await expect.poll(watches).toEqual(['sites']);
  await firefox.inWindow('SidebarController.hide();');
  await firefox.tab.goto('about:blank');
  await firefox.restartExtension();
  await expect.poll(watches).toEqual(['sites']);

  publish(site, { a: ['/stays', '/new', '/newer'] });
  const popup = await firefox.clickToolbar();
  await popup.evaluate(`(${setNextRun})(Date.now(), content.indexedDB)`);
  await firefox.inWindow('for (const panel of document.querySelectorAll("panel")) panel.hidePopup();');
  await firefox.inWindow(`
    await extension.terminateBackground({ ignoreDevToolsAttached: true, disableResetIdleForTest: true });
    extension.apiManager.getAPI('alarms', extension, 'addon_parent').alarms.get('sites').observe();`);
  await expect.poll(() => firefox.badge()).toBe('2');
  expect(await (await firefox.clickToolbar()).text('watch-news')).toBe('1 of your sites has news');
});

test('a live check tells a missing page and the status of a redirect', async ({ firefox, site }) => {
  publish(site, { a: ['/', '/moved', '/missing'] });
  site.serve({ '/moved': redirect('/') });
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await sidebar.reaches('complete', 3);
  await firefox.grant(['webRequest']);
  await sidebar.click('check-pages');
  await expect
    .poll(() => sidebar.texts('row'))
    .toEqual([expect.not.stringContaining('200'), ...['302', '404'].map((status) => expect.stringContaining(status))]);
});

test("a check keeps a page's text", async ({ firefox, site }) => {
  publish(site, { a: ['/oaks'] });
  site.serve({
    '/oaks': '<!doctype html><title>Oaks</title><nav>Menu</nav><main><p>An oak grows <b>slowly</b>.</p></main>',
  });
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await sidebar.reaches('complete', 1);
  await sidebar.click('check-pages');
  await expect.poll(() => sidebar.texts('page-check')).toEqual([expect.stringContaining('1 page checked')]);
  await sidebar.click('row-details');
  await expect.poll(() => sidebar.texts('page-text')).toEqual(['An oak grows **slowly**.']);
});

test('a site without a sitemap is listed by following its links', async ({ firefox, site }) => {
  serveJournal(site);
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await sidebar.reaches('none');
  await sidebar.fill('crawl-pages', '2');
  await sidebar.click('try-links');
  await sidebar.reaches('complete', 2);
  expect(await sidebar.copy()).toEqual([site.url('/'), site.url('/overview')]);
});

test('a table of sites asks once, and lists them', async ({ firefox, site }) => {
  publish(site, { a: ['/one'] });
  site.serve({ 'other.test/robots.txt': '', 'other.test/sitemap.xml': urlset([site.url('/a', 'other.test')]) });
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await sidebar.reaches('complete', 1);
  await sidebar.pick('more', 'open-sites');
  // An earlier test's watch may stand in the table, and then the form is closed.
  await sidebar.text('sites');
  await expect
    .poll(async () => [...(await sidebar.texts('sites-edit')), ...(await sidebar.texts('sites-text'))])
    .not.toEqual([]);
  if ((await sidebar.texts('sites-edit')).length) await sidebar.click('sites-edit');
  await sidebar.fill('sites-text', `${site.origin} ${site.url('', 'other.test')}`);
  await sidebar.click('sites-scan');
  expect(await firefox.answerPrompt()).toContain('other.test');
  const hosts = [site.origin, site.url('', 'other.test')].map((origin) => new URL(origin).host);
  await expect
    .poll(() => sidebar.texts('site-row'))
    .toEqual(expect.arrayContaining(hosts.map((host) => expect.stringMatching(`^${host} 1\\b`))));
});

test('every menu opens inside the sidebar, and closes the one before it', async ({ firefox, site }) => {
  publish(site, { a: ['/one'] });
  const sidebar = await firefox.scanInSidebar(site.url('/'));
  await sidebar.reaches('complete', 1);
  const open = `Array.from(content.document.querySelectorAll(':popover-open'), (menu) => {
    const { left, top, right, bottom, height } = menu.getBoundingClientRect();
    const fits = height > 40 && left >= 0 && top >= 0 && right <= content.innerWidth && bottom <= content.innerHeight;
    return [menu.previousElementSibling.dataset.testid, fits];
  })`;
  for (const menu of ['more', 'check-options', 'export']) {
    await sidebar.click(menu);
    await expect.poll(() => sidebar.evaluate(open)).toEqual([[menu, true]]);
  }
  await sidebar.click('copy-in-batches');
  await expect.poll(() => sidebar.evaluate(open)).toEqual([]);
});
