import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isValidHreflang, parseLanguageCode } from '@/lib/address/language';
import { addressKey, contentKey, pageKey, requestKey } from '@/lib/address/same-page';
import { sitemapEvidence } from '@/lib/address/sitemap-name';
import { withoutTracking } from '@/lib/address/tracking';

const SITE = 'https://shop.example';
const DEGREES = { request: requestKey, address: addressKey, content: contentKey, page: pageKey };

test.each([
  ['HTTPS://Shop.Example:443/a/../b#top', '/b', 'request address content page'],
  [SITE, '/', 'request address content page'],
  ['/caf%c3%a9%2f', '/cafe\u0301%2F', 'address content page'],
  ['/a;jsessionid=1?utm_source=x&size=2&PHPSESSID=3', '/a?size=2', 'content page'],
  ['http://www.shop.example//a/%49ndex.html?y=2&x=1', '/a?x=1&y=2', 'page'],
  ['/#/one', '/#/two', 'request'],
  ['/story?sid=1', '/story?sid=2', ''],
  ['/a', '/A', ''],
])('%s and %s are the same: %s', (...row) => {
  const [a, b] = row.map((url) => (url.startsWith('/') ? SITE + url : url));
  const same = Object.entries(DEGREES).filter(([, key]) => key(a) === key(b));
  expect(same.map(([name]) => name).join(' ')).toBe(row[2]);
});

test('an address that skips the URL parser has the key that the parser would give it', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aZ0/.?&=;:@*()+,!~-_'), maxLength: 10 });
  const host = fc.constantFrom('shop.example', 'shop.example:443', 'shop.example:8443', '1.2.3', 'a..example');
  fc.assert(
    fc.property(host, text, (name, rest) => {
      expect(addressKey(`https://${name}/${rest}`)).toBe(addressKey(`https://${name}/${rest}#top`));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('tracking is taken out of the query alone, and the rest stays as it is written', () => {
  expect(withoutTracking(`${SITE}/%c3?b=%2f&gclid=1#x`)).toBe(`${SITE}/%c3?b=%2f#x`);
  expect(withoutTracking(`${SITE}/#/a?utm_source=x`)).toBe(`${SITE}/#/a?utm_source=x`);
});

test.each([
  ['name', ['/post-sitemap.xml?p=1', '/sitemaps/2.xml', '/a.xml.gz', '/sitemap.txt']],
  ['extension', ['/spec.xml']],
  ['word', ['/feed/', '/?feed=rss2', '/rss-feed.php', '/sitemap_news', '/index.php?route=feed/google_sitemap']],
  ['none', ['/feedback', '/anatomy/atomic', '/chicken-feed', '/xml-basics', '/blog/what-is-a-sitemap', '/']],
])('the evidence for a sitemap is %s', (evidence, paths) => {
  expect(paths.filter((path) => sitemapEvidence(SITE + path) !== evidence)).toEqual([]);
});

test.each([
  ['es-419', 'es-419', true],
  ['fil', 'fil', true],
  ['zh-hans', 'zh-Hans', true],
  ['pt_BR', 'pt-BR', false],
  ['en-UK', 'en-UK', false],
  ['x-default', undefined, true],
  ['us', undefined, false],
  ['my-cart', undefined, false],
])('reads the language code %s', (text, tag, isHreflang) => {
  expect([parseLanguageCode(text)?.tag, isValidHreflang(text)]).toEqual([tag, isHreflang]);
});
