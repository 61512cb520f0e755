import { expect, test } from 'vitest';
import { offeredParts } from '@/lib/app/popup/popup-parts';
import { fileKind } from '@/lib/outline/file-kinds';
import { languageTags } from '@/lib/outline/language-tags';
import { outlineOf } from '@/lib/outline/outline';
import { partOfPage } from '@/lib/outline/parts';
import { compilePattern } from '@/lib/outline/pattern';
import { asTitleSearch } from '@/lib/query/text-filter';
import { addNamedLanguages } from '@/lib/rows/named-languages';
import { full, listingOf, listOf, narrowing, SITE, shown } from './source';

const WORDS = ['oak', 'elm', 'ash', 'fir', 'yew', 'box', 'lime', 'pine'];
const name = (n) => `${WORDS[n % 8]}-${WORDS[(n >> 3) % 8]}-${WORDS[(n >> 6) % 8]}wood`;
const many = (count, make) => Array.from({ length: count }, (_, n) => make(name(n), n));
const under = (...folders) => folders.flatMap((folder) => many(6, (page) => `${folder}/${page}`));
const tally = (items) => Object.fromEntries(items.map(({ value, count }) => [value, count]));
const parts = (source) => tally(narrowing(source).parts().items);
const axis = (source, which) => tally(narrowing(source).axis(which).items);
const AISLES = ['beds', 'lamps', 'rugs'];

test('a blog with its posts at the root offers them by their file, beside the folders', () => {
  const source = listingOf({
    '/post-sitemap.xml': many(20, (page) => `/${page}/`),
    '/post-sitemap2.xml': ['/last/'],
    '/page-sitemap.xml': ['/', '/about/'],
    '/post_tag-sitemap.xml': many(30, (page) => `/tag/${page}/`),
    '/news-sitemap.xml': ['/last/'],
  });
  expect(parts(source)).toEqual({ tag: 30, 'file:post': 21, 'file:page': 2 });
  expect(shown(source, { kind: 'file:page' })).toEqual(['/', '/about/']);
  expect(shown(source, { text: '-file:post -like:/tag/**' })).toEqual(['/', '/about/']);
  expect(partOfPage(source.table, full('/last/')).term).toBe('file:post');
});

test('kinds that share their folders are told apart by shape, in every language', () => {
  const pages = [
    ...many(200, (page, n) => `/${AISLES[n % 3]}/${page}-p${7000 + n}.html`),
    ...many(30, (page, n) => `/${AISLES[n % 3]}/${page}-c${n}/`),
    ...many(30, (page, n) => `/${AISLES[n % 3]}/caring-for-${page}.html`),
    '/help/returns',
    '/help/sizes',
    '/imprint',
  ];
  const source = listOf(...pages, ...pages.map((page) => `/de${page}`));
  expect(parts(source)).toEqual({ 'like:*-p#.html': 400, 'like:*-c#': 60, 'like:caring-for-*': 60, help: 4, other: 2 });
  expect(shown(source, { kind: 'other' })).toEqual(['/imprint', '/de/imprint']);
  expect(offeredParts(source, `${SITE}/de/help/unlisted`).map(({ value, term }) => [value, term])).toEqual([
    ['like:*-p#.html', undefined],
    ['like:*-c#', undefined],
    ['help', 'like:/help/**'],
  ]);
});

test.each([
  ['like:####/#/*', (page, n) => `/${2020 + (n % 5)}/0${1 + (n % 9)}/${page}/`],
  ['like:*/p', (page) => `/${page}/p`],
  ['like:#-*.html', (page, n) => `/${AISLES[n % 3]}/${n + 1}-${page}.html`],
  ['like:/item.php?id=*', (_, n) => `/item.php?id=${n}`],
  ['like:*-#####', (page, n) => `/${page}-${50_000 + n}`],
])('%s is found', (kind, make) => {
  const others = many(20, (page, n) => `/${AISLES[n % 3]}/${page}`);
  expect(parts(listOf(...many(60, make), ...others))[kind]).toBe(60);
});

test('a shape that a folder already tells, or a number that is no id, is no part', () => {
  const source = listOf(
    ...many(50, (page, n) => `/products/${page}-p${n}`),
    ...many(50, (page, n) => (n % 2 ? `/blog/${page}-in-2024` : `/blog/${page}`)),
  );
  expect(parts(source)).toEqual({ products: 50, blog: 50 });
});

