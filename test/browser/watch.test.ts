// Watches share the badge, so each test has a browser of its own.

import { expect, onTestFinished } from 'vitest';
import type { Browser as Api } from 'wxt/browser';
import { expectAccessible } from '../support/accessible';
import { copyGroup, expectCounts, publish } from '../support/comparing';
import { downloaded } from '../support/disk';
import { test } from '../support/fixtures';
import { type Lantern, launch } from '../support/lantern';
import { launchWithAllPermissions, temporaryFolder } from '../support/own-browser';
import { type Listed, urlset } from '../support/sitemaps';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import { makeOverdue, ringAlarm, servePages, watchAlarms, watchDaily } from '../support/watches';

declare const chrome: typeof Api;

const HOUR = 3_600_000;
const NEWS = '2 new, 1 dropped';

const badgeShows = (lantern: Lantern, text: string): Promise<string> =>
  waitUntil(
    `the badge "${text}"`,
    () => lantern.badge(),
    (shown) => shown === text,
  );

const hoursToAlarms = async (lantern: Lantern): Promise<number[]> =>
  (await watchAlarms(lantern)).map(({ scheduledTime }) => Math.round((scheduledTime - Date.now()) / HOUR));

/** While a run is under way, the alarm is set to look after it. */
const runEnds = (lantern: Lantern): Promise<void> => expect.poll(() => hoursToAlarms(lantern)).toEqual([24]);

async function followNews(lantern: Lantern, popup: View): Promise<View> {
  // The new tab can close the popup before a real click is acknowledged.
  await popup.page.$eval('[data-testid=watch-news]', (link) => void setTimeout(() => (link as HTMLElement).click()));
  return lantern.newView('sidepanel.html?sites');
}

test('a daily check runs gently with no page open, reports a failure, and then leads to the changes', async ({
  site,
}) => {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  site.serve({ '/': { headers: { 'set-cookie': 'login=yes' }, body: '<h1>Shop</h1>' } });
  servePages(site, '/kept', '/gone');
  const panel = await watchDaily(lantern, site);
  expect(await lantern.grantedHosts()).toEqual([`*://${new URL(site.origin).hostname}/*`]);
  expect(await lantern.tab.evaluate(() => document.cookie)).toBe('login=yes');
  expect(await hoursToAlarms(lantern)).toEqual([24]);
  // The link to the changes has to lift this.
  await panel.click('view-urls');
  await panel.fill('filter', 'kept');
  await panel.reaches('complete', 1);
  await panel.close();

  site.serve({ '/pages.xml': { status: 404 } });
  await ringAlarm(lantern);
  await badgeShows(lantern, '1');
  await runEnds(lantern);
  const failure = await followNews(lantern, await lantern.clickToolbar());
  await failure.click('site-news');
  expect(await failure.text('log-note')).toContain('The sitemap is gone.');
  await badgeShows(lantern, '');
  await failure.page.close();

  servePages(site, '/kept', '/new-1', '/new-2');
  site.requests.length = 0;
  await ringAlarm(lantern);
  await badgeShows(lantern, '3');
  expect(site.requests.map(({ path, headers }) => [path, headers.cookie])).toEqual([
    ['/robots.txt', undefined],
    ['/pages.xml', undefined],
  ]);
  // A lower bound, which a slow machine cannot break. Without the gentle pace there is no pause at all.
  expect((site.requests[1]?.at ?? 0) - (site.requests[0]?.at ?? 0)).toBeGreaterThan(500);
  await runEnds(lantern);

  const changes = await followNews(lantern, await lantern.clickToolbar());
  expect(await changes.text('site-news')).toBe(NEWS);
  expect(await lantern.badge()).toBe('3');
  await changes.click('site-news');
  expect(await changes.text('copy-mixes')).toBe(`Copy mixes ${NEWS}.`);
  expect(await changes.copy()).toEqual(['/new-1', '/new-2', '/gone'].map((path) => site.url(path)));
  await badgeShows(lantern, '');
  expect(await changes.text('watch-line')).toMatch(/Checked daily, next on .*\d/);
  await changes.click('unwatch');
  await waitUntil('the alarm to go', async () => !(await watchAlarms(lantern)).length);
});

test('a watch survives a restart, and catches up once when it is three weeks overdue', async ({ site }) => {
  const profileDir = await temporaryFolder();
  let lantern = await launch({ profileDir });
  onTestFinished(() => lantern.close());
  servePages(site, '/kept', '/gone');
  await watchDaily(lantern, site);
  const origins = await lantern.grantedHosts();
  await lantern.close();

  servePages(site, '/kept', '/new-1', '/new-2');
  lantern = await launch({ profileDir });
  await waitUntil('the alarm', async () => (await watchAlarms(lantern)).length);
  expect(await hoursToAlarms(lantern)).toEqual([24]);
  // Each launch installs the extension anew, which unlike a real restart drops its grants. So the weeks pass only
  // once they are back, and a new worker stands for the browser's start.
  await lantern.acceptPrompts();
  const options = await lantern.openInTab('options.html');
  await options.page.evaluate((all) => chrome.permissions.request({ origins: all }), origins);
  await makeOverdue(options, 21 * 24 * HOUR);
  await lantern.killWorker();
  await options.page.evaluate(() => chrome.alarms.create('wake-up', { when: Date.now() }));
  await options.page.close();
  // Until the new worker has started, a question for the badge could still reach the old one.
  await waitUntil('the overdue run', () => site.hits('/pages.xml') > 1);
  await badgeShows(lantern, '3');
  expect(site.hits('/pages.xml')).toBe(2);
  await runEnds(lantern);
});

