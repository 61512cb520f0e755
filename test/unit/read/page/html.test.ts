import { expect, test } from 'vitest';
import { decode } from '@/lib/read/bytes/text';
import { directivesOf } from '@/lib/read/page/directives';
import { readPage, visibleLinks } from '@/lib/read/page/html';
import { wallIn } from '@/lib/read/page/wall';

const PAGE = 'https://shop.test/dir/page';
const pathsIn = (html: string): string[] =>
  visibleLinks(readPage(html, PAGE)).map((url) => url.replace('https://shop.test', ''));

test('links resolve against the first base, lose their fragments and come once', () => {
  const html = `<a href="a#x"></a><base href="/one/"><base href="/two/"><a href="a#y"></a><area href="?b=1&amp;c=2">
    <a href="#top"></a><a href="mailto:a@shop.test"></a><a href="javascript:go()"></a>`;
  expect(pathsIn(html)).toEqual(['/one/a', '/one/?b=1&c=2']);
});

test('hidden and nofollow links are left alone, and those after them are not', () => {
  const html = `<div hidden><img src="x"><p hidden></p><a href="/1"></a></div><a href="/a"></a>
    <a style="color:red; DISPLAY: none" href="/2"></a><ul><li aria-hidden="true"><a href="/3"></a><li><a href="/b"></a></ul>
    <template><a href="/4"></a></template><a rel="ugc NoFollow" href="/5"></a><input hidden><a href="/c"></a>`;
  expect(pathsIn(html)).toEqual(['/a', '/b', '/c']);
});

test('the head gives feeds, the canonical and the directives meant for this crawler', () => {
  const html = `<link rel="alternate" type="application/atom+xml" href="/atom"><link rel="alternate" hreflang="de" href="/de">
    <link rel="canonical" href="real"><meta name="ROBOTS" content="NOINDEX"><meta name="otherbot" content="nofollow">`;
  expect(readPage(html, PAGE)).toMatchObject({
    links: [],
    feeds: ['https://shop.test/atom'],
    canonical: 'https://shop.test/dir/real',
    noindex: true,
    nofollow: false,
    title: '',
  });
});

test.each([
  ['none', true, true],
  ['index, nofollow', false, true],
  ['max-image-preview: none, noindex', true, false],
  ['otherbot: noindex, nofollow', false, false],
  ['otherbot: nofollow, googlebot: noindex', true, false],
  ['noindex; max-snippet: 20', true, false],
  ['max-image-preview:none', false, false],
  ['unavailable_after: Wednesday, 03-Nov-21 15:00:00 GMT, nofollow', true, true],
  ['googlebot: unavailable_after: 2020-09-21', true, false],
  ['otherbot: unavailable_after: 2020-09-21', false, false],
  ['unavailable_after: 2999-01-01T00:00:00Z', false, false],
])('the directives "%s"', (value, noindex, nofollow) => {
  expect(directivesOf(value)).toEqual({ noindex, nofollow });
});

test.each([
  ['its header before its meta', '<meta charset="utf-8">\xe9', 'text/html; charset=iso-8859-1', 'é'],
  ['its meta', '<meta charset="windows-1251">\xe6', 'text/html', 'ж'],
  ['its mark before its header', '\xef\xbb\xbf\xc3\xa9', 'text/html; charset=iso-8859-1', 'é'],
  ['its UTF-16 mark', '\xff\xfe\x36\x04', null, 'ж'],
  ['UTF-8 without a label', '\xc3\xa9', null, 'é'],
  ['UTF-8 where its label is unknown', '\xc3\xa9<p>', 'text/html; charset=utf8mb4', 'é'],
])('a page is decoded by %s', (_, bytes, type, text) => {
  expect(decode(Buffer.from(bytes, 'latin1'), type).replace(/<.*>/, '')).toBe(text);
});

test.each([
  ['Just a moment...', 'challenge'],
  ['Just a moment with our founder', undefined],
])('a page titled "%s" is a %s', (title, wall) => {
  expect(wallIn(`<title>${title}</title>`)).toBe(wall);
});