test('folders of one page each are no parts, and many small ones are all counted', () => {
  expect(parts(listOf(...many(40, (page) => `/${page}/view`)))).toEqual({});
  const source = listingOf(
    { '/s.xml': Array.from({ length: 80_000 }, (_, n) => `/town${n >> 1}/${WORDS[n % 2]}tree`) },
    5000,
  );
  expect(narrowing(source).parts()).toMatchObject({ total: 40_000, items: { 0: { count: 2 } } });
});

test.each([
  ['/post-sitemap2.xml', 'post'],
  ['/sitemap_products_3.xml?from=1&to=9', 'products'],
  ['/wp-sitemap-posts-page-1.xml', 'page'],
  ['/sitemap.php?type=recipes&page=2', 'recipes'],
  ['/sitemaps/brands/1.xml.gz', 'brands'],
  ['/sitemap-2.xml', ''],
  ['/docs/sitemap.xml', ''],
  ['/sitemap-en-us.xml', ''],
  ['/sitemap-2025-march.xml', ''],
  ['/sitemap-3fa9c2bdeaf1.xml', ''],
])('the file %s tells "%s"', (file, kind) => expect(fileKind(full(file))).toBe(kind));

test.each([
  ['*-p#.html', '/a/b-p12.html?x=1', true],
  ['*-p#.html', '/a/b-p.html', false],
  ['*-p#.html', '/a?next=/b-p12.html', false],
  ['/docs/**', '/docs', true],
  ['/docs/**', '/docsify/a', false],
  ['/docs/*', '/docs/a/b', false],
  ['/docs/*', '/docs/', false],
  ['/möbel/*', '/m%C3%B6bel/a/', true],
  ['###', '/a/12', false],
  ['/?p=#', '/?p=12', true],
  [`${'*a'.repeat(40)}b`, `/${'a'.repeat(2000)}`, false],
])('like:%s on %s', (pattern, address, matches) => expect(compilePattern(pattern).test(address)).toBe(matches));

test('a folder that holds the whole site is looked through', () => {
  const source = listOf(
    '/',
    '/tool/',
    '/tool/blog',
    ...under('/tool/blog', '/tool/docs', '/tool/fr/docs', '/tool/docs/1.0.x'),
  );
  expect(parts(source)).toEqual({ 'tool/docs': 18, 'tool/blog': 7, '/': 2 });
  expect([axis(source, 'language').fr, axis(source, 'version')['1.0.x']]).toEqual([6, 6]);
  expect(shown(source, { section: 'tool' })).toHaveLength(26);
});

test('no pre-release is the current version, even if all its pages are new', () => {
  const names = ['3.0.0-beta.1', 'rc', 'version-1.2', 'next', 'development'];
  const source = listOf(...under('/docs', ...names.map((each) => `/docs/${each}`)), '/docs/4.0.0-rc.2/news');
  expect(Object.keys(axis(source, 'version')).sort()).toEqual([...names, '4.0.0-rc.2', 'current'].sort());
  expect(shown(source, { version: 'current' })).toEqual(under('/docs'));
  expect(outlineOf(listOf(...under('/docs/1.0', '/docs/2.0'), '/blog/a').table).hasCurrent).toBe(false);
});

test('long codes are languages, but an English word of three letters is none', () => {
  const source = listOf(...under('', '/es-419', '/fil', '/zh-Hans', '/new'));
  expect(axis(source, 'language')).toEqual({ default: 12, 'es-419': 6, fil: 6, 'zh-Hans': 6 });
  expect(axis(listOf(...under('/ch/de', '/ch/fr', '/be/fr')), 'language')).toEqual({
    'ch/de': 6,
    'ch/fr': 6,
    'be/fr': 6,
  });
});

test('hreflang names a market, and without it a country is not taken for a language', () => {
  const markets = Object.entries({ us: 'en-us', uk: 'en-gb', ca: 'en-ca', de: 'de-de' });
  const said = listOf(...markets.flatMap(([folder, lang]) => under(`/${folder}`).map((url) => ({ url, lang }))));
  expect(Object.fromEntries(languageTags(said.table))).toEqual({ us: 'en-US', uk: 'en-GB', ca: 'en-CA', de: 'de' });
  expect(languageTags(listOf(...under('/us', '/uk', '/ca')).table).size).toBe(0);
  expect(languageTags(listOf(...under('/ru', '/uk')).table).get('uk')).toBe('uk');
});

