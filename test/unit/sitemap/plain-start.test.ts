import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packEntries } from '@/lib/model/chunk';
import type { PlainRows } from '@/lib/model/plain-rows';
import { streamOf } from '@/lib/sitemap/byte-stream';
import { withoutPlainStart } from '@/lib/sitemap/plain-start';
import { A, B, read, SITE, url, urlset } from './read';

async function shortcut(xml: string): Promise<{ rows: PlainRows | undefined; rest: string }> {
  let rows: PlainRows | undefined;
  const rest: Buffer[] = [];
  const take = async (taken: PlainRows): Promise<boolean> => {
    rows = taken;
    return true;
  };
  for await (const bytes of withoutPlainStart(streamOf(Buffer.from(xml)), take)) rest.push(Buffer.from(bytes));
  return { rows, rest: Buffer.concat(rest).toString() };
}

test('gives the very chunk that the XML parser leads to, also when only its start is wanted', () => {
  const date = fc
    .tuple(
      fc.constantFrom('2026-03-05', '2024-02-29', '2026-02-29', '1970-01-01', '2026-13-01', '2026-0x-01', '2026-3-5'),
      fc.constantFrom('T10:15:30', 'T10:15:30', 'T23:59:60', 'T24:00:00', 'T10:61:00', 't10:15:30', 'T10:15', ''),
      fc.constantFrom('', '', '', '.250', '.7', '.', ',5', `.${'1'.repeat(60)}`),
      fc.constantFrom('Z', 'Z', 'Z', '+05:30', '-08:00', '', '+25:00', 'EST', ',5Z'),
    )
    .map((parts) => parts.join(''));
  const field = (name: string, value: fc.Arbitrary<string>) =>
    fc.oneof(fc.constant(''), fc.constant(`<${name}></${name}>`), {
      weight: 6,
      arbitrary: value.map((text) => `<${name}>${text}</${name}>\r\n`),
    });
  const body = fc
    .tuple(
      fc.constantFrom(A, B, SITE, `${A}?b=1&amp;c=&amp;amp;`, 'HTTP://other.example/'),
      field('lastmod', date),
      field('changefreq', fc.constantFrom('daily', 'never', 'dailydaily')),
      field('priority', fc.constant('0.5')),
    )
    .map(([address, ...fields]) => `\t<loc>${address}</loc>${fields.join('')}</url>`);
  return fc.assert(
    fc.asyncProperty(fc.array(body, { minLength: 1, maxLength: 20, size: 'max' }), fc.nat(), async (bodies, cut) => {
      const count = bodies.length - (cut % bodies.length);
      const { entries } = await read(urlset(...bodies.map((each) => `<url >${each}`)));
      const { rows, rest } = await shortcut(urlset(...bodies.map((each) => `<url>${each}`)));
      expect(rest).toBe(urlset());
      expect(rows?.take(count)).toEqual(packEntries(entries.slice(0, count)));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test.each([
  ['a path', url('/c')],
  ['an invalid host', url('https://[/')],
  ['an umlaut', url(`${SITE}/ö`)],
  ['an image', url(B, '<image:image/>')],
  ['a comment around it', `<!-- ${url(B)} -->`],
  ['the end of the root before it', `</urlset>${url(B)}`],
])('ends at an entry with %s, and leaves all from there on', async (_, other) => {
  const { rows, rest } = await shortcut(urlset(url(A), other, url(B)));
  expect([rows?.length, rest]).toEqual([1, urlset(other, url(B))]);
});

test.each([
  ['\uFEFF<?xml version="1.0"?>\n<?xml-stylesheet href="/a.xsl"?><!-- by a shop -->\n<urlset\n xmlns="a/b">', 1],
  ['<!-- <urlset>', undefined],
  ['<urlset />', undefined],
  ['<pre><urlset>', undefined],
  ['<sitemapindex>', undefined],
])('after the start %j, it takes this many entries: %s', async (prolog, count) => {
  expect((await shortcut(prolog + url(A))).rows?.length).toBe(count);
});
