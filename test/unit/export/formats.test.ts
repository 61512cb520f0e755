import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exportFileName } from '@/lib/export/file-name';
import { type RowFormat, WRITERS } from '@/lib/export/formats';
import { writeView } from '@/lib/export/write-view';
import { listingOf, listOf, type Made, narrowing, RUNS, SITE } from '../query/source';

async function written(source: Made, format: RowFormat): Promise<string> {
  const view = { segments: [{ listing: source, rows: narrowing(source, { show: 'all' }).rows() }], noteGroups: [] };
  return Buffer.from(await (await writeView(source.store, view, format)).text.arrayBuffer()).toString();
}

const source = listOf(
  { url: '/ö,b', rawDate: '2026-03-01T01:00+02:00', changefreq: 'daily', priority: '0.5' },
  '/private',
);
const table = (url: string, delimiter: string, newline: string): string =>
  [
    [
      'url',
      'lastmod',
      'lastmod_raw',
      'source',
      'robots',
      'changefreq',
      'priority',
      'title',
      'image',
      'language',
      'section',
      'rule',
    ],
    [
      url,
      '2026-02-28T23:00:00Z',
      '2026-03-01T01:00+02:00',
      `${SITE}/sitemap.xml`,
      'allowed',
      'daily',
      '0.5',
      '',
      '',
      '',
      '',
      '',
    ],
    [`${SITE}/private`, '', '', `${SITE}/sitemap.xml`, 'blocked', '', '', '', '', '', '', 'Disallow: /private'],
  ]
    .map((cells) => cells.join(delimiter) + newline)
    .join('');

test.each<[RowFormat, string]>([
  ['txt', `${SITE}/ö,b\n${SITE}/private\n`],
  ['markdown', `- [/ö,b](${SITE}/ö,b)\n- [/private](${SITE}/private)\n`],
  ['csv', `\uFEFF${table(`"${SITE}/ö,b"`, ',', '\r\n')}`],
  ['csv-semicolon', `\uFEFF${table(`"${SITE}/ö,b"`, ';', '\r\n')}`],
  ['tsv', table(`${SITE}/ö,b`, '\t', '\n')],
])('writes %s', async (format, text) => {
  expect(await written(source, format)).toBe(text);
});

test('writes JSON Lines with null for what the site did not give', async () => {
  expect(await written(listOf('/"a'), 'jsonl')).toBe(
    `{"url":"${SITE}/\\"a","lastmod":null,"lastmod_raw":null,"source":"${SITE}/sitemap.xml","robots":"allowed","changefreq":null,"priority":null,"title":null,"image":null,"language":null,"section":null,"rule":null}\n`,
  );
});

test('writes every row of a list that takes several batches', async () => {
  const urls = Array.from({ length: 20_001 }, (_, at) => `${SITE}/${at}`);
  const lines = (await written(listingOf({ '/s.xml': urls }, 7000), 'tsv')).split('\n');
  expect(lines.map((line) => line.split('\t')[0])).toEqual(['url', ...urls, '']);
});

test.each(['=1+1', '+1', '-1', '@A1', ' =1', '＝1'])('keeps %j from starting a formula', (url) => {
  for (const format of ['csv', 'csv-semicolon', 'tsv'] as const)
    expect(WRITERS[format].body([{ url }], ['url']).trimEnd()).toBe(`"'${url}"`);
  expect(WRITERS.txt.body([{ url }], [])).toBe(`'${url}\n`);
});

test.each([
  ['csv', ';'],
  ['csv-semicolon', ','],
] as const)('starts no formula when %s is split at %s', (format, delimiter) => {
  const text = WRITERS[format].body([{ url: `${SITE}/a`, raw: `x${delimiter}=1+1${delimiter}` }], ['url', 'raw']);
  expect(Papa.parse<string[]>(text, { delimiter }).data[0]?.[1]).toBe("'=1+1");
});

test.each([
  ['csv', ','],
  ['csv-semicolon', ';'],
  ['tsv', '\t'],
] as const)('gives quotes and delimiters back from %s', (format, delimiter) => {
  const row = { url: `${SITE}/a,-b;=c"d`, raw: '"x", y; z' };
  expect(Papa.parse(WRITERS[format].body([row], ['url', 'raw']), { delimiter }).data[0]).toEqual([row.url, row.raw]);
});

test.each([
  ['csv', ',', '\r\n'],
  ['csv-semicolon', ';', '\r\n'],
  ['tsv', '\t', '\n'],
] as const)('any value that starts no formula comes back from %s', (format, delimiter, newline) => {
  const value = fc.string({ unit: fc.constantFrom(...'ab,;" \t\r\n') }).filter((text) => !/^[\t\r]/.test(text));
  fc.assert(
    fc.property(value, value, (url, title) => {
      const text = WRITERS[format].body([{ url, title }], ['url', 'title']);
      expect(Papa.parse(text, { delimiter, newline }).data).toEqual([[url, title], ['']]);
    }),
    RUNS,
  );
});

test.each([
  [`${SITE}/`, `- [${SITE}/](${SITE}/)`],
  [`${SITE}/a_(b) [c]`, `- [/a\\_(b) \\[c\\]](${SITE}/a_\\(b\\)%20[c])`],
  [`${SITE}/<b>?a&copy;`, `- [/\\<b\\>?a\\&copy;](${SITE}/%3Cb%3E?a\\&copy;)`],
  ['[a](b)', '- \\[a\\](b)'],
])('escapes %s in Markdown', (url, line) => {
  expect(WRITERS.markdown.body([{ url }], [])).toBe(`${line}\n`);
});

test.each([
  ['shop.example', [], 'shop.example-2026-03-01.csv'],
  ['localhost:3000', ['partial'], 'localhost_3000-2026-03-01-partial.csv'],
  ['Möbel / neu.xml', [], 'Möbel_neu.xml-2026-03-01.csv'],
])('names the file for %s', (site, notes, name) => {
  expect(exportFileName(site, new Date(2026, 2, 1, 23, 59).getTime(), notes, 'csv')).toBe(name);
});
