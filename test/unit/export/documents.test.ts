import { unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { expect, test } from 'vitest';
import { type ExportFormat, writeExport } from '@/lib/export/documents';
import { listingOf, listOf, type Made, narrowing, SITE } from '../query/source';
import { read } from '../read/sitemap/read';

const write = (source: Made, format: ExportFormat) =>
  writeExport(
    source.store,
    { segments: [{ listing: source, rows: narrowing(source).rows() }], noteGroups: [] },
    format,
    source.records.scan,
  );
const textOf = async (source: Made, format: ExportFormat): Promise<string> =>
  (await (await write(source, format)).text.text()).replaceAll(SITE, '');

const source = listOf(
  {
    url: '/shop/a b',
    title: '=Oak & [Brass]',
    rawDate: '2026-03-01 01:00',
    hasAlternates: true,
    markup: `<xhtml:link hreflang="de" href="${SITE}/de/ä"/><image:image><image:loc>${SITE}/a.jpg</image:loc><image:caption>Front</image:caption></image:image>`,
  },
  '/about',
  { url: '/shop/b?x=1&y=2', rawDate: 'soon' },
);

test.each<[ExportFormat, string]>([
  [
    'llms',
    '# shop.example\n\n> Pages of shop.example.\n\nPages listed: 3\n\n## shop\n\n- [=Oak & &#91;Brass&#93;](/shop/a%20b)\n- [/shop/b?x=1&y=2](/shop/b?x=1&y=2)\n\n## shop.example\n\n- [/about](/about)\n',
  ],
  ['images', 'url,image,title\r\n/shop/a b,/a.jpg,Front\r\n'],
  ['alternates', 'url,language,alternate\r\n/shop/a b,de,/de/ä\r\n'],
])('writes %s', async (format, text) => {
  expect(await textOf(source, format)).toBe(text);
});

test("the list's workbook has real dates, and a title that is no formula", async () => {
  const [sheet] = await readXlsxFile((await write(source, 'xlsx')).text);
  expect(sheet?.data[1]).toEqual([
    ...[`${SITE}/shop/a b`, new Date('2026-03-01T01:00:00Z'), '2026-03-01 01:00', `${SITE}/sitemap.xml`, 'allowed'],
    ...[null, null, '=Oak & [Brass]', `${SITE}/a.jpg`, null, 'shop', null],
  ]);
});

test('llms.txt has each of thousands of sections once, with all its pages', async () => {
  const names = Array.from({ length: 1500 }, (_, at) => `topic${at}`);
  const pages = ['a', 'b', 'c'];
  const list = listingOf({ '/s.xml': pages.flatMap((page) => names.map((name) => `/${name}/${page}`)) }, 1000);
  const section = (name: string): string =>
    `\n## ${name}\n\n${pages.map((page) => `- [/${name}/${page}](/${name}/${page})\n`).join('')}`;
  expect(await textOf(list, 'llms')).toBe(
    `# shop.example\n\n> Pages of shop.example.\n\nPages listed: 4500\n${names.map(section).join('')}`,
  );
});

test('past 50,000 URLs, a sitemap is a zip with an index and parts', async () => {
  const { text, extension } = await write(
    listingOf({ '/s.xml': Array.from({ length: 50_001 }, (_, at) => `/${at}`) }, 25_000),
    'sitemap',
  );
  const files = Object.entries(unzipSync(new Uint8Array(await text.arrayBuffer())));
  const sizes = await Promise.all(files.map(async ([name, bytes]) => [name, (await read(bytes)).entries.length]));
  expect([extension, sizes]).toEqual([
    'zip',
    [
      ['sitemap-1.xml', 50_000],
      ['sitemap-2.xml', 1],
      ['sitemap.xml', 2],
    ],
  ]);
});
