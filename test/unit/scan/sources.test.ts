import { expect, test } from 'vitest';
import { choicesOf } from '@/lib/model/choices';
import { DEFAULT_CRAWL } from '@/lib/model/limits';
import type { Exploration } from '@/lib/model/source';
import { summarize } from '@/lib/model/summary';
import { cdxAddress, cdxNextAddress } from '@/lib/read/page/lists';
import type { Command } from '@/lib/scan/command';
import { Harness, page } from './harness';
import { type Routes, SITE } from './mock-network';
import { shop, urlset } from './samples';

const ENDPOINT = 'https://archive.example/cdx';
const QUERY = cdxAddress(ENDPOINT, new URL(SITE).host, '/');
const ARCHIVE = { source: 'archive', endpoint: ENDPOINT, path: '/' } as const;
const CRAWL = { source: 'crawl', pageUrl: `${SITE}/start`, limits: DEFAULT_CRAWL } as const;
const NOT_FOUND = { kind: 'http-error', status: 404 };

async function tried(site: Harness, wanted: Exploration) {
  await site.command({ kind: 'explore', wanted });
  return summarize(await site.records()).sources;
}

test.each([ARCHIVE, CRAWL, { source: 'page-map', url: `${SITE}/overview` } as const])(
  'a dead first address of the $source is told apart from an empty result',
  async (wanted) => {
    const site = new Harness({});
    await site.scan();
    expect((await tried(site, wanted))[wanted.source]).toMatchObject({ entries: 0, failure: NOT_FOUND });
    expect((await site.records()).scan.state).toBe('none');
  },
);

test('missing usual feeds and dead links on the way are no failure of their source', async () => {
  const site = new Harness({
    '/start': { headers: { 'content-type': 'text/html' }, body: '<a href="/dead">Link</a>' },
  });
  await site.scan();
  await tried(site, { source: 'feed', pageUrl: SITE, feeds: [] });
  expect(await tried(site, CRAWL)).toEqual({
    feed: { pending: 0, entries: 0, offSite: 0 },
    crawl: { pending: 0, entries: 1, offSite: 0 },
  });
  expect(site.network.requested).toContain('/dead');
});

test.each([400, 404])(
  'an archive that answers %i to "load more" leaves a partial list, and is retried',
  async (status) => {
    const next = cdxNextAddress(QUERY, 'key');
    const site = new Harness({
      [QUERY]: JSON.stringify([['original'], [`${SITE}/old`], [], ['key']]),
      [next]: { status },
    });
    await site.scan();
    await tried(site, ARCHIVE);
    expect((await site.command({ kind: 'explore', wanted: { source: 'archive-more' } })).state).toBe('partial');
    site.network.routes[next] = JSON.stringify([['original'], [`${SITE}/older`]]);
    expect((await site.command({ kind: 'retry', cookies: false })).state).toBe('complete');
    expect(await site.list()).toEqual(['/old', '/older']);
  },
);

test('a mistyped archive server that is corrected leaves no failure, and is asked again only by name', async () => {
  const mistyped = { ...ARCHIVE, endpoint: `${ENDPOINT}x` };
  const site = new Harness({ [QUERY]: JSON.stringify([['original'], [`${SITE}/old`]]) });
  const asked = (): number => site.network.requested.filter((url) => url.startsWith(mistyped.endpoint)).length;
  await site.scan();
  await tried(site, mistyped);
  expect(await tried(site, ARCHIVE)).toEqual({ archive: { pending: 0, entries: 1, offSite: 0 } });
  expect((await site.command({ kind: 'retry', cookies: false })).state).toBe('complete');
  expect(asked()).toBe(1);
  await tried(site, mistyped);
  expect(asked()).toBe(2);
});

const rss = (...urls: string[]): string =>
  `<rss>${urls.map((url) => `<item><link>${url}</link></item>`).join('')}</rss>`;
