import { expect, test } from 'vitest';
import { typedUrl } from '@/lib/address/typed';
import { withoutLogin } from '@/lib/address/url';
import { formatIso, parseDate } from '@/lib/model/date';
import { detailsOf, read, SITE, url, urlset } from './read';

test("an address that starts with the site's host gets its scheme, and no other word does", async () => {
  const { entries } = await read(
    urlset(url('shop.example/a'), url('www.shop.example'), url('other.example/a'), url('index.html')),
  );
  expect(entries.map(({ kind, url, lacked }) => [kind, url, lacked])).toEqual([
    ['page', `${SITE}/a`, 'scheme'],
    ['page', 'https://www.shop.example', 'scheme'],
    ['invalid', 'other.example/a', undefined],
    ['invalid', 'index.html', undefined],
  ]);
  expect(entries.map((entry) => detailsOf(entry).written)[0]).toBe('shop.example/a');
});

test("Atom's xml:base applies from the feed, the entry and the link", async () => {
  const { pages } = await read(
    `<feed xml:base="${SITE}/blog/"><entry xml:base='2026/'><link href="a"/></entry><entry><link href="b"/></entry><entry><link xml:base="/x/" href="c"/></entry></feed>`,
  );
  expect(pages).toEqual([`${SITE}/blog/2026/a`, `${SITE}/blog/b`, `${SITE}/x/c`]);
});

test.each([
  ['Tue Mar 08 2022 07:15:00 GMT+0100 (Central European Standard Time)', '2022-03-08T06:15:00Z'],
  ['Tue Mar 08 2022 07:15:00 GMT-0500 (Nordamerikanische Ostküsten-Normalzeit)', '2022-03-08T12:15:00Z'],
  ['Tue Mar 08 2022', '2022-03-08'],
  ['Tue Mar 8 07:15:00 CET 2022', '2022-03-08T06:15:00Z'],
  ['Tue Feb 30 2022', ''],
])('reads the printed date %s', (text, iso) => {
  expect(formatIso(parseDate(text))).toBe(iso);
});

test.each(['me:p#ss@shop.example/a', 'https://me:p%23ss@shop.example/a'])('takes the login out of %s', (typed) => {
  expect([typedUrl(typed)?.password, withoutLogin(typedUrl(typed)?.href ?? '')]).toEqual(['p%23ss', `${SITE}/a`]);
});