test('a page has the language that another entry gives it', async () => {
  const source = listOf({ url: '/red', lang: 'en' }, '/rot');
  source.table.tally.hasAlternates = true;
  source.table.blocks[0].flags[0] |= 8;
  const store = { extras: async () => ({ markup: '<xhtml:link href="/rot" rel="alternate" hreflang="de"/>' }) };
  await addNamedLanguages(store, source.table);
  expect(shown(source, { language: 'de' })).toEqual(['/rot']);
});

test('only the plain words of a filter are sought in names', () => {
  expect(asTitleSearch('oak -sale /beds/ like:*.html chair')).toBe('title:oak -sale /beds/ like:*.html title:chair');
  expect(asTitleSearch('title:oak')).toBeUndefined();
});

test('languages with translated addresses are no parts, but two departments are', () => {
  const shop = (folder, word) => many(20, (page, n) => `/${folder}/${n % 2 ? 'blog' : 'shop'}/${word}-${page}`);
  const source = listOf(...shop('en', 'the'), ...shop('fr', 'les'));
  expect(parts(source)).toEqual({ blog: 20, shop: 20 });
  expect(axis(source, 'language')).toEqual({ en: 20, fr: 20 });
  expect(parts(listOf(...shop('it', 'laptop'), ...shop('hr', 'leave')))).toEqual({ it: 20, hr: 20 });
});

test('docs that list only the start page of each version have versions', () => {
  const source = listOf('/en/latest/', '/en/stable/', '/en/v1.2/', '/ja/latest/');
  expect(axis(source, 'version')).toEqual({ latest: 2, stable: 1, 'v1.2': 1 });
});

test('the markets of a European shop are not Ukrainian and Chamorro', () => {
  expect([...languageTags(listOf(...under('/de', '/fr', '/uk', '/ch')).table).keys()]).toEqual(['de', 'fr']);
});

test('a file that holds a language, or the pages with images, is no part', () => {
  const byLanguage = listingOf({
    '/sitemap_english.xml': under('/en/shop', '/en/blog'),
    '/sitemap_deutsch.xml': under('/de/shop', '/de/blog'),
  });
  expect(parts(byLanguage)).toEqual({ shop: 12, blog: 12 });
  const pages = under('/shop', '/blog');
  const withImages = listingOf({ '/image-sitemap-1.xml': pages.slice(3, 9), '/sitemap-1.xml': pages });
  expect(parts(withImages)).toEqual({ shop: 6, blog: 6 });
});

test.each([
  ['like:####/#/#/*/*', (page, n) => `/${2020 + (n % 5)}/03/${10 + (n % 9)}/${AISLES[n % 3]}/${page}.html`],
  ['like:sw#####*', (page, n) => `/${page}/SW${10_000 + n}${n % 3 ? '' : '.1'}`],
  ['like:###/*', (page, n) => `/${AISLES[n % 3]}/${100 + n}/${page}`],
])('%s holds all articles', (kind, make) => {
  const others = many(20, (page, n) => `/${AISLES[n % 3]}/${page}`);
  expect(parts(listOf(...many(60, make), ...others))[kind]).toBe(60);
});

test('a year at the end of a name is no id', () => {
  expect(parts(listOf(...many(40, (page, n) => (n < 15 ? `/${page}-in-${2005 + n}` : `/${page}`))))).toEqual({});
});

test('a product that is opened under its collection is like the products', () => {
  const { table } = listOf(...under('/products', '/collections'));
  expect(partOfPage(table, full(`/collections/beds/products/${name(0)}`)).value).toBe('products');
});

test('ids are found although translations share them', () => {
  const shelves = (folder) => many(15, (page, n) => `/${folder}/${n + 3}-${folder}-${page}`);
  expect(parts(listOf(...shelves('en'), ...shelves('fr'), ...under('/en/help', '/fr/help')))['like:/#-*']).toBe(30);
});

test('the popup offers posts at the top level that no file names', () => {
  const source = listOf(...many(20, (page) => `/${page}/`), ...under('/tags'));
  expect(tally(offeredParts(source, undefined))).toEqual({ '/': 20, tags: 6 });
});

test('a help page in a sitemap of leftovers is like the pages of its folder', () => {
  const { table } = listingOf({
    '/products.xml': under('/products'),
    '/misc.xml': ['/', '/about', ...under('/help', '/collections')],
  });
  expect(partOfPage(table, full(`/help/${name(0)}`)).term).toBe('like:/help/**');
});