const TRY_FEEDS: Command = { kind: 'explore', wanted: { source: 'feed', pageUrl: SITE, feeds: [] } };
const crawlFrom = (path: string): Command => ({
  kind: 'explore',
  wanted: { source: 'crawl', pageUrl: SITE + path, limits: { levels: 1, pages: 200 } },
});
const linkPage = (...paths: string[]) => ({
  headers: { 'content-type': 'text/html' },
  body: paths.map((path) => `<a href="${path}"></a>`).join(''),
});

test("a feed's and an llms.txt's links to other sites are counted apart", async () => {
  const site = new Harness({
    '/feed/': rss(`${SITE}/own`, 'https://news.example/story'),
    '/rss.xml': rss('https://news.example/other'),
    '/llms.txt': '# Shop\n- [Docs](https://docs.shop.example/start)\n- [Code](https://git.example/shop)',
  });
  await site.scan();
  await site.command(TRY_FEEDS);
  expect(await site.list()).toEqual(['/own', 'https://docs.shop.example/start']);
  expect(summarize(await site.records())).toMatchObject({
    isWhole: true,
    sources: { feed: { entries: 2, offSite: 3 } },
  });
});

test("a slow archive on this computer is read, and its spellings become the site's own", async () => {
  const endpoint = 'http://127.0.0.1:8080/cdx';
  const rows = [
    'http://www.shop.example:80/p0',
    'https://shop.example:443/old',
    'http://shop.example',
    'http://m.shop.example/p0',
  ];
  const body = JSON.stringify([['original'], ...rows.map((url) => [url])]);
  const site = new Harness({ ...shop(1), [cdxAddress(endpoint, 'shop.example', '/')]: { body, delayMs: 55_000 } });
  await site.scan();
  await site.command({ kind: 'explore', wanted: { source: 'archive', endpoint, path: '/' } });
  expect(await site.list()).toEqual(['/p0', '/old', '/', 'http://m.shop.example/p0']);
  expect(choicesOf(await site.records())).toMatchObject({ toRepeat: [], leftArchive: true });
});

test.each([(at: number) => `/shop?page=${at}`, (at: number) => `/shop/page/${at}/`])(
  'link following goes through numbered pages while they bring new ones (%#)',
  async (pageAt) => {
    const routes: Routes = { '/shop': linkPage('/item-1', pageAt(2)) };
    for (let at = 1; at <= 40; at++) {
      routes[pageAt(at)] = linkPage(pageAt(at + 1), `/item-${Math.min(at, 25)}`);
      routes[`/item-${at}`] = linkPage();
    }
    const site = new Harness(routes);
    await site.scan();
    await site.command(crawlFrom('/shop'));
    expect((await site.list()).filter((url) => url.startsWith('/item'))).toHaveLength(25);
    expect([26, 27].map((at) => site.network.requested.includes(pageAt(at)))).toEqual([true, false]);
  },
);

test('a rescan repeats the feeds, the link following and the files that the user had added', async () => {
  const site = new Harness({
    ...shop(1),
    '/feed/': rss(`${SITE}/post`),
    '/start': linkPage('/next'),
    '/next': linkPage(),
    '/more.xml': urlset('/more'),
  });
  await site.scan();
  for (const command of [TRY_FEEDS, crawlFrom('/start'), { kind: 'add-files', urls: [`${SITE}/more.xml`] } as Command])
    await site.command(command);
  await site.scan(page(), { chosen: choicesOf(await site.records()) });
  expect((await site.list()).sort()).toEqual(['/more', '/next', '/p0', '/post', '/start']);
});