test('a user who allowed notifications is told of changes', async ({ site }) => {
  const lantern = await launchWithAllPermissions();

  servePages(site, '/kept', '/gone');
  await (await watchDaily(lantern, site)).close();
  servePages(site, '/kept', '/new-1', '/new-2');
  await ringAlarm(lantern);
  await badgeShows(lantern, '3');
  const shown = (): Promise<object> =>
    lantern.inWorker((worker) => worker.evaluate(() => chrome.notifications.getAll()));
  // Its id names the scan that a click opens.
  await expect.poll(async () => Object.keys(await shown())).toEqual(['2']);
  await lantern.inWorker((worker) => worker.evaluate(() => chrome.tabs.create({ url: '/sidepanel.html?scan=2&news' })));
  const news = await lantern.newView('sidepanel.html?scan=2');
  await expectCounts(news, { added: 2, removed: 1, matched: 1 });
  await badgeShows(lantern, '');
});

test('a watch counts what its filter passes, shows those rows, and goes on without a dead sitemap', async ({
  site,
}) => {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  const lamp = (lastmod: string): Listed => ({ loc: '/shop/lamp', lastmod });
  publish(site, { a: [lamp('2024-01-01'), '/blog/a'], b: ['/other'] });
  await lantern.acceptPrompts();
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  await panel.fill('filter', '/shop/');
  await panel.click('view-changes');
  await panel.pick('watch-menu', 'watch-kind-removed');
  await expectAccessible(panel, 'watch-menu');
  await panel.click('watch-weekly');
  expect(await panel.text('watch-line')).toContain('Only “/shop/”.');
  await panel.close();

  site.serve({ '/b.xml': { status: 404 } });
  await ringAlarm(lantern);
  await badgeShows(lantern, '!');
  const failure = await followNews(lantern, await lantern.clickToolbar());
  expect(await failure.text('gap')).toContain('The last check did not get /b.xml');
  await expectAccessible(failure, 'watch-failure');
  await failure.click('accept-run');
  await expect.poll(() => failure.texts('accept-run')).toEqual([]);
  await failure.page.close();

  site.serve({
    '/a.xml': urlset([
      { loc: site.url('/shop/lamp'), lastmod: '2024-02-02' },
      site.url('/shop/new'),
      site.url('/blog/b'),
    ]),
  });
  await ringAlarm(lantern);
  // The file that is left out is a warning, and the blog lies outside the watched part.
  await badgeShows(lantern, '2');
  const news = await followNews(lantern, await lantern.clickToolbar());
  await news.click('site-news');
  expect(await news.text('log-note')).toContain('/b.xml cannot be read, and is left out.');
  expect(await news.text('changes')).toBe('1 new 1 new date 2 outside the watched part');
  expect(await copyGroup(news, 'added')).toEqual([site.url('/shop/new')]);
});

test('a page that came and went between two looks is still shown, and stays once it is seen', async ({ site }) => {
  const lantern = await launch();
  onTestFinished(() => lantern.close());
  servePages(site, '/kept');
  await (await watchDaily(lantern, site)).close();
  for (const [badge, ...paths] of [['1', '/flash-sale'], ['2'], ['2']] as [string, ...string[]][]) {
    servePages(site, '/kept', ...paths);
    const before = site.hits('/pages.xml');
    await ringAlarm(lantern);
    await waitUntil('the run', () => site.hits('/pages.xml') > before);
    await runEnds(lantern);
    await badgeShows(lantern, badge);
  }
  const panel = await lantern.openInTab('sidepanel.html?scan=4');
  await panel.reaches('complete', 1);
  expect(await lantern.badge()).toBe('2');
  await panel.click('view-changes');
  await badgeShows(lantern, '');
  const both = [expect.stringContaining('dropped'), expect.stringContaining('new')];
  await expect.poll(() => panel.texts('log-row')).toEqual(both);
  expect(await panel.copy()).toEqual([site.url('/flash-sale')]);
  await expectAccessible(panel, 'period');
  const { bytes } = await downloaded(lantern, () => panel.click('export-log'));
  expect(
    Buffer.from(bytes)
      .toString()
      .match(/removed|added/g),
  ).toEqual(['removed', 'added']);

  await panel.page.focus(testId('log'));
  await panel.page.keyboard.press('ArrowRight');
  expect(await panel.text('page-history')).toMatch(/^History .+ dropped .+ new$/);
  await panel.page.select(testId('against'), '3');
  expect(await panel.text('empty')).toContain('No differences');
  await panel.page.select(testId('against'), 'unseen');
  await expect.poll(() => panel.texts('log-row')).toEqual(both);
});
