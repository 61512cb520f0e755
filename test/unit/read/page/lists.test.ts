import { expect, test } from 'vitest';
import { cdxAddress, cdxNextAddress, readCdx, readJsonFeed, readLlmsText } from '@/lib/read/page/lists';

test('a JSON Feed gives each address with its latest date, and other JSON is no feed', () => {
  const items = [
    { id: '1', url: 'https://shop.test/a', date_published: '2024-01-01', date_modified: '2025-01-01' },
    { id: 'https://shop.test/b' },
  ];
  expect(readJsonFeed(JSON.stringify({ version: 'https://jsonfeed.org/version/1.1', items }))).toEqual([
    { url: 'https://shop.test/a', rawDate: '2025-01-01' },
    { url: 'https://shop.test/b', rawDate: '' },
  ]);
  expect([JSON.stringify({ items }), 'null', '<rss>'].map(readJsonFeed)).toEqual([undefined, undefined, undefined]);
});

test('llms.txt gives its links and lone addresses, without images and anchors', () => {
  const text = '- [A](/a#x "Title"): words\r\n![Logo](/l.png) [Top](#top) [B](b_(1))\r\n* https://shop.test/c\r\n';
  expect(readLlmsText(text, 'https://shop.test/llms.txt').map(({ url }) => url)).toEqual(
    ['a', 'b_(1)', 'c'].map((path) => `https://shop.test/${path}`),
  );
});

test('the archive is asked for 500 distinct HTML pages, and goes on by the latest key', () => {
  const address = cdxAddress('http://cdx.test/cdx', 'shop.test', '/blog');
  expect(decodeURIComponent(address)).toBe(
    'http://cdx.test/cdx?url=shop.test/blog&matchType=prefix&output=json&fl=original&collapse=urlkey&limit=500' +
      '&showResumeKey=true&filter=statuscode:200&filter=mimetype:text/html',
  );
  expect(cdxNextAddress(cdxNextAddress(address, 'a'), 'b%21')).toBe(`${address}&resumeKey=b%21`);
});

test('a CDX table gives its rows without default ports, and its key', () => {
  expect(readCdx('[["original"],["http://shop.test:80/a"],["http://shop.test:8080/"],[],["key"]]')).toEqual({
    rows: ['http://shop.test/a', 'http://shop.test:8080/'].map((url) => ({ url, rawDate: '' })),
    resumeKey: 'key',
  });
});

test.each(['', '[]\n', '[["original"]]'])('the CDX reply %j is empty', (text) => {
  expect(readCdx(text)).toEqual({ rows: [], resumeKey: undefined });
});

test.each(['<html>', '{}', '[["other"]]', '[["original"],["http://sh'])('%j is no CDX reply', (text) => {
  expect(readCdx(text)).toBeUndefined();
});
