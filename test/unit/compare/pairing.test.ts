import { expect, test } from 'vitest';
import { Comparison, pairLists } from '@/lib/compare/comparison';
import { EXACT, type Matching } from '@/lib/compare/request';
import { typedRewrite } from '@/lib/compare/rewrites';
import { noteCells } from '@/lib/export/note-cells';
import type { CompareMode } from '@/lib/model/change';
import { NO_PROGRESS } from '@/lib/model/progress';
import { EMPTY_QUERY } from '@/lib/model/query';
import { buildView, forChanges } from '@/lib/query/build-view';
import { listOf, SITE } from '../query/source';

const STAGING = 'https://staging.example';
const BLOG = { from: '/blog/', to: '/articles/' };
const LOOSE = { slash: true, case: true, query: true };

/** Each old address with its new one or its candidates and how they matched, and the gains. Paths are on SITE and STAGING. */
async function migrate(
  oldPaths: string[],
  newPaths: string[],
  fields: Partial<Matching> = {},
  mode: CompareMode = 'migration',
) {
  const fresh = listOf(...newPaths.map((path) => (path.startsWith('/') ? STAGING + path : path)));
  fresh.records.scan.origin = STAGING;
  const lists = await pairLists(listOf(...oldPaths), fresh, mode, NO_PROGRESS);
  const comparison = await Comparison.of(lists, { ...EXACT, ...fields }, NO_PROGRESS);
  const { view } = buildView([comparison.redirects()], forChanges(EMPTY_QUERY), undefined, []);
  const pairs = view.segments
    .flatMap(({ listing, rows, notes }) =>
      Array.from(rows, (row) => noteCells(notes?.(row) ?? {}, listing.table.urlOf(row))),
    )
    .filter((cells) => cells.new_url || cells.candidates)
    .map((cells) =>
      `${cells.old_url} ${cells.new_url || cells.candidates} ${cells.match}`.replace(SITE, '').replaceAll(STAGING, ''),
    );
  return { pairs, ...comparison.result(forChanges(EMPTY_QUERY)) };
}

test.each<[string, string, Partial<Matching>, string | undefined]>([
  ['/a', '/a', {}, 'exact'],
  ['/caf%C3%A9', '/caf%c3%a9', {}, 'exact'],
  ['/a/', '/a', {}, undefined],
  ['/a/', '/a', LOOSE, 'slash'],
  ['/A', '/a', { slash: true, query: true }, undefined],
  ['/A', '/a', LOOSE, 'case'],
  ['/a?x=1', '/a', LOOSE, 'query'],
  ['/A/?x=1', '/a', LOOSE, 'slash+case+query'],
  ['/blog/a', '/articles/a', { rewrites: [BLOG] }, 'rewrite'],
  ['/blog', '/articles', { rewrites: [BLOG] }, 'rewrite'],
  ['/blogger', '/articlesger', { rewrites: [BLOG] }, undefined],
  ['/blog/a', '/blog/a', { rewrites: [BLOG] }, 'exact'],
  ['/Blog/a/', '/articles/a', { ...LOOSE, rewrites: [BLOG] }, 'rewrite+slash+case'],
  ['/en', '/', { rewrites: [{ from: '/en/', to: '/' }] }, 'rewrite'],
])('%s moving to %s with %j matches as %s', async (from, to, matching, how) => {
  expect((await migrate([from], [to], matching)).pairs).toEqual(how ? [`${from} ${to} ${how}`] : []);
});

test('the closest match wins, and several that fit equally are shown', async () => {
  expect((await migrate(['/a', '/B', '/cd'], ['/A', '/a/', '/b', '/B/', '/Cd', '/cD'], LOOSE)).pairs).toEqual([
    '/a /a/ slash',
    '/B /B/ slash',
    '/cd /Cd /cD ambiguous',
  ]);
});

test('a choice outranks a match, and a page can be marked as gone', async () => {
  const choices = { [`${SITE}/a`]: `${STAGING}/c`, [`${SITE}/b`]: '', [`${SITE}/unlisted`]: `${STAGING}/a` };
  const { pairs, counts } = await migrate(['/a', '/b'], ['/a', '/b', '/c'], { choices });
  expect([pairs, counts.matched, counts.removed]).toEqual([['/a /c chosen'], 1, 1]);
});

