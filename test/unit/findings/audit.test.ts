import { expect, test, vi } from 'vitest';
import { isHomePage } from '@/lib/address/url';
import { SITEMAP_NAMESPACE } from '@/lib/model/limits';
import { listService } from '../app/listing';
import { Harness, NOW } from '../scan/harness';
import { type Routes, SITE } from '../scan/mock-network';
import { declares } from '../scan/samples';

const PREFIXES = Object.entries({ image: 'image/1.1', video: 'video/1.1', news: 'news/0.9' }).map(
  ([prefix, end]) => ` xmlns:${prefix}="http://www.google.com/schemas/sitemap-${end}"`,
);
const file = (...entries: string[]): string =>
  `<urlset xmlns="${SITEMAP_NAMESPACE}" xmlns:xhtml="http://www.w3.org/1999/xhtml"${PREFIXES.join('')}>${entries.join('')}</urlset>`;
const entry = (path: string, more = ''): string => `<url><loc>${path.replace(/^\//, `${SITE}/`)}</loc>${more}</url>`;
const link = (lang: string, path: string): string =>
  `<xhtml:link rel="alternate" hreflang="${lang}" href="${SITE}${path}"/>`;
const tags = (prefix: string, fields: Record<string, string>): string =>
  `<${prefix}:${prefix}>${Object.entries(fields)
    .map(([name, value]) => `<${prefix}:${name}>${value}</${prefix}:${name}>`)
    .join('')}</${prefix}:${prefix}>`;
const NEWS = { name: 'Daily', language: 'en', publication_date: '2026-06-14', title: 'T' };

async function audit(routes: Routes) {
  const site = new Harness({ '/robots.txt': declares('/map.xml'), '/map.xml': file(entry('/a')), ...routes });
  await site.scan();
  const { service, show } = listService(site);
  await show();
  vi.useRealTimers();
  return service;
}

const indexOf = (loc: string): string =>
  `<sitemapindex xmlns="${SITEMAP_NAMESPACE}"><sitemap><loc>${loc}</loc></sitemap></sitemapindex>`;
const map = (...entries: string[]): Routes => ({ '/map.xml': file(...entries) });

test.each<[Record<string, number>, Routes]>([
  [
    {},
    map(
      entry(
        '/100%25-wool?next=%252F',
        `<lastmod>2025-11-02T08:00+01:00</lastmod><priority>0</priority>${tags('news', NEWS)}`,
      ),
      entry('/b', link('zh-Hant-TW', '/b') + link('x-default', '/b')),
    ),
  ],
  [{ 'empty-sitemap': 1 }, map()],
  [{ 'relative-sitemap': 1 }, { '/map.xml': indexOf('/child.xml'), '/child.xml': file(entry('/a')) }],
  [{ 'dead-sitemap': 1 }, { '/map.xml': indexOf(`${SITE}/child.xml`), '/child.xml': { redirect: '/map.xml' } }],
  [
    { 'video-is-page': 1 },
    map(
      entry(
        '/a',
        tags('video', { thumbnail_loc: `${SITE}/t.jpg`, title: 'T', description: 'D', player_loc: `${SITE}/a` }),
      ),
    ),
  ],
  [
    { 'site-blocked': 1, 'sitemap-blocked': 1, 'blocked-by-robots': 1 },
    { '/robots.txt': `User-agent: *\nDisallow: /\n${declares('/map.xml')}` },
  ],
  [{ 'relative-sitemap-line': 1 }, { '/robots.txt': 'Sitemap: /map.xml' }],
  [
    { 'non-w3c-date': 2 },
    map(entry('/a', '<lastmod>2025-11-02 08:00:09</lastmod>'), entry('/b', '<lastmod>2025-11-02T08:00:09</lastmod>')),
  ],
  [{ 'badly-escaped': 3 }, map(entry('/B%25C3%25BCcher'), entry('/a|b'), entry('/50%'))],
  [{ 'double-slash': 1, 'long-address': 1 }, map(entry('//a'), entry('/a//b'), entry(`/${'a'.repeat(2048)}`))],
  [{ 'two-spellings': 4 }, map(entry('/a'), entry('/a/'), entry('/ö/'), entry('/%C3%B6/'), entry('/b/'))],
  [
    { 'bad-hreflang': 4 },
    map(
      ...['en_GB', 'en-UK', 'jp'].map((code) => entry(`/${code}`, link(code, `/${code}`))),
      entry('/a', '<xhtml:link hreflang="de" href="https://other.example/"/>'),
    ),
  ],
  [{ 'bad-hreflang': 2 }, map(...['/a', '/b'].map((path) => entry(path, link('de', '/a') + link('de', '/b'))))],
  [
    { 'news-incomplete': 1, 'news-too-old': 1 },
    map(
      entry('/a', tags('news', { ...NEWS, title: '' })),
      entry('/b', tags('news', { ...NEWS, publication_date: '2026-06-01' })),
    ),
  ],
  [
    { 'news-too-many': 1 },
    map(
      ...Array.from({ length: 1001 }, (_, at) =>
        entry(`/${at}`, tags('news', NEWS).replace('06-14', `06-14T10:${10 + (at % 50)}Z`)),
      ),
    ),
  ],
  [
    { 'video-incomplete': 1, 'image-incomplete': 1 },
    map(entry('/a', tags('video', { title: 'T' })), entry('/b', tags('image', { loc: 'b.jpg' }))),
  ],
  [{ 'odd-tag': 1, 'bad-hint': 1 }, map(entry('/a', '<priority>5</priority><title>T</title>'))],
])('finds %j and nothing else', async (counts, routes) => {
  expect(Object.fromEntries((await (await audit(routes)).findings()).map(({ code, count }) => [code, count]))).toEqual(
    counts,
  );
});