test('a page that feeds name with tracking parameters or other escapes is one row, as the sitemap spells it', async () => {
  const feed = (...paths: string[]): string => rss(...paths.map((path) => SITE + path));
  const site = new Harness({
    '/sitemap.xml': urlset('/a', '/t%c3%bcr', '/~me', '/b?utm_source=map'),
    '/feed/': feed('/a?utm_source=rss', '/tür', '/%7Eme', '/b', '/c?id=1&amp;fbclid=2', '/öl?utm_medium=x#more'),
    '/rss.xml': feed('/c?id=1', '/c?id=2', '/%C3%B6l'),
  });
  await site.scan();
  await site.command(TRY_FEEDS);
  expect(await site.list()).toEqual(['/a', '/t%c3%bcr', '/~me', '/b?utm_source=map', '/c?id=1', '/öl', '/c?id=2']);
});

test('following links asks for a page once and lists it once, however it is spelled', async () => {
  const site = new Harness({
    '/sitemap.xml': urlset('/t%c3%bcr'),
    '/start': linkPage('/t%C3%BCr', '/t%c3%bcr'),
    '/t%C3%BCr': linkPage(),
  });
  await site.scan();
  await site.command(crawlFrom('/start?gclid=1'));
  expect(await site.list()).toEqual(['/t%c3%bcr', '/start']);
  expect(site.network.requested).not.toContain('/t%c3%bcr');
});

test('following links lists the page that a refresh leads to, and not the stub', async () => {
  const refresh = (content: string) => ({ ...linkPage(), body: `<meta http-equiv="refresh" content="${content}">` });
  const site = new Harness({
    '/start': linkPage('/old', '/ticker'),
    '/old': refresh('0; url=/new'),
    '/ticker': refresh('60; url=/ticker'),
    '/new': linkPage(),
  });
  await site.scan();
  await site.command(crawlFrom('/start'));
  expect((await site.list()).sort()).toEqual(['/new', '/start', '/ticker']);
});

const atom = (path: string, next: string): string =>
  `<feed><entry><link rel="next" href="/no-feed"/><link href="${SITE}${path}"/></entry><link rel="next" href="${next}"/></feed>`;

test('reads the older pages of a feed, until they lead in a circle or off the site', async () => {
  const jsonFeed = (path: string, next_url: string): string =>
    JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', next_url, items: [{ url: SITE + path }] });
  const site = new Harness({
    '/atom.xml': atom('/a', '?page=2&amp;size=1'),
    '/atom.xml?page=2&size=1': atom('/b', '/atom.xml'),
    '/feed/': jsonFeed('/c', '/feed/2'),
    '/feed/2': jsonFeed('/d', 'https://other.example/feed'),
  });
  await site.scan();
  expect((await site.command(TRY_FEEDS)).state).toBe('complete');
  expect((await site.list()).sort()).toEqual(['/a', '/b', '/c', '/d']);
  expect(site.network.requested.filter((url) => /no-feed|other/.test(url))).toEqual([]);
});

test('reads 50 pages of a feed that does not end', async () => {
  const older = Array.from({ length: 60 }, (_, at) => [`/older/${at}`, atom(`/post-${at}`, `/older/${at + 1}`)]);
  const site = new Harness({ '/atom.xml': atom('/a', '/older/0'), ...Object.fromEntries(older) });
  await site.scan();
  await site.command(TRY_FEEDS);
  expect(await site.list()).toHaveLength(50);
});

const APP = { ...linkPage(), body: '<div id="root"></div><script src="/app.js"></script>' };

test.each([
  ['reaches every page', { '/next': linkPage() }, { isWhole: true, bounds: [], shells: 0 }],
  ['ends at its limit', { '/next': linkPage('/deep') }, { isWhole: false, bounds: ['levels'] }],
  ['meets a page that scripts make', { '/next': APP }, { isWhole: false, shells: 1 }],
  ['only adds to a sitemap', { '/next': APP, '/sitemap.xml': urlset('/a') }, { isWhole: true, shells: 1 }],
])('says whether the list is whole after link following that %s', async (_, routes, expected) => {
  const site = new Harness({ '/start': linkPage('/next'), ...routes });
  await site.scan();
  await site.command(crawlFrom('/start'));
  expect(summarize(await site.records())).toMatchObject(expected);
});
