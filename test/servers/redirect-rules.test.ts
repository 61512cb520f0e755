import { describe, expect, test } from 'vitest';
import { writeRules } from '@/lib/migration/servers/write-rules';
import { type Setup, serve } from './web-servers';

const [OLD, NEW] = ['https://shop.example', 'https://preview.example'];
/** REDIRECT_RULES=50000 tries a large site. */
const MANY = Number(process.env.REDIRECT_RULES ?? 350);

const sent = (path: string): string => new URL(OLD + path).href.slice(OLD.length);

async function load(setup: Setup, pairs: string[][], changesDomain = false) {
  const rows = pairs.map(([from, to]) => ({ url: OLD + from, target: (changesDomain ? NEW : OLD) + to }));
  const file = writeRules(rows, setup === 'nginx' ? 'nginx' : 'apache');
  return { ask: await serve(setup, file.text), leftOut: file.leftOut.map(({ url }) => url.slice(OLD.length)) };
}

const ODD = [
  'a b',
  'a"b',
  "a'b",
  '$uri',
  '$1',
  'a;b',
  '100%25',
  '%251',
  'a%3Fb',
  'a%23b',
  '{a}',
  `$\{PATH}`,
  '%25{HTTP_HOST}',
]
  .concat(['größe', '日本語', 'caf%E9', 'a%5Cb', 'a%0Ab', '(a|b)*+[c]^', 'a//b', '"; } return 200; #', 'x'.repeat(240)])
  .map((name) => name.replace('#', '%23'));

describe.each<Setup>(['nginx', 'apache', 'htaccess'])('%s', (setup) => {
  const written = (path: string): string => (setup === 'nginx' ? sent(path).replaceAll('$', '%24') : sent(path));

  test('keeps odd signs in a path or a query as text', async () => {
    const pairs = ODD.flatMap((name) => [
      [`/old/${name}`, `/new/${name}`],
      [`/find.php?q=${name}`, `/search?for=${name}`],
    ]);
    const { ask, leftOut } = await load(setup, pairs);
    expect(leftOut).toEqual([]);
    for (const [from = '', to = ''] of pairs) expect.soft(await ask(sent(from)), from).toBe(`301 ${written(to)}`);
  });

  test('answers the old addresses and no others', async () => {
    const { ask } = await load(setup, [
      ['/About', '/about'],
      ['/a.html', '/a'],
      ['/same', '/same'],
      ['/item', '/items'],
      ['/item?id=1', '/one'],
      ['/faq', '/help#faq'],
      ['/größe', '/size'],
    ]);
    const answers = {
      '/About': '301 /about',
      '/about': '404',
      '/a.html?utm_source=x': '301 /a?utm_source=x',
      '/aXhtml': '404',
      '/a.html/more': '404',
      '/same': '404',
      '/item?id=1': '301 /one',
      '/item?id=12': '301 /items?id=12',
      '/faq?x=1': '301 /help#faq',
      '/gr%c3%b6%c3%9fe': '301 /size',
    };
    for (const [path, answer] of Object.entries(answers)) expect.soft(await ask(path), path).toBe(answer);
  });

  test('sends a page that keeps its path to the new domain', async () => {
    const { ask } = await load(
      setup,
      [
        ['/same', '/same'],
        ['/', '/'],
      ],
      true,
    );
    expect([await ask('/same'), await ask('/')]).toEqual([`301 ${NEW}/same`, `301 ${NEW}/`]);
  });
});

test.each<Setup>(['nginx', 'apache'])(
  '%s redirects every address of a long list',
  { timeout: 60_000 + MANY * 5 },
  async (setup) => {
    const pairs = Array.from({ length: MANY }, (_, at) => [
      at % 50 ? `/${['blog', 'shop', 'über'][at % 3]}/page-${at}.html` : `/index.php?id=${at}`,
      `/pages/${at}`,
    ]);
    const { ask } = await load(setup, pairs);
    const wrong = [];
    for (const [from = '', to] of pairs) if ((await ask(sent(from))) !== `301 ${to}`) wrong.push(from);
    expect(wrong).toEqual([]);
  },
);
