import { expect, test } from 'vitest';
import { type OwnList, readOwnList } from '@/lib/read/own-list/read-list';

const SITE = 'https://shop.example';
const [A, B] = [`${SITE}/a`, `${SITE}/größe`];
const read = (text: string, origin = SITE, column?: number): Promise<OwnList> =>
  readOwnList(Buffer.from(text), origin, column);
const list = (urls: string[], skipped = 0): OwnList => ({ kind: 'list', urls, skipped, garbled: 0 });

test.each([
  ['plain lines with blanks and padding', `\n  ${A} \r\n\r\n${B}\r`],
  ['addresses on one line', `${A}, ${B}`],
  ['one quoted column', `"URL"\n"${A}"\n"${B}"`],
  ["Search Console's Pages report", `Top pages,Clicks,CTR\n${A},"1,204",3.5%\n${B},7,1%\n`],
  ['a German export', `Die häufigsten Seiten;Klicks;CTR\n${A};1.204;3,5%\n${B};7;1,0%\n`],
  ['semicolons and decimal commas without a header', `${A};12;3,5\n${B};7;1,0\n`],
  ['commas without a header', `${A},12\n${B},7\n`],
  ['tabs without a header', `${A}\tShoes, red\n${B}\tSizes\n`],
  ['a sep= line', `sep=|\nTitle|Page\nShoes|${A}\nSizes|${B}`],
  ['a title and empty rows', `Pages, March\n,,\nページ,クリック数,表示回数\n${A},1,2\n,,\n\n${B},3,4\n,,\n`],
  ['a title that names the site', `Property,${SITE}/,\n\nPage,Clicks,Views\n${A},1,2\n${B},3,4\n`],
  ['a file name for a title', `Pages.csv\nPage,Clicks\n${A},1\n${B},3\n`],
  ['a line break in another cell', `Title,Page\n"Shoes\n""red""",${A}\nSizes,${B}`],
  ['paths and addresses without a scheme', '/a\nshop.example/größe'],
  [
    "Screaming Frog's export",
    `"Internal - All"\n"Address","Content Type","Canonical Link Element 1"\n"${A}","text/html; charset=UTF-8","${A}"\n"${B}","text/html","${A}"`,
  ],
])('reads %s', async (_name, text) => {
  expect(await read(text)).toEqual(list([A, B]));
});

const TABLE = `Seite\tKlicks\r\n${A}\t1\r\n${B}\t2\r\n`;

test.each([
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TABLE}`)],
  ['UTF-16', Buffer.from(`\ufeff${TABLE}`, 'utf16le')],

  ['big-endian UTF-16', Buffer.from(`\ufeff${TABLE}`, 'utf16le').swap16()],
])('reads a table saved as %s', async (_name, bytes) => {
  expect(await readOwnList(bytes, SITE)).toEqual(list([A, B]));
});

test('lists no address that invalid bytes have hit, and says so', () => {
  expect(readOwnList(Buffer.from(TABLE, 'latin1'), SITE)).toEqual({ ...list([A]), garbled: 1 });
  expect(readOwnList(Buffer.from(TABLE, 'utf16le'), SITE)).toEqual({ kind: 'garbled' });
});

test.each([
  [[`${A},b`, `${B},c`]],
  [[`${A};jsessionid=1`, `${B};jsessionid=2`]],
  [[`${A}?ids=1,2,3`, B]],
  [[`${A},12`]],
  [[`${SITE}/@52.5,13.4,15z`, `${SITE}/@48.1,11.5,15z`]],
  [[`${SITE}/news/0,1518,1,00.html`, `${SITE}/news/0,1518,2,00.html`]],
  [[`${A}?ids=1,2`, `${A}?ids=3,4`]],
])('keeps the commas and semicolons of the plain lines %j', async (urls) => {
  expect(await read(urls.join('\n'))).toEqual(list(urls));
  expect(await read(['URL', ...urls].join('\n'))).toEqual(list(urls));
});

test('counts the rows without an address, but no title, header or empty row', async () => {
  const text = `Report\nPage,Clicks\n(not set),9\n${A},1\n,\n,4\n"${A}\n${B}",1\nmailto:a@shop.example,1\nTotal,15`;
  expect(await read(text)).toEqual(list([A], 5));
});

test('without a site, paths are skipped and bare hosts get https', async () => {
  expect(await read('/a\nwww.shop.example\nshop.example/a', '')).toEqual(list(['https://www.shop.example', A], 1));
});

test('asks which of two URL columns is meant, and takes the answer', async () => {
  const text = `Old,Status,New\n${A},301,${B}\n/gone,410,`;
  expect(await read(text)).toEqual({
    kind: 'ambiguous',
    columns: [
      { index: 0, name: 'Old', sample: A },
      { index: 2, name: 'New', sample: B },
    ],
  });
  expect(await read(text, SITE, 2)).toEqual(list([B], 1));
});

test('a link among the notes raises no question', async () => {
  expect(await read(`Page,Note\n${A},${B}\n${B},fine\n${A},again`)).toEqual(list([A, B, A]));
});

test.each(['', 'Query,Clicks\nred shoes,12', 'javascript:void(0)'])('finds no URLs in %j', async (text) => {
  expect(await read(text)).toEqual({ kind: 'no-urls' });
});

test.each([
  `Top pages,Clicks\n${A},999\n${B},"1,204"`,
  `Die häufigsten Seiten;Klicks\n${A};999\n${B};1.204`,
  `Page,Impressions,Clicks\n${A},50,9.0\n${B},20,10`,
])('the most visited page of an old site comes first in %j', (text) => {
  expect(readOwnList(Buffer.from(text), SITE, undefined, true)).toMatchObject(list([B, A]));
});

test.each(['\t', ','])('a table parted by %j keeps its columns above a longer plain list', (mark) => {
  const text = `Top pages${mark}Clicks\n/b${mark}12\n/a\n/b\n/c`;
  expect(readOwnList(Buffer.from(text), SITE, undefined, true)).toMatchObject({
    urls: [`${SITE}/b`, `${SITE}/a`, `${SITE}/c`],
    clicks: [12, 0, 0],
  });
});

test("an app's routes stay two pages, and an anchor is dropped", () => {
  const bytes = new TextEncoder().encode('/app#/one\n/app#!/two\n/guide#care');
  expect(readOwnList(bytes, 'https://a.example')).toMatchObject({
    urls: ['https://a.example/app#/one', 'https://a.example/app#!/two', 'https://a.example/guide'],
  });
});

test.each(['Clicks', 'Klicks', 'Last 28 days Clicks'])(
  'the most visited pages come first, with the %s of their anchors',
  (heading) => {
    const bytes = new TextEncoder().encode(`Page,${heading}\n/a,900\n/b,"1,200"\n/c,\n/a#care,400`);
    expect(readOwnList(bytes, 'https://a.example', undefined, true)).toMatchObject({
      urls: ['https://a.example/a', 'https://a.example/b', 'https://a.example/c'],
      clicks: [1300, 1200, 0],
    });
  },
);
