// The table outlives a test, so each has a browser of its own.

import { expect, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { downloaded, dropFiles } from '../support/disk';
import { test } from '../support/fixtures';
import { launch } from '../support/lantern';
import { held, redirect } from '../support/site';
import { daysAgo, numbered, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';

const rowsOf = (view: View): Promise<string[]> =>
  view.page.$$eval(testId('site-row'), (all) =>
    all.map(({ dataset }) => `${new URL(dataset.origin).hostname} ${dataset.state} ${dataset.urls}`),
  );

const watchesOf = (view: View): Promise<string[]> =>
  view.page.$$eval(testId('site-watch'), (all) => all.map((each) => (each as HTMLSelectElement).value));

test('a table of sites outlives its panel and the worker, sorts, exports, watches and opens a scan', async ({
  site,
}) => {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  const at = (name: string, path = ''): string => site.url(path, `${name}.test`);
  const slow = held(urlset([at('slow', '/s')]));
  site.serve({
    'two.test/robots.txt': 'User-agent: GPTBot\nDisallow: /',
    'two.test/sitemap.xml': urlset([{ loc: at('two', '/a'), lastmod: daysAgo(2) }, at('two', '/b')]),
    'slow.test/sitemap.xml': slow.route,
    'walled.test/sitemap.xml': { status: 403 },
  });
  await lantern.acceptPrompts();
  const first = await lantern.scanInPanel(site.url('/'));
  await first.pick('more', 'open-sites');
  await first.fill(
    'sites-text',
    [at('slow'), `${at('two', '/page')}, ${at('www.two')}`, 'Clients', at('bare'), at('walled')].join('\n'),
  );
  expect([await first.text('sites-scan'), await first.text('sites-skipped')]).toEqual([
    'Scan 4 sites',
    '1 line holds no address: Clients',
  ]);
  await expectAccessible(first, 'sites-form');
  await first.click('sites-scan');
  const withSlow = (state: string): string[] => [
    'bare.test none 0',
    `slow.test ${state}`,
    'two.test complete 2',
    'walled.test refused 0',
  ];
  await expect.poll(() => rowsOf(first)).toEqual(withSlow('running 0'));
  await expectAccessible(first, 'sites-running');
  await first.close();
  await lantern.killWorker();
  slow.release();

  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.pick('more', 'open-sites');
  await expect.poll(() => rowsOf(panel)).toEqual(withSlow('complete 1'));
  await panel.pick('sites-more', 'sites-details');
  await panel.page.keyboard.press('Escape');
  await panel.click('sort-urls');
  await expect
    .poll(() => panel.text('site-row'))
    .toMatch(/^two\.test:\d+ 2 Sitemap found \/sitemap\.xml 2 days ago not GPTBot /);
  await expectAccessible(panel, 'sites-wide', 1280);
  const table = await downloaded(lantern, () => panel.click('export-sites'));
  expect(table.bytes.toString()).toContain(`\r\n${at('two')},complete,yes,${at('two', '/sitemap.xml')},2,`);
  expect(table.bytes.toString()).toContain(',refused,403,,');
  const all = await downloaded(lantern, () => panel.pick('sites-more', 'export-site-urls'));
  expect([all.name.endsWith('-urls-partial.txt'), all.bytes.toString()]).toEqual([
    true,
    `${at('two', '/a')}\n${at('two', '/b')}\n${at('slow', '/s')}\n`,
  ]);
  await panel.click('watch-sites');
  await expect.poll(() => watchesOf(panel)).toEqual(['weekly', 'weekly', '', '']);

  await panel.click('open-site');
  await panel.reaches('complete', 2);
  await panel.click('back-to-sites');
  await panel.text('site-row');
});

test('news adds up in its row until it is opened, and stays in the longer periods', async ({ site }) => {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  const publish = (...paths: string[]): void =>
    site.serve({ 'rival.test/sitemap.xml': urlset(paths.map((path) => site.url(path, 'rival.test'))) });
  const kept = numbered('/kept', 10);
  publish(...kept, '/gone');
  await lantern.acceptPrompts();
  const tab = await lantern.openInTab('sidepanel.html?sites');
  await tab.fill('sites-text', site.url('', 'rival.test'));
  await tab.click('sites-scan');
  await expect.poll(() => rowsOf(tab)).toEqual(['rival.test complete 11']);
  await tab.page.select(testId('site-watch'), 'daily');
  for (const [paths, news] of [
    [['/a', '/b'], '2 new, 1 dropped'],
    [['/a', '/b', '/c'], '3 new, 1 dropped'],
  ] as const) {
    publish(...kept, ...paths);
    await tab.click('sites-rescan');
    await expect.poll(() => rowsOf(tab)).toEqual([`rival.test complete ${10 + paths.length}`]);
    expect(await tab.text('site-news')).toBe(news);
  }
  await expectAccessible(tab, 'sites-news');

  await tab.click('site-news');
  await tab.text('changes');
  await expect.poll(() => lantern.badge()).toBe('');
  await tab.click('back-to-sites');
  await expect.poll(() => tab.text('site-row')).toContain('Nothing');
  await tab.page.select(testId('sites-period'), 'week');
  expect(await tab.text('site-news')).toBe('3 new, 1 dropped');
  await tab.pick('site-menu', 'remove-site');
  await tab.text('sites-text');
});

test('a site that has moved hands its row and its watch to the new address', async ({ site }) => {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  const home = site.url('/', 'fresh.test');
  site.serve({ '*': redirect(home), 'fresh.test/': '<h1>Shop</h1>', 'fresh.test/robots.txt': '' });
  site.serve({ 'fresh.test/sitemap.xml': urlset([home]) });
  site.serve({ 'old.test/': redirect(home), 'old.test/robots.txt': redirect(home) });
  await lantern.acceptPrompts();
  const tab = await lantern.openInTab('sidepanel.html?sites');
  await tab.fill('sites-text', `${site.url('', 'old.test')} ${home}`);
  await tab.click('sites-scan');
  await expect.poll(() => rowsOf(tab)).toEqual(['fresh.test complete 1', 'old.test refused 0']);
  await tab.pick('site-menu', 'remove-site');
  await expect.poll(() => tab.text('site-verdict')).toMatch(/^The site redirects: fresh\.test:\d+ · Use that$/);
  await tab.page.select(testId('site-watch'), 'daily');
  await expect.poll(() => tab.page.$eval(testId('site-watch'), ({ className }) => className)).toBe('');
  await tab.click('use-new-address');
  await expect.poll(() => rowsOf(tab)).toEqual(['fresh.test complete 1']);
  expect(await watchesOf(tab)).toEqual(['daily']);
});

test('a dropped file with too many sites is refused, and its text is kept', async ({ site }) => {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  const tab = await lantern.openInTab('sidepanel.html?sites');
  await tab.text('sites');
  const text = numbered('site', 201)
    .map((name) => site.url('', `${name}.test`))
    .join('\n');
  await dropFiles(tab, { 'sites.txt': text });
  await expect.poll(() => tab.text('sites-scan')).toBe('Scan 201 sites');
  await tab.click('sites-scan');
  expect(await tab.text('notice')).toBe(
    'That would make 201 sites, and the table takes 200 at most. Remove some; your text is kept.',
  );
  expect([await tab.page.$eval('textarea', ({ value }) => value), site.requests]).toEqual([text, []]);
});
