import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readListFile } from '@/lib/read/own-list/list-file';
import { workbookOf } from '../../../support/workbook';

const SITE = 'https://shop.example';
const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content]),
    ),
  ) as Uint8Array<ArrayBuffer>;

const QUERIES = [
  ['Top queries', 'Clicks'],
  ['lamps', 9],
  ['www.shop.example', 5],
  ['brass lamps', 4],
  ['oil', 1],
];
const PAGES = [
  ['Top pages', 'Clicks'],
  [`${SITE}/a`, 7],
  [`${SITE}/a#care`, 2],
  [`${SITE}/größe`, 1],
];
const FILTERS = [
  ['Filter', 'Value'],
  ['Search type', 'Web'],
  ['Date', 'Last 3 months'],
  ['Page', `${SITE}/`],
];
const csv = (rows: (string | number)[][]): string => rows.map((row) => row.join()).join('\r\n');
const LIST = { kind: 'list', urls: [`${SITE}/a`, `${SITE}/a`, `${SITE}/größe`], skipped: 0, garbled: 0 };

test.each([
  ['a zip', () => zipOf({ 'Queries.csv': csv(QUERIES), 'Pages.csv': csv(PAGES), 'Filters.csv': csv(FILTERS) })],
  [
    'a zip that macOS packed again',
    () =>
      zipOf({
        'export/Seiten.CSV': Buffer.from(`\ufeff${csv(PAGES)}`, 'utf16le'),
        '__MACOSX/export/._Seiten.CSV': SITE,
      }),
  ],
  ['a workbook', () => workbookOf({ Queries: QUERIES, Pages: PAGES, Filters: FILTERS })],
])("Search Console's export as %s gives its pages, without fragments", async (_, make) => {
  expect(await readListFile(await make(), SITE)).toEqual(LIST);
});

test('where several sheets or columns could be the list, the user chooses', async () => {
  const bytes = await workbookOf({
    Pages: PAGES,
    Links: [
      ['From', 'To'],
      [`${SITE}/x`, `${SITE}/y`],
    ],
  });
  expect(await readListFile(bytes, SITE)).toMatchObject({
    kind: 'several',
    parts: [
      { name: 'Pages', sample: `${SITE}/a` },
      { name: 'Links', index: 1 },
    ],
  });
  expect((await readListFile(bytes, SITE, { part: 1 })).kind).toBe('ambiguous');
  expect(await readListFile(bytes, SITE, { part: 1, column: 1 })).toMatchObject({ urls: [`${SITE}/y`] });
});

test.each([
  ['damaged', zipOf({ 'Pages.csv': csv(PAGES) }).slice(0, 90)],
  ['damaged', zipOf({ 'xl/workbook.xml': '<workbook' })],
  ['spreadsheet', zipOf({ 'content.xml': '<office/>' })],
  ['spreadsheet', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['no-pages', zipOf({ 'Queries.csv': csv(QUERIES), 'Filters.csv': csv(FILTERS) })],
  ['no-pages', zipOf({ 'Diagramm.csv': 'Datum,Klicks', 'Filter.csv': `Filter,Wert\nSeite,${SITE}/` })],
  ['no-urls', zipOf({ 'photo.png': 'x' })],
])('a file without a list says why: %s', async (kind, bytes) => {
  expect(await readListFile(bytes, SITE)).toEqual({ kind });
});
