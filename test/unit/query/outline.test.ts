import { expect, test } from 'vitest';
import { type Axis, EMPTY_QUERY, type Query } from '@/lib/model/query';
import { crawlerAccess } from '@/lib/query/crawlers';
import { MergedCounts } from '@/lib/query/merged-counts';
import { outlined, withoutStale } from '@/lib/query/overview';
import type { Listing } from '@/lib/query/view';
import { dated, listingOf, listOf, narrowing, SITE, shown } from './source';

const PAGES = ['start', 'install', 'guides/auth', 'guides/keys'];
const under = (...folders: string[]): string[] => folders.flatMap((folder) => PAGES.map((page) => `${folder}/${page}`));
const counts = (source: Listing, axis: Axis, query: Partial<Query> = {}): Record<string, number> =>
  Object.fromEntries(
    narrowing(source, query)
      .axis(axis)
      .items.map(({ value, count }) => [value, count]),
  );

test('sections span the languages and versions that hold the same pages', () => {
  const source = listOf(
    '/',
    '/about',
    '/docs',
    '/zh-CN/',
    ...under('/docs', '/docs/2.x', '/zh-CN/docs', '/zh-CN/docs/2.x'),
  );
  expect(counts(source, 'section')).toEqual({ docs: 17, '/': 3 });
  expect(counts(source, 'language')).toEqual({ default: 11, 'zh-CN': 9 });
  expect(counts(source, 'version', { language: 'zh-CN' })).toEqual({ current: 5, '2.x': 4 });
  expect(shown(source, { language: 'zh-CN', version: '2.x', section: 'docs/guides' })).toEqual([
    '/zh-CN/docs/2.x/guides/auth',
    '/zh-CN/docs/2.x/guides/keys',
  ]);
  expect(narrowing(source).subsections('docs').items).toMatchObject([{ value: 'docs/guides', count: 8 }]);
});

test('a folder that only looks like a language or a number is a section', () => {
  const source = listOf(
    '/',
    '/it/',
    '/it/laptops',
    '/it/vpn',
    '/hr/',
    '/hr/leave',
    '/hr/pay',
    '/10/red',
    '/10/blue',
    '/2025/01/a',
    '/2025/01/b',
    '/2025/02/a',
    '/2025/02/b',
  );
  expect(counts(source, 'section')).toEqual({ '/': 1, it: 3, hr: 3, 10: 2, 2025: 4 });
  expect([counts(source, 'language'), counts(source, 'version')]).toEqual([{ default: 13 }, { current: 13 }]);
});

test('hreflang proves a folder with translated names, and tells languages apart that have none', () => {
  expect(
    counts(listOf({ url: '/shoes/red', lang: 'en' }, { url: '/de/schuhe/rot', lang: 'de-de' }), 'language'),
  ).toEqual({ default: 1, de: 1 });
  expect(counts(listOf({ url: '/red', lang: 'en' }, { url: '/rot', lang: 'de' }, '/imprint'), 'language')).toEqual({
    en: 1,
    de: 1,
    default: 1,
  });
});

test('a language that is only partly translated is one too', () => {
  const english = Array.from({ length: 20 }, (_, at) => `/en/page-${at}`);
  const others = ['/de/page-0', '/de/page-1', ...english.map((path) => path.replace('en', 'blog'))];
  expect(counts(listOf(...english, ...others), 'language')).toEqual({ en: 20, de: 2, default: 20 });
});

test('two spellings of a name are one folder and one section', () => {
  const source = listOf('/möbel/a', '/m%C3%B6bel/b', '/m%c3%b6bel/c');
  expect(narrowing(source).folders('/').items).toMatchObject([{ path: '/möbel/', count: 3 }]);
  expect(counts(source, 'section')).toEqual({ möbel: 3 });
  expect(shown(source, { folders: { '/m%C3%B6bel/': true } })).toHaveLength(3);
});

test('a flat site is told apart by the names of its files', () => {
  const source = listingOf({ '/posts.xml': ['/a/', '/b/'], '/pages.xml': ['/c/'] });
  expect(outlined(source, new MergedCounts([narrowing(source)]), EMPTY_QUERY)).toMatchObject({
    parts: [
      { value: 'file:posts', count: 2 },
      { value: 'file:pages', count: 1 },
    ],
  });
});

test('a remembered choice that no row has is dropped, and the others stay', () => {
  const { table } = listingOf({ '/p.xml?to=6': ['/a/b'] });
  const stale = { files: [`${SITE}/p.xml?to=5`], language: 'de', folders: { '/gone/': true, '/a/': true } };
  expect(withoutStale(table, { ...EMPTY_QUERY, ...stale, section: 'a' })).toEqual({
    query: { ...EMPTY_QUERY, section: 'a', folders: { '/a/': true } },
    dropped: ['/gone/', `${SITE}/p.xml?to=5`, 'de'],
  });
});

test('a date in the future is not among the last days, but counts like none', () => {
  const source = listOf(dated('/future', '2999-01-01'), dated('/old', '2001-01-01'));
  expect([shown(source, { days: 7 }), shown(source, { days: 7, datedOnly: true })]).toEqual([['/future'], []]);
});

test('each crawler is counted by its own group, with the deciding line', async () => {
  const source = listOf('/a', '/private', 'https://other.example/');
  source.records.robots = [
    {
      scanId: 1,
      origin: SITE,
      status: {
        kind: 'rules',
        truncated: false,
        text: 'User-agent: *\nDisallow: /private\nUser-agent: GPTBot\nDisallow: /\nUser-agent: msnbot\nAllow: /',
      },
    },
  ];
  expect((await crawlerAccess(source, narrowing(source).withBlocked())).slice(0, 4)).toMatchObject([
    { agent: 'Googlebot', group: '*', allowed: 1, blocked: 1, unchecked: 1, rule: { line: 2 } },
    { agent: 'Bingbot', group: 'msnbot', allowed: 2, blocked: 0 },
    { agent: 'Applebot', group: '*', blocked: 1 },
    { agent: 'GPTBot', allowed: 0, blocked: 2, rule: { line: 4 } },
  ]);
});
