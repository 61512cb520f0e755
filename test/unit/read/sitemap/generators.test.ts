import { expect, test } from 'vitest';
import { formatIso, parseDate } from '@/lib/model/date';
import { EntryMaker } from '@/lib/read/sitemap/entry-maker';
import { Shortcut } from '@/lib/read/sitemap/shortcut';
import { A, B, detailsOf, read, SITE } from './read';
import { SAMPLES } from './samples';

test.each([
  ['shopify', 'urlset', { images: [{ loc: 'https://cdn.example/a.jpg?v=1', title: 'Oak & brass, größer' }] }],
  ['wordpress', 'urlset', undefined],
  ['yoast', 'urlset', { images: [{ loc: `${A}.png`, title: 'A <b>lamp</b> </url>' }] }],
  ['rankMath', 'urlset', { videos: [{ title: 'Wiring', player_loc: 'https://video.example/1', tag: 'oak, lamp' }] }],
  ['hugo', 'urlset', { alternates: [{ lang: 'de', url: `${SITE}/de/a`, written: '/de/a' }], written: '/a' }],
  ['nextJs', 'urlset', undefined],
  [
    'news',
    'urlset',
    { news: { name: 'The Lamp', language: 'en', publication_date: '2026-03-05T15:00Z', title: 'Lights on' } },
  ],
  ['rss', 'rss', undefined],
  ['rdf', 'rss', undefined],
  ['atom', 'atom', undefined],
  ['text', 'text', undefined],
] as const)('reads the pages, date and details of a %s file', async (name, format, details) => {
  const { reading, entries } = await read(SAMPLES[name]);
  const bytes = Buffer.byteLength(SAMPLES[name]);
  expect(reading).toEqual({ kind: 'sitemap', format, bytes, gzip: false, flaws: [], origins: [SITE], cut: undefined });
  expect(
    entries.map((entry) => [entry.kind, entry.url, formatIso(parseDate(entry.rawDate)), detailsOf(entry)]),
  ).toEqual([
    ['page', A, '2026-03-05T15:00:00Z', details ?? {}],
    ['page', B, '', name === 'hugo' ? { written: '/b' } : {}],
  ]);
});

test('keeps the query of a child in a Shopify index', async () => {
  expect(await read(SAMPLES.shopifyIndex)).toMatchObject({
    reading: { format: 'index', flaws: [] },
    entries: [{ kind: 'sitemap', url: `${SITE}/sitemap_products_1.xml?from=1&to=99` }],
  });
});

test('tells the children of an index from the pages that it lists', async () => {
  const { entries } = await read(
    `<sitemapindex><sitemap><loc>posts.xml</loc></sitemap><url><loc>${B}.xml</loc></url><url><loc>${A}</loc></url></sitemapindex>`,
  );
  expect(entries.map(({ kind, url }) => `${kind} ${url}`)).toEqual([
    `sitemap ${SITE}/maps/posts.xml`,
    `sitemap ${B}.xml`,
    `page ${A}`,
  ]);
});

test.each([
  ['shopify', 'Oak & brass, größer'],
  ['yoast', 'A <b>lamp</b> </url>'],
  ['rankMath', 'Wiring'],
  ['news', 'Lights on'],
  ['hugo', ''],
] as const)('takes the title of a %s entry from its markup', async (name, title) => {
  expect((await read(SAMPLES[name])).entries.map((entry) => entry.title)).toEqual([title, '']);
});

test.each(['shopify', 'wordpress', 'yoast', 'rankMath', 'hugo', 'nextJs', 'news'] as const)(
  'the shortcut reads all of a %s file',
  (name) => {
    const text = SAMPLES[name];
    const end = new Shortcut(new EntryMaker(SITE)).read(text, text.indexOf('<url>'), []);
    expect(text.slice(end)).toMatch(/^<\/urlset>/);
  },
);
