import { expect } from 'vitest';
import { serveJournal } from '../demo/journal';
import { expectAccessible } from '../support/accessible';
import { exported } from '../support/disk';
import { pagePaths, politePaths } from '../support/exploring';
import { test } from '../support/fixtures';
import { held } from '../support/site';
import { numbered, urlset } from '../support/sitemaps';
import { testId } from '../support/view';

const POSTS = ['/posts/trimming-a-wick', '/posts/brass-or-copper', '/posts/a-lamp-for-the-hall'];
const linking = (...paths: string[]): string => paths.map((path) => `<a href="${path}">Link</a>`).join('');

test('a site without a sitemap gives its feeds, and links to try by hand', async ({ lantern, site }) => {
  serveJournal(site);
  const panel = await lantern.scanInPanel(site.url('/'));
  await lantern.tab.evaluate('document.cookie = "visitor=1"');
  await panel.reaches('none');
  await panel.text('try-page-map');
  await expectAccessible(panel, 'offers');
  expect(await panel.page.$$eval(`${testId('by-hand')} a`, (all) => all.map(({ href }) => href))).toEqual([
    `https://www.google.com/search?q=site%3A${new URL(site.origin).hostname}%20filetype%3Axml`,
    `https://search.google.com/search-console/sitemaps?resource_id=${encodeURIComponent(site.url('/'))}`,
  ]);
  const before = site.requests.length;
  await panel.click('try-feeds');
  await panel.reaches('complete', 5);
  const usual = ['/feed/', '/rss.xml', '/feed.xml', '/atom.xml', '/index.xml', '/llms.txt'];
  expect(politePaths(site, before)).toEqual(['/posts.rss', '/notes.json', ...usual]);
  expect(await panel.copy()).toEqual([...POSTS, '/notes/glue', '/guide'].map((path) => site.url(path)));
  expect((await panel.texts('row')).filter((row) => row.includes('from a feed'))).toHaveLength(5);
  await expectAccessible(panel, 'feeds');
});

test('the HTML sitemap shows what a thin sitemap lacks, on screen and in the export', async ({ lantern, site }) => {
  serveJournal(site);
  site.serve({ '/sitemap.xml': urlset([site.url('/')]), '/overview': linking('/', '/imprint', 'http://other.test/') });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 1);
  const before = site.requests.length;
  await panel.pick('more', 'open-sources');
  await panel.click('try-page-map');
  await panel.reaches('complete', 2);
  expect(politePaths(site, before)).toEqual(['/overview']);
  await expect
    .poll(() => panel.texts('row'))
    .toEqual(['/ in the sitemap', '/imprint not in the sitemap · from the HTML sitemap']);
  const lines = (await exported(lantern, panel, 'jsonl')).text.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { url: site.url('/'), source: site.url('/sitemap.xml'), found_by: 'sitemap', in_sitemap: 'yes' },
    { url: site.url('/imprint'), source: site.url('/overview'), found_by: 'page-map', in_sitemap: 'no' },
  ]);
  await expectAccessible(panel, 'thin');
});

test('following links obeys robots.txt, nofollow and noindex, and leaves a calendar', async ({ lantern, site }) => {
  serveJournal(site);
  const panel = await lantern.scanInPanel(site.url('/'));
  await lantern.tab.evaluate('document.cookie = "visitor=1"');
  await panel.reaches('none');
  const before = site.requests.length;
  await panel.click('try-links');
  await expect.poll(() => panel.text('time-left')).toMatch(/^\d+ requests to go, about \d+ sec/);
  await expectAccessible(panel, 'following');
  await panel.reaches('complete', 16, 40_000);
  const first = ['/', '/overview', POSTS[0], '/calendar', '/thanks'];
  const visited = [...first, POSTS[1], '/imprint', ...numbered('/calendar/2026/', 10)];
  expect(politePaths(site, before)).toEqual(visited);
  const listed = visited.filter((path) => path !== '/thanks').map((path) => site.origin + path);
  expect((await panel.copy()).sort()).toEqual(listed.sort());
  expect((await panel.texts('row'))[0]).toBe('Workshop Journal / found by following links');
  expect(await panel.text('source-notes')).toBe('A calendar or endless parameters were left out.');
});

test('following links survives a pause and a killed worker, and ends at its bounds', async ({ lantern, site }) => {
  const [a, b] = [held(linking('/deep')), held('B')];
  site.serve({ '/': linking('/a', '/b', '/c'), '/a': a.route, '/b': b.route, '/c': 'C' });
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('none');
  const before = site.requests.length;
  await panel.fill('crawl-levels', '1');
  await panel.fill('crawl-pages', '3');
  await panel.click('try-links');
  await expect.poll(() => site.hits('/a')).toBe(1);
  await panel.click('stop');
  await panel.reaches('paused', 1);
  a.release();
  await panel.click('continue');
  await expect.poll(() => site.hits('/b')).toBe(1);
  await lantern.killWorker();
  b.release();
  await panel.reaches('complete', 3);
  expect(pagePaths(site.requests.slice(before))).toEqual(['/', '/a', '/a', '/b', '/b']);
  expect(await panel.text('source-notes')).toBe(
    'Link following ended at its limit of 3 pages. Links deeper than 1 level were not followed.',
  );

  const ended = site.requests.length;
  await panel.pick('more', 'open-sources');
  await panel.fill('crawl-pages', '9');
  await panel.click('try-links');
  await panel.reaches('complete', 4);
  expect(politePaths(site, ended)).toEqual(['/', '/c']);
  expect(await panel.text('source-notes')).toBe('Links deeper than 1 level were not followed.');
});
