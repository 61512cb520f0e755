import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeSitemap } from '@/lib/export/sitemap';
import { SEVERITY } from '@/lib/findings/finding';
import { Findings } from '@/lib/findings/findings';
import { CheckedPages } from '@/lib/pages/checked-pages';
import { dated, full, listingOf, listOf, type Made, narrowing, type Row, SITE } from '../query/source';
import { read } from '../read/sitemap/read';

const write = (source: Made, { text = '', unfit = '' } = {}) =>
  writeSitemap(
    source.store,
    { segments: [{ listing: source, rows: narrowing(source, { text }).rows() }], noteGroups: [] },
    SITE,
    (url) => url === full(unfit),
  );
const entriesOf = async (source: Made, choices = {}): Promise<string[]> =>
  (await (await write(source, choices)).text.text()).replaceAll(SITE, '').match(/(?<=<url>).*(?=<\/url>)/g) ?? [];

const link = (lang: string, path: string): string => `<xhtml:link rel="alternate" hreflang="${lang}" href="${path}"/>`;
const translated = (url: string, links: Record<string, string>): Row => ({
  url,
  hasAlternates: true,
  markup: Object.entries(links)
    .map(([lang, path]) => link(lang, path))
    .join(''),
});
const element = (kind: string, fields: Record<string, string>): string =>
  `<${kind}:${kind}>${Object.entries(fields)
    .map(([name, text]) => `<${kind}:${name}>${text}</${kind}:${name}>`)
    .join('')}</${kind}:${kind}>`;
const VIDEO = { thumbnail_loc: '/t.jpg', title: 'Öl &amp; Holz', description: 'How to' };
const NEWS =
  '<news:news><news:publication><news:name>Post</news:name><news:language>en</news:language></news:publication><news:publication_date>2026-03-31T08:00:00+02:00</news:publication_date><news:title>Ferry</news:title></news:news>';

const FAULTY: Row[] = [
  dated('/month', '2026-03'),
  dated('/future', '2999-01-01'),
  dated('/loose', '2026-03-01 01:00'),
  ...['/a b', '/q?x=1&amp;y[]=2', '/caf%25C3%25A9', `${SITE}//slashes`, 'http://shop.example/plain'],
  ...['/twice?utm_source=x', '/twice', 'https://staging.example/a', '/post-sitemap.xml', `/${'long'.repeat(512)}`],
  translated('/en', { en_UK: '/en', de: '/de', english: '/en', fr: '/month', es: '/unlisted' }),
  translated('/de', { 'en-GB': '/en' }),
  { url: '/image', markup: element('image', { title: 'Oak', loc: '/a.jpg' }) + element('image', { title: 'None' }) },
  {
    url: '/video',
    markup:
      element('video', { content_loc: '/v.mp4', ...VIDEO }) +
      element('video', { ...VIDEO, player_loc: full('/video') }),
  },
  { url: '/news', markup: NEWS },
];

test('a faulty sitemap is repaired, keeps its media, and counts what it changed', async () => {
  expect(await entriesOf(listOf(...FAULTY))).toEqual([
    '<loc>/month</loc>',
    '<loc>/future</loc>',
    '<loc>/loose</loc><lastmod>2026-03-01T01:00:00Z</lastmod>',
    ...['/a%20b', '/q?x=1&amp;y%5B%5D=2', '/caf%C3%A9', '/slashes', '/plain', '/twice'].map(
      (path) => `<loc>${path}</loc>`,
    ),
    `<loc>/en</loc>${link('en-GB', '/en')}${link('de', '/de')}`,
    `<loc>/de</loc>${link('de', '/de')}${link('en-GB', '/en')}`,
    `<loc>/image</loc>${element('image', { loc: '/a.jpg', title: 'Oak' })}`,
    `<loc>/video</loc>${element('video', { ...VIDEO, content_loc: '/v.mp4' })}`,
    `<loc>/news</loc>${NEWS}`,
  ]);
  expect(await write(listOf(...FAULTY))).toMatchObject({
    count: 14,
    repairs: { repaired: 10, leftOut: 4, droppedDetails: 7 },
  });
});

test('a written sitemap reads back without an error or a warning', async () => {
  const alarms = async (source: Made): Promise<string[]> =>
    (await new Findings(source.store, source, new CheckedPages(source.store, 1)).list())
      .map(({ code }) => code)
      .filter((code) => SEVERITY[code] !== 'note');
  const { reading, entries } = await read(await (await write(listOf(...FAULTY))).text.text());
  expect(reading).toMatchObject({ flaws: [], cut: undefined });
  expect(entries).toHaveLength(14);
  expect(await alarms(listOf(...FAULTY))).toContain('bad-hreflang');
  expect(await alarms(listOf(...entries))).toEqual([]);
});

test('a translation stays linked when a filter hides it, but not when it is not indexable', async () => {
  const both = { en: '/en', de: '/de' };
  const source = listOf(translated('/en', both), translated('/de', both));
  expect(await entriesOf(source, { text: '/en' })).toEqual([`<loc>/en</loc>${link('en', '/en')}${link('de', '/de')}`]);
  expect(await entriesOf(source, { unfit: '/de' })).toEqual([`<loc>/en</loc>${link('en', '/en')}`]);
});

test('a page that gives its own code to another is linked in neither direction', async () => {
  const source = listOf(translated('/a', { en: '/a', de: '/b' }), translated('/b', { de: '/a' }));
  expect(await entriesOf(source)).toEqual([`<loc>/a</loc>${link('en', '/a')}`, '<loc>/b</loc>']);
});

test('a part holds 1,000 news entries at most', async () => {
  const rows = Array.from({ length: 1001 }, (_, at) => ({ url: `/${at}`, markup: NEWS }));
  const { text } = await write(listingOf({ '/news.xml': rows }, 500));
  const files = Object.values(unzipSync(new Uint8Array(await text.arrayBuffer())));
  expect(await Promise.all(files.map(async (bytes) => (await read(bytes)).entries.length))).toEqual([1000, 1, 2]);
});