test('of two rewrites the longer prefix counts', async () => {
  const rewrites = [BLOG, { from: '/blog/news/', to: '/press/' }];
  expect((await migrate(['/blog/news/a'], ['/articles/news/a', '/press/a'], { rewrites })).pairs).toEqual([
    '/blog/news/a /press/a rewrite',
  ]);
});

test('each switch shows what it adds, whether it is on or off, and so does each rewrite', async () => {
  const old = ['/same', '/a/', '/b/', '/C', '/blog/x', '/lost'];
  const fresh = ['/same', '/a', '/b', '/c', '/articles/x'];
  const rewrites = [BLOG, { from: '/idle/', to: '/' }];
  const gains = { switches: { slash: 2, case: 1, query: 0 }, rewrites: [1, 0], suggested: [] };
  expect((await migrate(old, fresh, { rewrites })).gains).toEqual(gains);
  expect((await migrate(old, fresh, { ...LOOSE, rewrites })).gains).toEqual(gains);
});

test("against a user's list the host counts", async () => {
  expect((await migrate([`${STAGING}/a`, '/a'], ['/a'], {}, 'list')).counts).toMatchObject({ matched: 1, removed: 1 });
});

test("an entry that is no address does not match the other site's home page", async () => {
  expect((await migrate(['mailto:shop'], ['/'])).pairs).toEqual([]);
});

test('the candidates of an ambiguous match are neither matched nor only new', async () => {
  expect((await migrate(['/cd'], ['/Cd', '/cD'], LOOSE)).counts).toMatchObject({
    ambiguous: 1,
    matched: 0,
    added: 0,
  });
});

test.each([
  ['a subdomain', 'https://de.shop.example/a', 'https://de.staging.example/a'],
  ['a subdomain with www.', 'http://www.de.shop.example/a', 'https://de.staging.example/a'],
  ["another country's domain", 'https://shop.fr/a', 'https://staging.fr/a'],
  ['a host that stays', 'https://help.example/a', 'https://help.example/a'],
])('%s is paired with its counterpart, and never with the site itself', async (_, old, fresh) => {
  expect((await migrate([old, '/a'], [fresh, '/a'])).pairs).toEqual([`${old} ${fresh} exact`, '/a /a exact']);
  expect((await migrate([old, '/a'], ['/a'])).pairs).toEqual(['/a /a exact']);
});

test('a staging site whose sitemap lists another host is matched all the same', async () => {
  expect((await migrate(['/a'], ['https://new.example/a'])).pairs).toEqual(['/a https://new.example/a exact']);
});

test('a rewrite that no rule covers, from a subdomain to a folder, is suggested with the matches that it would add', async () => {
  const old = [
    '/',
    '/blog/2020/a',
    '/blog/2021/b',
    '/blog/c',
    'https://de.shop.example/x',
    'https://de.shop.example/y',
    '/one/z',
  ];
  const fresh = ['/', '/articles/2020/a', '/articles/2021/b', '/articles/c', '/de/x', '/de/y', '/two/z'];
  const german = { from: 'de.shop.example/', to: '/de/' };
  expect((await migrate(old, fresh)).gains?.suggested).toEqual([{ ...german, gain: 2 }]);
  const { pairs, gains } = await migrate(old, fresh, { rewrites: [BLOG, german] });
  expect([pairs.length, pairs.at(-2), gains?.suggested]).toEqual([7, 'https://de.shop.example/y /de/y rewrite', []]);
});

test.each([
  ['blog', '/articles/', '/blog/', '/articles/'],
  ['https://shop.example/m%C3%B6bel/', '', '/möbel/', '/'],
  ['www.de.shop.example/', 'de', 'de.shop.example/', '/de/'],
  ['v1.2/', 'v2', '/v1.2/', '/v2/'],
])('typed as %j and %j, a rewrite is %s to %s', (typedFrom, typedTo, from, to) => {
  expect(typedRewrite(typedFrom, typedTo)).toEqual({ from, to });
});
