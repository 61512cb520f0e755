import { expect, test } from 'vitest';
import type { Target } from '@/lib/model/scan';
import { summarize } from '@/lib/model/summary';
import { Harness, page } from './harness';
import { type Routes, SITE } from './mock-network';
import { declares, index, urlset } from './samples';

const news = (path: string): string =>
  `<urlset><url><loc>${SITE}${path}</loc><news:news><news:title>T</news:title></news:news></url></urlset>`;
const WHOLE = { '/sitemap.xml': urlset('/all') };

test.each<[string, string, Routes, string[]]>([
  [
    'the root lists only versions',
    '/en/v2/a',
    {
      '/robots.txt': declares('/sitemap.xml'),
      '/sitemap.xml': urlset('/en/v2/'),
      '/en/v2/sitemap.xml': urlset('/en/v2/a'),
    },
    ['/en/v2/', '/en/v2/a'],
  ],
  [
    'a project has an index of its own',
    '/tool/a',
    { ...WHOLE, '/tool/sitemap_index.xml': index('/tool/1.xml'), '/tool/1.xml': urlset('/tool/a') },
    ['/all', '/tool/a'],
  ],
  [
    'only one language is declared',
    '/',
    { ...WHOLE, '/robots.txt': declares('/en/map.xml'), '/en/map.xml': urlset('/en/') },
    ['/en/', '/all'],
  ],
  [
    'only a feed is declared',
    '/',
    { ...WHOLE, '/robots.txt': declares('/rss'), '/rss': `<rss><item><link>${SITE}/</link></item></rss>` },
    ['/', '/all'],
  ],
  [
    'only news is declared',
    '/story',
    { ...WHOLE, '/robots.txt': declares('/n.xml'), '/n.xml': news('/story') },
    ['/story', '/all'],
  ],
  [
    'the declared file is empty',
    '/',
    { ...WHOLE, '/robots.txt': declares('/map.xml'), '/map.xml': urlset() },
    ['/all'],
  ],
])('finds the rest where %s', async (_situation, start, routes, urls) => {
  const site = new Harness(routes);
  expect((await site.scan(page(start))).state).toBe('complete');
  expect(await site.list()).toEqual(urls);
});

test('costs nothing where the page is listed, in any spelling, and eight requests at most where it is not', async () => {
  const site = new Harness({
    '/robots.txt': `User-agent: *\nDisallow: /a/b/s\n${declares('/map.xml')}`,
    '/map.xml': urlset('/a/ö/index.html'),
  });
  await site.scan(page('/a/ö/?utm_source=x'));
  expect(site.network.sent.splice(0)).toHaveLength(2);
  await site.scan(page('/a/b/c/d/e/f'));
  expect(site.network.requested.slice(2).join(' ')).toBe(
    '/a/sitemap.xml /a/sitemap-index.xml /a/sitemap_index.xml /a/b/c/sitemap.xml /a/b/c/d/sitemap.xml /sitemap.xml /sitemap_index.xml',
  );
});

test('a find is read again from any page, until it is gone', async () => {
  const site = new Harness({ ...WHOLE, '/docs/sitemap.xml': urlset('/docs/a') });
  await site.scan(page('/docs/a'));
  await site.scan();
  expect(await site.list()).toEqual(['/all', '/docs/a']);
  site.network.routes['/docs/sitemap.xml'] = { status: 500 };
  expect((await site.scan()).state).toBe('partial');
  site.network.routes['/docs/sitemap.xml'] = { status: 404 };
  expect((await site.scan()).state).toBe('complete');
  expect((await site.store.site(SITE)).undeclared).toEqual([]);
});

test('a recent scan that is opened on another page looks around that one too', async () => {
  const site = new Harness({ ...WHOLE, '/docs/sitemap.xml': urlset('/docs/a') });
  await site.scan();
  expect(await site.runner.open(page('/docs/a'), { budget: 'popup' })).toBe(site.id);
  await site.settle();
  expect(await site.list()).toEqual(['/all', '/docs/a']);
});

test('one sitemap that is served in every folder counts once', async () => {
  const site = new Harness({ ...WHOLE, '/a/sitemap.xml': WHOLE['/sitemap.xml'] });
  await site.scan(page('/a/b'));
  expect(summarize(await site.records())).toMatchObject({ files: { total: 1 }, entries: 1, isWhole: true });
  expect(await site.orphans()).toEqual([]);
});

const translated = (path: string, ...others: string[]): Target =>
  Object.assign(page(path), {
    hints: { feeds: [], translations: [path, ...others].map((each) => new URL(each, SITE).href) },
  });

test.each<[string, Target, string[], string[]]>([
  ['each language has a folder', translated('/', '/fr/', '/zh-Hans'), ['/', '/french-fries'], ['/fr/', '/zh-Hans/']],
  ['the site lies in a folder', translated('/tool/a', '/tool/fr/a'), ['/tool/a'], ['/tool/fr/']],
  ['paths are translated too', translated('/en/about', '/de/firma/wir'), ['/en/about'], ['/de/']],
  ['the main language is missing', translated('/fr/docs/a', '/docs/a', '/de/docs/a'), ['/fr/docs/a', '/de/b'], ['/']],
  ['all translations are listed', translated('/a', '/fr/a', '/b', '/türk/a'), ['/a', '/fr/a', '/b', '/türk/a'], []],
  ['another page of that language is listed', translated('/a', '/fr/a'), ['/a', '/fr'], []],
  ['translations have other hosts or queries', translated('/a', 'https://other.example/fr/a', '/a?hl=fr'), ['/a'], []],
  ['robots.txt forbids the folder', translated('/a', '/it/a'), ['/a'], []],
])('asks once for each missing translation where %s', async (_situation, target, listed, folders) => {
  const site = new Harness({
    '/robots.txt': `User-agent: *\nDisallow: /it/\n${declares('/map.xml')}`,
    '/map.xml': urlset(...listed),
  });
  expect((await site.scan(target)).state).toBe('complete');
  expect(site.network.requested.slice(2)).toEqual(folders.map((folder) => `${folder}sitemap.xml`));
});

test("a translation's own sitemap joins the list, and a later scan from any page reads it again", async () => {
  const site = new Harness({ '/sitemap.xml': urlset('/'), '/fr/sitemap.xml': urlset('/fr/', '/de/') });
  await site.scan(translated('/', '/fr/', '/de/'));
  expect(await site.list()).toEqual(['/', '/fr/', '/de/']);
  expect(site.network.requested).not.toContain('/de/sitemap.xml');
  await site.scan();
  expect(await site.list()).toEqual(['/', '/fr/', '/de/']);
});
