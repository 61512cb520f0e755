import { expect, test } from 'vitest';
import { liveAddress } from '@/lib/migration/live-address';
import { type Server, writeRules } from '@/lib/migration/servers/write-rules';

const [OLD, NEW] = ['https://shop.example', 'https://preview.example'];

function write(server: Server, pairs: string[][], changesDomain = false) {
  const launch = { oldOrigin: OLD, newOrigin: NEW, movesTo: changesDomain ? NEW : '' };
  const rows = pairs.map(([from = '', to]) => ({
    url: new URL(from, OLD).href,
    target: to && liveAddress(to[0] === '/' ? NEW + to : to, launch),
  }));
  const { text, leftOut } = writeRules(rows, server);
  return {
    lines: text.split('\n').filter(Boolean),
    leftOut: leftOut.map(({ url, reason }) => `${url.replace(OLD, '')} ${reason}`).sort(),
  };
}

test.each<[Server, string[]]>([
  ['netlify', ['/a%20b,%C3%BC /new/%3Asplat 301']],
  ['cloudflare-pages', ['/a%20b,%C3%BC /new/%3Asplat 301']],
  ['cloudflare-bulk', ['"shop.example/a%20b,%C3%BC",https://shop.example/new/:splat,301,TRUE']],
  ['shopify', ['Redirect from,Redirect to', '"/a%20b,%C3%BC",/new/:splat']],
  ['wordpress', ['source,target,regex,code', '"/a%20b,%C3%BC",/new/:splat,0,301']],
])('%s gets the moved page, and never the host of the preview', (server, lines) => {
  expect(
    write(server, [
      ['/a b,ü', '/new/:splat'],
      ['/same', '/same'],
    ]),
  ).toEqual({ lines, leftOut: [] });
});

test('a move to another domain redirects the pages that keep their path too', () => {
  expect(write('cloudflare-pages', [['/same', '/same']], true).lines).toEqual([`/same ${NEW}/same 301`]);
});

test('Netlify redirects to another domain although the old pages are still published', () => {
  expect(write('netlify', [['/same', '/same']], true).lines).toEqual([`/same ${NEW}/same 301!`]);
});

test("Netlify takes a wiki's addresses as they are", () => {
  expect(write('netlify', [['/Help:Contents', '/wiki/Help:Contents']]).lines).toEqual([
    '/Help:Contents /wiki/Help:Contents 301',
  ]);
});

test('keeps the pages reachable that Cloudflare Pages serves without .html', () => {
  const pairs = [
    ['/about', '/about.html'],
    ['/staff', '/team.html'],
    ['/team', '/jobs'],
    ['/news.html', '/news'],
  ];
  expect(write('cloudflare-pages', pairs)).toEqual({
    lines: ['/staff /team.html 301', '/news.html /news 301'],
    leftOut: ['/about loop', '/team chain'],
  });
});

test("Cloudflare's bulk redirects keep a visitor's query only where the target has none", () => {
  const pairs = [
    ['/a', '/b'],
    ['/c', '/d?tab=2'],
  ];
  expect(write('cloudflare-bulk', pairs).lines).toEqual([
    `shop.example/a,${OLD}/b,301,TRUE`,
    `shop.example/c,${OLD}/d?tab=2,301,FALSE`,
  ]);
});

test.each<[Server, string, string]>([
  ['wordpress', "/l'atelier-$5", '/a,/l%27atelier-%245,0,301'],
  ['wordpress', '/b?price[lower]=5&tag[]=x|y', '/a,/b?price%5Blower]=5&tag[]=x%7Cy,0,301'],
  ['shopify', '/search?q={{mug}}', '/a,/search?q=%7B%7Bmug%7D%7D'],
])('%s cannot alter the target %s', (server, to, line) => {
  expect(write(server, [['/a', to]]).lines[1]).toBe(line);
});

test("Shopify redirects a product within a collection, which is no tag's page", () => {
  expect(write('shopify', [['/collections/mugs/products/blue', '/products/navy']]).leftOut).toEqual([]);
});

