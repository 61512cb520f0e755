import { expect, test } from 'vitest';
import { isLocalHost } from '@/lib/address/hosts';
import { requestKey } from '@/lib/address/same-page';
import { mayBeSitemap } from '@/lib/address/sitemap-name';
import { typedUrl } from '@/lib/address/typed';
import { isWebAddress } from '@/lib/address/url';

const isLocal = (host: string) => isLocalHost(new URL(`http://${host}/`).hostname);

test.each([
  'localhost.',
  'a.localhost',
  'nas',
  '127.1',
  '0x7f000001',
  '10.0.0.1',
  '172.31.0.1',
  '169.254.0.1',
  '[::1]',
  '[::ffff:10.0.0.1]',
  '[fd00::1]',
  '[fe80::1]',
])('takes %s for local', (host) => {
  expect(isLocal(host)).toBe(true);
});

test.each(['shop.example', '10.shop.example', '172.32.0.1', '203.0.113.1', '[2001:db8::1]'])(
  'takes %s for public',
  (host) => {
    expect(isLocal(host)).toBe(false);
  },
);

test.each([
  [' shop.example ', 'https://shop.example/'],
  ['"http://shop.example/a"', 'http://shop.example/a'],
  ['localhost:3000/map.xml', 'http://localhost:3000/map.xml'],
  ['shop.example:8443', 'https://shop.example:8443/'],
  ['oak lamp', undefined],
  ['me@shop.example', undefined],
  ['chrome://settings', undefined],
])('understands the typed %j as %s', (text, href) => {
  expect(typedUrl(text)?.href).toBe(href);
});

test('accepts a host with an umlaut however often it is asked', () => {
  expect(Array<string>(200_000).fill('https://bücher.example/').every(isWebAddress)).toBe(true);
});

test('gives one key to the spellings of a request', () => {
  expect(requestKey('HTTPS://Shop.Example:443/a/../map.xml?p=1#top')).toBe('https://shop.example/map.xml?p=1');
});

test.each([
  ['a child sitemap', 'sitemap-2.xml?p=1', true],
  ['an XML document', 'spec.xml', true],
  ['a page', 'sitemap', false],
  ['a megabyte of name', 'sitemap'.repeat(150_000), false],
])('judges %s by its name', (_, path, answer) => {
  expect(mayBeSitemap(`https://shop.example/${path}`)).toBe(answer);
});
