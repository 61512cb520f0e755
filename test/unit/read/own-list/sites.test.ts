import { expect, test } from 'vitest';
import { readSites } from '@/lib/read/own-list/sites';

const urlsIn = (text: string): string[] => readSites(text).targets.map(({ url }) => url);

test.each([
  'shop.example',
  '\ufeff  SHOP.example\u00a0\r\n',
  '"Acme Inc.",shop.example,3.5,info@mail.example',
  '1. <https://shop.example/>',
  '- [Shop](https://shop.example/)',
  '(shop.example).',
  'sc-domain:shop.example',
  'https://ann:secret@shop.example',
  'shop.example; http://www.shop.example/a,b.html\thttps://shop.example/x',
])('%j is one site', (text) => {
  expect(urlsIn(text)).toEqual(['https://shop.example/']);
});

test('names that lack a space are no sites, and a Chinese or Japanese list has several', () => {
  expect(urlsIn('Dr.Smith, Acme Co.Ltd, PTY.LTD, Jane.Miller\na.test、b.test，dr.dk（Shop.Com）')).toEqual(
    ['a.test', 'b.test', 'dr.dk', 'shop.com'].map((host) => `https://${host}/`),
  );
});

test.each(['/sitemap.php', '/index.php?route=feed/google_sitemap'])('a pasted %s is read', (path) => {
  expect(readSites(`shop.example${path}`).targets).toMatchObject([{ links: [`https://shop.example${path}`] }]);
});

test('subdomains and ports are sites of their own, and local ones are taken as http', () => {
  expect(urlsIn('de.shop.example bücher.example localhost:3000 127.0.0.1:81 [::1]')).toEqual([
    'https://de.shop.example/',
    'https://xn--bcher-kva.example/',
    'http://localhost:3000/',
    'http://127.0.0.1:81/',
    'http://[::1]/',
  ]);
});

test("a sitemap's address stays with its site, and lines without an address are named", () => {
  expect(
    readSites('Website\n;;\nshop.example\nshop.example/maps/all.xml\nftp://old.example\nshop.example/docs/'),
  ).toMatchObject({
    targets: [{ links: ['https://shop.example/maps/all.xml'] }],
    skipped: ['Website', 'ftp://old.example'],
    folded: ['https://shop.example/docs/'],
  });
});
