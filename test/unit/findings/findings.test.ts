import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesWith } from '@/lib/findings/file-findings';
import { FILE_FINDINGS, type FileFinding, type RowFinding } from '@/lib/findings/finding';
import { Findings } from '@/lib/findings/findings';
import { ReturnLinks } from '@/lib/findings/return-links';
import { parseDate } from '@/lib/model/date';
import type { Content, FileRecord } from '@/lib/model/file';
import { CheckedPages } from '@/lib/pages/checked-pages';
import { select } from '@/lib/query/select';
import { currentFile } from '@/lib/store/format-1';
import {
  dated,
  fileRecord,
  full,
  listingOf,
  listOf,
  type Made,
  type Row,
  RUNS,
  SITE,
  short,
  urlsOf,
} from '../query/source';

const rowsWith = async (source: Made, code: RowFinding): Promise<string[]> =>
  urlsOf(
    source,
    select(source.table, await new Findings(source.store, source, new CheckedPages(source.store, 1)).narrowers(code)),
  );
const linking = (url: string, ...others: string[]): Row => ({
  url,
  hasAlternates: true,
  markup: [url, ...others]
    .map((other, at) => `<xhtml:link hreflang="${['en', 'de', 'fr'][at]}" href="${full(other)}"/>`)
    .join(''),
});

const faulty = listingOf({
  '/sitemap.xml': [
    ...['/private', 'None', { url: '/r', lacked: 'origin' }, '/a', '/a', '/a'],
    ...['/oak lamp', '/?a=1&amp;b=2', '/?a=1&b=%20'],
    ...['/sitemaps/2.xml?p=1', '/p.xml.gz', '/spec.xml', 'https://sitemaps.example/spec.xml', 'http://shop.example/a'],
    ...[
      linking('/en', '/de', 'https://other.example/'),
      linking('/de', '/en'),
      linking('/fr', '/en'),
      linking('/it', '/gone'),
    ],
    ...[dated('/u', '2026-02-30'), dated('/f', '2026-04-02'), dated('/tomorrow', '2026-04-01')],
  ],
  '/shop/map.xml': ['/shop', '/shop/a', '/shopping'],
});
const EXPECTED: [RowFinding, string[]][] = [
  ['blocked-by-robots', ['/private']],
  ['invalid-address', ['None']],
  ['relative-address', ['/r']],
  ['badly-escaped', ['/oak lamp', '/?a=1&amp;b=2']],
  ['sitemap-as-page', ['/sitemaps/2.xml?p=1', '/p.xml.gz']],
  ['other-host', ['https://sitemaps.example/spec.xml']],
  ['other-scheme', ['http://shop.example/a']],
  ['outside-folder', ['/shopping']],
  ['duplicate', ['/a']],
  ['hreflang-no-return', ['/fr', '/it']],
  ['unreadable-date', ['/u']],
  ['two-spellings', ['/a', 'http://shop.example/a']],
  ['future-date', ['/f']],
];

test.each(EXPECTED)('shows exactly the rows of %s', async (code, urls) => {
  expect(await rowsWith(faulty, code)).toEqual(urls);
});

test('lists the findings that there are, with their counts', async () => {
  expect(
    await new Findings(faulty.store, faulty, new CheckedPages(faulty.store, 1))
      .list()
      .then((all) => Object.fromEntries(all.map(({ code, count }) => [code, count]))),
  ).toEqual(Object.fromEntries(EXPECTED.map(([code, urls]) => [code, urls.length])));
});

test('does not blame an alternate that may be in an unread file', async () => {
  const source = listOf(linking('/it', '/gone'));
  source.records.scan.state = 'partial';
  source.records.files.push(fileRecord({ id: 1, status: { kind: 'timeout' } }));
  expect(await rowsWith(source, 'hreflang-no-return')).toEqual([]);
});

test.each([
  [19, 0, 0],
  [19, 1, 19],
  [19, 2, 0],
])('of %i equal and %i other dates, calls %i identical', async (same, others, count) => {
  const rows = Array.from({ length: same + others }, (_, at) => dated(`/${at}`, at < others ? '2025' : '2026'));
  expect(await rowsWith(listOf('/undated', ...rows), 'identical-dates')).toHaveLength(count);
});

test('places rows as the URL parser does for each on its own', async () => {
  const origins = [SITE, 'https://SHOP.example', `${SITE}:443`, 'http://shop.example', 'https://cdn.example'];
  const paths = fc.array(fc.constantFrom('/a', '/a', '/b', '/b', '/ö', '/', '/..', '/.'), { maxLength: 3 });
  const urls = fc.uniqueArray(
    fc.tuple(fc.constantFrom(...origins), paths).map(([origin, path]) => origin + path.join('')),
    { maxLength: 30, size: 'max' },
  );
  const folders = fc.constantFrom('/', '/a/', '/a/b/', '/ö/b/', 'https://cdn.example/a/');
  await fc.assert(
    fc.asyncProperty(folders, urls, async (name, all) => {
      const folder = new URL(full(name));
      const place = (address: string): string => {
        const { origin, host, pathname } = new URL(address);
        if (host === 'cdn.example') return 'other-host';
        if (origin === folder.origin) return `${pathname}/`.startsWith(folder.pathname) ? '' : 'outside-folder';
        if (origin === SITE) return '';
        return [folder.host, 'shop.example'].includes(host) ? 'other-scheme' : 'other-host';
      };
      const source = listingOf({ [`${name}map.xml`]: all }, 5);
      for (const file of source.records.files) file.via = 'guess';
      for (const code of ['outside-folder', 'other-scheme', 'other-host'] as const)
        expect(await rowsWith(source, code)).toEqual(all.filter((url) => place(url) === code).map(short));
    }),
    RUNS,
  );
});

