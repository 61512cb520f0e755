import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowDetails } from '@/lib/app/list/shown-row';
import { parseDate } from '@/lib/model/date';
import { FACETS, type Query } from '@/lib/model/query';
import { histogram } from '@/lib/query/dates';
import { sectionOf } from '@/lib/query/folders';
import { rowRefsIn } from '@/lib/query/view';
import { dated, full, listingOf, listOf, NOW, narrowing, RUNS, SITE, shown } from './source';

const twice = listingOf({
  '/1.xml': [dated('/a', '2026-01-01'), '/b', '/private', 'None'],
  '/2.xml': ['https://other.example/c', dated('/a', '2026-02-01')],
});

test('shows a repeated URL once, in its first place, with its newest date and all its files', async () => {
  const rows = narrowing(twice).rows();
  expect(shown(twice)).toEqual(['/a', '/b', 'https://other.example/c']);
  const [place] = rowRefsIn({ segments: [{ listing: twice, rows }], noteGroups: [] }, 0, 1);
  expect(place && (await rowDetails(twice.store, place))).toMatchObject({
    date: parseDate('2026-02-01'),
    sources: [{ file: full('/1.xml') }, { file: full('/2.xml') }],
  });
});

test.each<[Partial<Query>, string[]]>([
  [{ to: '2026-01-01' }, ['/a']],
  [{ from: '2026-02-02' }, []],
  [{ days: 1 }, ['/b', 'https://other.example/c']],
  [{ days: 1, datedOnly: true }, []],
  [{ files: [full('/2.xml')] }, ['https://other.example/c', '/a']],
  [{ show: 'blocked' }, ['/private']],
  [{ show: 'unchecked' }, ['https://other.example/c']],
])('narrows by %j', (query, urls) => {
  expect(shown(twice, query)).toEqual(urls);
});

test.each<[Query['folders'], string[]]>([
  [{ '/d/': true }, ['/d', '/d/en/a', '/d/de/a']],
  [{ '/d/': false }, ['/dx']],
  [{ '/d/': true, '/d/de/': false }, ['/d', '/d/en/a']],
  [{ '/d/': false, '/d/en/': true }, ['/d/en/a', '/dx']],
])('includes and excludes the folders %j', (folders, urls) => {
  expect(shown(listOf('/d', '/d/en/a', '/d/de/a', '/dx'), { folders })).toEqual(urls);
});

test("finds the open page's section", () => {
  const pages = ['/', '/a.html', '/docs', '/docs/en/intro/'];
  expect(pages.map((page) => sectionOf(full(page)))).toEqual([undefined, undefined, '/docs/', '/docs/en/']);
});

const rows = fc.array(
  fc
    .tuple(
      fc.constantFrom(SITE, 'https://CDN.example'),
      fc.constantFrom('', '/', '/d', '/d/', '/d/a.pdf', '/d/e/f', '/d/e', '/d//g', '/private/a'),
      fc.constantFrom('', '', '?utm_source=a', '?gclid=1'),
      fc.constantFrom('en', 'de'),
    )
    .map(([origin, path, rest, language]) => ({ url: origin + path + rest, details: { news: { language } } })),
  { maxLength: 40, size: 'max' },
);
const sources = fc.tuple(rows, rows).map(([one, two]) => listingOf({ '/1.xml': one, '/2.xml': two }));

test.each([false, true])('each count equals the rows that a click on it gives (folded: %s)', (fold) => {
  fc.assert(
    fc.property(sources, fc.constantFrom('', '-pdf'), (source, text) => {
      const counts = narrowing(source, { fold, text });
      const given = (query: Partial<Query>): number => shown(source, { fold, text, ...query }).length;
      for (const facet of FACETS)
        for (const { value, count } of counts.facet(facet).items)
          expect(count, facet).toBe(given({ [facet]: [value] }));
      for (const { path, count } of ['/', '/d/'].flatMap((parent) => counts.folders(parent).items))
        expect(count, path).toBe(given({ folders: { [path]: true } }));
      for (const show of ['allowed', 'unchecked', 'blocked'] as const)
        expect(counts.verdicts()[show]).toBe(given({ show }));
    }),
    RUNS,
  );
});

test('lists the values of a facet, the largest first, whatever is ticked in it', () => {
  expect(narrowing(listOf('/a.PDF', '/b.pdf?x=1.zip', '/v1.2'), { types: [''] }).facet('types').items).toEqual([
    { value: 'pdf', count: 2 },
    { value: '', count: 1 },
  ]);
});

test.each([
  ['days', '2026-03-28', 3, '2026-03-28', '2026-03-28'],
  ['weeks', '2026-01-01', 14, '2025-12-29', '2026-01-04'],
  ['months', '2025-02-10', 14, '2025-02-01', '2025-02-28'],
  ['quarters', '2022-05-10', 16, '2022-04-01', '2022-06-30'],
  ['years', '2010-05-10', 17, '2010-01-01', '2010-12-31'],
])('draws a histogram of %s, without future dates', (_, first, length, from, to) => {
  const source = listOf(dated('/a', first), dated('/b', '2026-03-30'), dated('/c', '2099-01-01'), '/d');
  const bars = histogram(
    Array.from(narrowing(source).rows(), (row) => source.table.dateOf(row)),
    NOW,
  );
  expect([bars.length, bars[0]]).toEqual([length, { from, to, count: 1 }]);
  expect(bars.map(({ count }) => count)).toEqual(bars.map(({ from, to }) => shown(source, { from, to }).length));
});

test.each<[Query['sort'], string]>([
  ['sitemap', 'cadb'],
  ['address', 'abcd'],
  ['newest', 'dbac'],
  ['oldest', 'adbc'],
])('sorts few and many rows alike: %s', (sort, order) => {
  const some = ['/xc', dated('/xa', '2025'), dated('/xd', '2026'), dated('/xb', '2026')];
  for (const length of [0, 30]) {
    const source = listOf(...some, ...Array.from({ length }, (_, at) => `/${at}`));
    expect(shown(source, { sort, text: '/x' })).toEqual([...order].map((name) => `/x${name}`));
  }
});

test('folds tracking variants into the plain URL, or else the first', () => {
  const source = listOf('/a?utm_source=x', '/a', '/b?gclid=1&p=2', '/b?p=2&fbclid=1', '/b?p=3', '/a?utmost=1');
  expect(shown(source, { fold: true })).toEqual(['/a', '/b?gclid=1&p=2', '/b?p=3', '/a?utmost=1']);
});
