// What a site plainly meant, and the difference between down, refused and absent.

import { expect, test } from 'vitest';
import { filesWith } from '@/lib/findings/file-findings';
import type { FileFinding } from '@/lib/findings/finding';
import { summarize } from '@/lib/model/summary';
import { Harness, NOW, page } from './harness';
import { type Reply, type Routes, SITE, short } from './mock-network';
import { declares, index, shop, urlset } from './samples';

const OLD = 'https://former.example';
const HTML = '<!doctype html><html><body>A page</body></html>';
const found = async (site: Harness, code: FileFinding): Promise<string[]> =>
  filesWith(code, await site.records()).map(({ url }) => short(url));

test.each(['http://localhost:4321', 'https://www.example.com', 'https://yourdomain.com'])(
  'a file named at %s is read on the site itself',
  async (host) => {
    const site = new Harness({ '/robots.txt': declares(`${host}/map.xml`), '/map.xml': urlset('/') });
    expect((await site.scan()).state).toBe('complete');
    expect(site.network.requested).toEqual(['/robots.txt', '/map.xml']);
    expect(await found(site, 'local-address')).toEqual([`${host}/map.xml`]);
  },
);

test('a real host is swapped only when the user asks, and is asked for again where that fails', async () => {
  const site = new Harness({ '/robots.txt': declares(`${OLD}/a.xml`, `${OLD}/b.xml`), '/a.xml': urlset('/a') });
  site.network.denied.add(OLD);
  await site.scan();
  expect([await site.list(), summarize(await site.records()).otherHosts]).toEqual([[], ['former.example']]);
  expect((await site.command({ kind: 'read-here', hosts: ['former.example'] })).state).toBe('needs-access');
  expect([await site.list(), summarize(await site.records()).otherHosts]).toEqual([['/a'], []]);
});

test('a child with an escape left in it is mended only when it fails as written', async () => {
  const twice = (name: string): string => `<sitemap><loc>${SITE}/${name}.xml?a=1&amp;amp;b=2</loc></sitemap>`;
  const site = new Harness({
    '/sitemap.xml': `<sitemapindex>${twice('x')}${twice('y')}</sitemapindex>`,
    '/x.xml?a=1&b=2': urlset('/x'),
    '/y.xml?a=1&amp;b=2': urlset('/y'),
  });
  expect((await site.scan()).state).toBe('complete');
  expect(await site.list()).toEqual(['/x', '/y']);
  expect(await found(site, 'escaped-sitemap')).toEqual(['/x.xml?a=1&amp;b=2']);
});

test('pages in an index cost a few requests, and are listed on request', async () => {
  const paths = Array.from({ length: 40 }, (_, at) => `/post-${at}`);
  const site = new Harness({
    '/sitemap.xml': index(...paths, '/real.xml'),
    '/real.xml': urlset('/'),
    ...Object.fromEntries(paths.map((path) => [path, HTML])),
  });
  await site.scan();
  expect(summarize(await site.records()).pagesInIndex).toBe(40);
  expect(site.network.requested.filter((url) => url.startsWith('/post')).length).toBeLessThan(7);
  expect((await site.command({ kind: 'list-as-pages' })).state).toBe('complete');
  expect(await site.list()).toEqual([...paths, '/']);
  expect(await found(site, 'page-as-sitemap')).toEqual(['/sitemap.xml']);
});

test.each([
  ['a sitemap', urlset('/post'), ['/post']],
  ['a page', HTML, ['/p0']],
])('a typed address that is %s', async (_what, body, urls) => {
  const site = new Harness({ ...shop(1), '/list.php?type=blog': body });
  await site.scan({ kind: 'site', url: `${SITE}/list.php?type=blog`, isSitemap: true, links: [], typed: true });
  expect(await site.list()).toEqual(urls);
});