test('refuses loops, and the rule that would make a chain or hide a page', () => {
  const pairs = [
    ['/a', '/b'],
    ['/b', '/c'],
    ['/x', '/y'],
    ['/y', '/x'],
    ['/list', '/all'],
    ['/list?page=2', '/list?page=2'],
    ['/q', '/q?all'],
  ];
  expect(write('netlify', pairs)).toEqual({
    lines: ['/a /b 301'],
    leftOut: ['/b chain', '/list chain', '/q loop', '/x loop', '/y loop'],
  });
});

test('knows which servers overlook letter case and a final slash', () => {
  const pairs = [
    ['/About', '/about'],
    ['/team/', '/team'],
    ['/one', '/1'],
    ['/one/', '/2'],
  ];
  expect(write('cloudflare-pages', pairs).leftOut).toEqual([]);
  expect(write('netlify', pairs).leftOut).toEqual(['/one conflict', '/one/ conflict', '/team/ loop']);
  expect(write('wordpress', pairs).leftOut).toEqual(['/About loop', '/one conflict', '/one/ conflict', '/team/ loop']);
});

test.each<[Server, string, string | undefined, string]>([
  ['nginx', '/open', undefined, 'no-target'],
  ['nginx', '/#/one', '/one', 'fragment'],
  ['nginx', 'https://de.shop.example/a', '/de/a', 'other-host'],
  ['nginx', '/100%', '/all', 'character'],
  ['nginx', '/long', `/${'x'.repeat(4000)}`, 'too-long'],
  ['apache', '/a%2Fb', '/ab', 'character'],
  ['netlify', '/a*', '/a', 'character'],
  ['netlify', '/page/:1', '/one', 'character'],
  ['netlify', '/.netlify/functions/a', '/a', 'reserved'],
  ['cloudflare-pages', '/Help:Contents', '/help', 'character'],
  ['cloudflare-pages', '/forum', 'http://forum.example/', 'http-target'],
  ['cloudflare-pages', '/manual/', '/docs/index.html', 'loop'],
  ['cloudflare-pages', '/long', `/${'x'.repeat(1000)}`, 'too-long'],
  ['cloudflare-bulk', '/?p=1', '/one', 'query'],
  ['cloudflare-bulk', '/long', `/${'x'.repeat(32_000)}`, 'too-long'],
  ['shopify', '/shop/mug', '/products/mug', 'reserved'],
  ['shopify', '/collections/mugs/blue', '/collections/blue-mugs', 'reserved'],
  ['wordpress', '/wp-json/wp/v2/posts', '/posts', 'reserved'],
  ['wordpress', '/list?Color=Red', '/list?color=red', 'loop'],
  ['wordpress', '/list?b=2&a=1', '/list?a=1&b=2', 'loop'],
  ['wordpress', `/${'x'.repeat(2000)}`, '/short', 'too-long'],
  ['wordpress', '/long', `/${'x'.repeat(5000)}`, 'too-long'],
])('%s says why %s has no rule', (server, from, to, reason) => {
  expect(write(server, [['/old', '/new'], to ? [from, to] : [from]]).leftOut).toEqual([`${from} ${reason}`]);
});

test('names the rules that Cloudflare Pages would ignore', () => {
  const { lines, leftOut } = write(
    'cloudflare-pages',
    Array.from({ length: 2001 }, (_, at) => [`/old/${at}`, `/new/${at}`]),
  );
  expect([lines.length, leftOut]).toEqual([2000, ['/old/2000 limit']]);
});

test('writes one rule for two spellings of an address', () => {
  expect(
    write('netlify', [
      ['http://www.shop.example/a', '/b'],
      ['/a', '/b'],
    ]).lines,
  ).toEqual(['/a /b 301']);
});

test('a target that starts with two slashes does not become a host', () => {
  expect(write('netlify', [['/a', '//other.example/']]).lines).toEqual([`/a ${OLD}//other.example/ 301`]);
});

test.each([
  [`${NEW}/a?b#c`, '', `${OLD}/a?b#c`],
  ['https://de.preview.example/a', '', 'https://de.shop.example/a'],
  [`${NEW}/a`, 'https://www.brand.example', 'https://www.brand.example/a'],
  ['https://partner.example/a', '', 'https://partner.example/a'],
])('%s, with the new domain %j, is %s after the launch', (address, movesTo, live) => {
  expect(liveAddress(address, { oldOrigin: OLD, newOrigin: NEW, movesTo })).toBe(live);
});