test('does not take a folder for foreign because its host is written in capitals', async () => {
  const source = listingOf({ '/a/b/map.xml': ['https://SHOP.example/a/c', 'https://SHOP.example/a/b/c', '/a/b/d'] });
  expect(await rowsWith(source, 'outside-folder')).toEqual(['https://SHOP.example/a/c']);
});

test.each([
  ['robots', []],
  ['guess', ['/a', '/b']],
] as const)('a file in a folder without pages, found by %s, has these URLs outside: %j', async (via, urls) => {
  const source = listingOf({ '/index.xml': [], '/sitemaps/1.xml': ['/a', '/b'] });
  for (const file of source.records.files) Object.assign(file, file.id ? { via: 'index', parent: 0 } : { via });
  expect(await rowsWith(source, 'outside-folder')).toEqual(urls);
});

test('finds the one-way links that a search pair by pair finds', () => {
  fc.assert(
    fc.property(
      fc.array(fc.array(fc.nat(7), { maxLength: 5 }), { maxLength: 7 }),
      fc.constantFrom(1, 200),
      (pages, times) => {
        const { table } = listOf(...pages.map((_, id) => `/é${id}`));
        const links = new ReturnLinks(table, (url) => url.endsWith('7'));
        for (let time = 0; time < times; time++)
          for (const [id, targets] of pages.entries())
            links.add(
              id,
              targets.map((target) => ({ lang: 'en', url: `${SITE}/${target % 2 ? 'é' : '%C3%A9'}${target}` })),
            );
        expect([...links.finish()]).toEqual(
          pages.map((targets, id) =>
            Number(targets.some((target) => target === 7 || pages[target]?.includes(id) === false)),
          ),
        );
      },
    ),
    RUNS,
  );
});

const read = (fields: Partial<Content> = {}): Partial<FileRecord> => ({
  content: {
    version: 'v',
    format: 'urlset',
    chunks: 1,
    entries: 1,
    children: 0,
    bytes: 1,
    storedBytes: 1,
    gzip: false,
    flaws: [],
    newestDate: parseDate('2026-03-10'),
    ...fields,
  },
});

test.each<[string, Partial<FileRecord>, FileFinding[]]>([
  ['a file at the limits', read({ entries: 50_000, bytes: 50 * 2 ** 20 }), []],
  ['a declared 404', { status: { kind: 'http-error', status: 404 } }, ['dead-sitemap']],
  ['a child with a 500', { via: 'index', status: { kind: 'http-error', status: 500 } }, ['dead-sitemap']],
  ['a guessed 404', { via: 'guess', status: { kind: 'http-error', status: 404 } }, []],
  ['a refusal', { status: { kind: 'http-error', status: 403 } }, []],
  ['an unclosed file', { ...read(), status: { kind: 'cut', cause: 'unclosed' } }, ['cut-file']],
  ['a dropped connection', { ...read(), status: { kind: 'cut', cause: 'connection' } }, []],
  ['a repaired file', read({ flaws: ['malformed'] }), ['malformed-xml']],
  ['a sitemap sent as 404', { ...read(), httpStatus: 404 }, ['wrong-status']],
  ['one entry too many', read({ entries: 50_001 }), ['too-large']],
  ['one byte too many', read({ bytes: 50 * 2 ** 20 + 1 }), ['too-large']],
  ['a local address', { status: { kind: 'local-address' } }, ['local-address']],
  ['an index', read({ format: 'index', entries: 0, children: 1 }), []],
  ['an index in an index', { ...read({ format: 'index', entries: 0, children: 1 }), depth: 1 }, ['nested-index']],
  ['an index a day behind', { ...read(), indexDate: parseDate('2026-03-09') }, []],
  ['an index two days behind', { ...read(), indexDate: parseDate('2026-03-08') }, ['stale-index']],
  ['a guessed sitemap', { ...read(), via: 'guess' }, ['undeclared-sitemap']],
])('judges %s', (_, fields, codes) => {
  const records = { ...listOf().records, files: [currentFile(fileRecord(fields))] };
  expect(FILE_FINDINGS.filter((code) => filesWith(code, records).length)).toEqual(codes);
});

test("a file may list another domain's pages where that domain's robots.txt declares it", async () => {
  const source = listOf('https://shop-de.example/a', 'https://shop-fr.example/a');
  const status = { kind: 'rules', text: `Sitemap: ${SITE}/sitemap.xml`, truncated: false } as const;
  source.records.robots.push({ scanId: 1, origin: 'https://shop-de.example', status });
  expect(await rowsWith(source, 'other-host')).toEqual(['https://shop-fr.example/a']);
});