test("URLs on the site's twin are checked against its robots.txt, where there is access", async () => {
  const twin = 'https://www.shop.example';
  const site = new Harness({
    '/sitemap.xml': urlset(`${twin}/a`, `${twin}/cart`, `${OLD}/b`),
    [`${twin}/robots.txt`]: 'User-agent: *\nDisallow: /cart',
  });
  await site.scan();
  expect(await site.list()).toEqual([`${twin}/a`, `${OLD}/b`]);
  expect(site.network.requested).not.toContain(`${OLD}/robots.txt`);
});

test.each<[string, string, Reply | undefined]>([
  ['may not be asked', 'https://www.shop.example', undefined],
  ['may not be asked', 'http://shop.example', undefined],
  ['fails', 'https://www.shop.example', { status: 500 }],
  ['is refused', 'http://www.shop.example', { status: 403 }],
])("a twin whose robots.txt %s is held to the site's: %s", async (_why, twin, reply) => {
  const site = new Harness({
    '/robots.txt': 'User-agent: *\nDisallow: /cart',
    '/sitemap.xml': urlset(`${twin}/a`, `${twin}/cart`, 'https://blog.shop.example/cart'),
    [`${twin}/robots.txt`]: reply ?? '',
  });
  if (!reply) site.network.denied.add(twin);
  await site.scan();
  expect(await site.list()).toEqual([`${twin}/a`, 'https://blog.shop.example/cart']);
});

test("a twin's own robots.txt outranks the site's, however its host is written", async () => {
  const urls = ['https://www.shop.example/cart', 'https://WWW.shop.example/cart/1'];
  const site = new Harness({ '/robots.txt': 'User-agent: *\nDisallow: /cart', '/sitemap.xml': urlset(...urls) });
  await site.scan();
  expect(await site.list()).toEqual(urls.map((url) => url.toLowerCase()));
});

const everywhere = (reply: Reply): Routes =>
  new Proxy({ '/login': { body: '<html><div id="app">' } } as Routes, {
    get: (routes, path: string) => routes[path] ?? reply,
  });
const FORM = '<html><form><input name="p" type="password"></form>';

test.each<[string, string, Reply]>([
  ['a redirect to a sign-in', 'refused', { redirect: '/login' }],
  ['a password page', 'refused', { body: FORM }],
  ['406', 'refused', { status: 406 }],
  ["Vercel's check", 'refused', { status: 429, headers: { 'x-vercel-mitigated': 'challenge' } }],
  ["SiteGround's check", 'refused', { status: 202, headers: { 'sg-captcha': 'challenge' } }],
  ["Amazon's check", 'refused', { status: 202, headers: { 'x-amzn-waf-action': 'challenge' } }],
  ['a check that only its page tells', 'refused', { status: 503, body: '<html><title>Just a moment...</title>' }],
  ['429', 'closed', { status: 429 }],
  ['an ordinary page with a sign-in form beside its menu', 'none', { body: FORM + '<a href="/">x</a>'.repeat(20) }],
  ['a 404 page with a sign-in form', 'none', { status: 404, body: FORM }],
])('a site that answers everything with %s is %s', async (_answer, state, reply) => {
  const site = new Harness(everywhere(reply));
  expect((await site.scan()).state).toBe(state);
  expect(summarize(await site.records()).refusal !== undefined).toBe(state !== 'none');
});

test('a watch sends no cookies, whatever was chosen', async () => {
  const site = new Harness(shop(1));
  await site.scan(page(), { watched: true, chosen: { cookies: true } });
  expect(site.network.sent.map(({ cookies }) => cookies)).toEqual([false, false, false]);
});

test('a Retry-After that is neither a number of seconds nor a date is none', async () => {
  const site = new Harness({ '/robots.txt': { status: 429, headers: { 'retry-after': '-1' } } });
  await site.scan();
  expect(site.network.sent.map(({ at }) => at - NOW)).toEqual([0, 1000, 3000]);
});

test('an open popup reads past its own budget', async () => {
  const site = new Harness(shop(20));
  expect((await site.scan(page(), { budget: 'popup' })).state).toBe('paused');
  site.viewed.add(site.id);
  expect((await site.command({ kind: 'read-on' })).state).toBe('complete');
});
