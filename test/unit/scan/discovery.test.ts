import { expect, test } from 'vitest';
import { Harness, page } from './harness';
import { type Reply, SITE } from './mock-network';
import { declares, index, shop, urlset } from './samples';

test('reads declared sitemaps, then what the tab shows, and guesses nothing', async () => {
  const site = new Harness({
    '/robots.txt': 'User-agent: *\nDisallow: /a.xml\nsitemap: /a.xml # main\nSITEMAP: /a.xml',
    '/a.xml': urlset('/a'),
    '/tab.xml': urlset('/b'),
    '/link.xml': urlset('/c'),
  });
  await site.scan(page('/tab.xml', { isSitemap: true, links: [`${SITE}/link.xml`] }));
  expect(site.network.requested).toEqual(['/robots.txt', '/a.xml', '/tab.xml', '/link.xml']);
  expect(await site.list()).toEqual(['/a', '/b', '/c']);
});

test('guesses in order, around disallowed paths and soft 404s, up to the first sitemap', async () => {
  const site = new Harness({
    '/robots.txt': `User-agent: *\nDisallow: /wp-\n${declares('/gone.xml')}`,
    '/sitemap.xml': '<!doctype html><html><body>Not found</body></html>',
    '/docs/sitemap.xml': urlset('/docs/a'),
  });
  await site.scan(page('/docs/a'));
  expect(site.network.requested.join(' ')).toBe(
    '/robots.txt /gone.xml /sitemap.xml /sitemap_index.xml /sitemap-index.xml /sitemapindex.xml /sitemap.xml.gz /docs/sitemap.xml',
  );
});

test('gives up after twelve guesses', async () => {
  const site = new Harness({});
  await site.scan(page('/docs/guide/intro'));
  expect(site.network.sent).toHaveLength(13);
});

test('reads each file once where indexes nest and loop', async () => {
  const site = new Harness({
    ...shop(2),
    '/index.xml': index('/index.xml', '/inner.xml', '/0.xml', '/moved.xml'),
    '/inner.xml': index('/index.xml', '/0.xml', '/1.xml'),
    '/moved.xml': { redirect: '/index.xml' },
  });
  expect((await site.scan()).state).toBe('complete');
  expect((await site.statuses())['/moved.xml']).toBe('duplicate');
  expect((await site.list()).sort()).toEqual(['/p0', '/p1']);
  expect(site.network.requested.filter((url) => url === '/0.xml')).toHaveLength(1);
});

test('reads a declared http address through its https twin', async () => {
  const site = new Harness({ '/robots.txt': declares('http://shop.example/a.xml'), '/a.xml': urlset('/a') });
  site.network.denied.add('http://shop.example');
  expect((await site.scan()).state).toBe('complete');
  expect(site.network.requested).toEqual(['/robots.txt', '/a.xml']);
});

test('falls back to the http address where its twin is missing', async () => {
  const url = 'http://shop.example/a.xml';
  const site = new Harness({ '/robots.txt': declares(url), [url]: urlset('/a') });
  await site.scan();
  expect(await site.list()).toEqual(['/a']);
});

test('reads the declared sitemaps of a robots.txt that answers only at a later request', async () => {
  const site = new Harness({
    '/robots.txt': (): Reply => (site.network.sent.length > 1 ? { body: declares('/a.xml') } : { status: 500 }),
    'https://www.shop.example/robots.txt': { redirect: `${SITE}/robots.txt` },
    '/tab.xml': index('https://www.shop.example/b.xml'),
    '/a.xml': urlset('/a'),
  });
  await site.scan(page('/tab.xml', { isSitemap: true }));
  expect(await site.list()).toEqual(['/a']);
});