test('the CSV holds every finding with all that it concerns, the gravest first', async () => {
  const service = await audit({
    '/robots.txt': `User-agent: *\nDisallow: /tag\n${declares('/map.xml', '/gone.xml')}`,
    ...map(entry('/tag/a'), entry('/tag/b')),
  });
  expect(
    (await (await service.writeFindings({ 'dead-sitemap': { title: 'Dead', fix: 'Restore it' } })).text.text())
      .replaceAll(SITE, '')
      .split('\r\n'),
  ).toEqual([
    'finding,severity,url,detail,line,linked_from,links,crawlers,title,fix',
    'dead-sitemap,error,/gone.xml,http-error 404,,,,,Dead,Restore it',
    'blocked-by-robots,warning,/tag/a,Disallow: /tag,2,,,Googlebot Bingbot,,',
    'blocked-by-robots,warning,/tag/b,Disallow: /tag,2,,,Googlebot Bingbot,,',
    '',
  ]);
});

const robots = (rules: string): Routes => ({ '/robots.txt': `${rules}\n${declares('/map.xml')}` });
const examples = async (routes: Routes) =>
  Object.fromEntries((await (await audit(routes)).findings()).map(({ code, examples }) => [code, examples]));

test.each([
  ['Googlebot', 'Googlebot'],
  ['msnbot', 'Bingbot'],
])('a page that is closed to %s alone is a finding that names %s', async (group, crawler) => {
  expect(await examples(robots(`User-agent: ${group}\nDisallow: /a`))).toEqual({
    'blocked-by-robots': [{ url: `${SITE}/a`, detail: 'Disallow: /a', line: 2, crawlers: [crawler] }],
  });
});

test('a site that opens to search engines alone raises no alarm', async () => {
  const rules = 'User-agent: *\nDisallow: /\nUser-agent: Googlebot\nUser-agent: Bingbot\nDisallow:';
  expect(await examples(robots(rules))).toEqual({});
});

test('the crawler chosen in the list changes nothing in the report', async () => {
  const site = new Harness({ ...robots('User-agent: GPTBot\nDisallow: /'), ...map(entry('/a')) });
  await site.scan();
  const { service, show } = listService(site);
  await show();
  vi.useRealTimers();
  const plain = await service.report(undefined);
  expect((await show({ agent: 'GPTBot' })).counts.listed).toBe(0);
  expect(await service.report(undefined)).toEqual(plain);
  expect(plain).toMatchObject({ findings: [], counts: { listed: 1 } });
});

test('a news sitemap may be empty', async () => {
  expect(await examples({ '/robots.txt': declares('/map.xml', '/news.xml'), '/news.xml': file() })).toEqual({});
});

test.each(['/de/a', 'de/a', '//shop.example/de/a', 'https://'])('reports the hreflang address %s', async (href) => {
  const found = await examples(map(entry('/a', `${link('en', '/a')}<xhtml:link hreflang="de" href="${href}"/>`)));
  expect(found['bad-hreflang']).toEqual([{ url: `${SITE}/a`, detail: `hreflang="de" href="${href}"` }]);
});

test('names the alternate that does not link back, and the field that is invalid', async () => {
  const pair = link('en', '/a') + link('de', '/de');
  expect(
    await examples(
      map(
        entry('/a', pair + link('fr', '/fr')),
        entry('/de', pair),
        entry('/fr', '<changefreq>daily</changefreq><priority>5</priority>'),
      ),
    ),
  ).toEqual({
    'hreflang-no-return': [{ url: `${SITE}/a`, detail: `hreflang="fr" href="${SITE}/fr"` }],
    'bad-hint': [{ url: `${SITE}/fr`, detail: '<priority>5' }],
  });
});

test('finds the one file whose dates are the time of the request', async () => {
  const dated = (folder: string, time: number): string =>
    file(
      ...[1, 2, 3, 4, 5].map((at) =>
        entry(`/${folder}/${at}`, `<lastmod>${new Date(time + at * 400).toISOString()}</lastmod>`),
      ),
    );
  const found = await examples({
    '/robots.txt': declares('/map.xml', '/tags.xml'),
    '/map.xml': dated('posts', Date.UTC(2026, 0, 1)),
    '/tags.xml': dated('tags', NOW),
  });
  expect(found['identical-dates']?.map(({ url }) => url)).toEqual([1, 2, 3, 4, 5].map((at) => `${SITE}/tags/${at}`));
});

test('many blocked pages come before one broken image, and that before many odd dates', async () => {
  const many = (folder: string, count: number, more = ''): string[] =>
    Array.from({ length: count }, (_, at) => entry(`/${folder}/${at}`, more));
  const found = await examples({
    ...robots('User-agent: *\nDisallow: /shop'),
    ...map(
      ...many('shop', 3),
      ...many('old', 9, '<lastmod>soon</lastmod>'),
      entry('/a', tags('image', { loc: 'a.jpg' })),
    ),
  });
  expect(Object.keys(found)).toEqual(['blocked-by-robots', 'image-incomplete', 'unreadable-date']);
});

test.each([
  ['/index.php', true],
  ['/?utm_source=mail&lang=de', true],
  ['/index.php?route=common/home', true],
  ['/index.php?route=product/product&product_id=4', false],
  ['/?p=12', false],
])('%s is the home page: %s', (path, isHome) => {
  expect(isHomePage(SITE + path)).toBe(isHome);
});
