import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EntryMaker } from '@/lib/read/sitemap/entry-maker';
import { damagedFile, seeded } from '../../../fuzz/mutate';
import { detailsOf, read, readPieces, SITE, split, urlset } from './read';
import { SAMPLES } from './samples';

const RUNS = { seed: 1, numRuns: 500 };
const textFrom = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units) });
const sizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
const samples = fc.constantFrom(...Object.values(SAMPLES));

test.each([
  ['a sound file', samples.map((sample): Uint8Array => Buffer.from(sample))],
  ['a damaged file', fc.tuple(samples, fc.nat()).map(([sample, seed]) => damagedFile(sample, seeded(seed)))],
  ['noise', fc.uint8Array({ maxLength: 300, size: 'max' })],
])('ends with the same result for any split of %s', (_, files) =>
  fc.assert(
    fc.asyncProperty(files, sizes, async (bytes, pieces) => {
      expect(await readPieces(split(bytes, pieces))).toEqual(await read(bytes));
    }),
    RUNS,
  ),
);

test('the shortcut gives the entries that txml gives, in any order of children and any spelling', () => {
  const plain = textFrom(...'ab1/?=#%>"\';]- ö\n', '&amp;', 'amp;', '&lt;', '&#43;', '&#xe4;', '\x01', ']]>');
  const value = fc.oneof(
    plain,
    plain.map((text) => `<![CDATA[${text.replaceAll(']', '')}<b>]]>`),
    plain.map((text) => `\n  ${text}\n`),
  );
  const field = (name: string) => value.map((text) => `<${name}>${text}</${name}>`);
  const path = textFrom(...'ab/', '&amp;');
  const child = fc.oneof(
    ...['lastmod', 'changefreq', 'priority'].map(field),
    fc.constantFrom('<lastmod/>', '<lastmod>2026-03-05</lastmod>', '<mobile:mobile/>', '<image:image/>'),
    fc
      .tuple(field('image:loc'), field('image:title'), field('image:caption'))
      .map((all) => `<image:image>\n${all.join(' ')}</image:image>`),
    field('video:title').map(
      (title) => `<video:video>${title}<video:player_loc allow_embed='yes'>x</video:player_loc></video:video>`,
    ),
    fc
      .tuple(field('n:language'), field('n:title'), field('n:publication_date'))
      .map(([language, ...rest]) => `<n:news><n:publication>${language}</n:publication>${rest.join('')}</n:news>`),
    fc
      .tuple(fc.constantFrom('de', 'en-GB', 'x-default'), path, fc.constantFrom('"', "'"))
      .map(([code, to, q]) => `<xhtml:link\n href=${q}${SITE}/${to}${q} hreflang=${q}${code}${q} />`),
  );
  const loc = fc
    .tuple(fc.constantFrom(`${SITE}/`, '/', ''), fc.oneof(path, value))
    .map((parts) => `<loc>${parts.join('')}</loc>`);
  const entry = fc
    .tuple(fc.array(child, { maxLength: 3 }), loc, fc.array(child, { maxLength: 3 }), fc.constantFrom('', '\n\t\t'))
    .map(([before, address, after, indent]) => `${[...before, address, ...after].join(indent)}</url>`);
  return fc.assert(
    fc.asyncProperty(fc.array(entry, { maxLength: 4 }), async (bodies) => {
      const readWith = async (tag: string) =>
        (await read(urlset(...bodies.map((body) => tag + body)))).entries.map((each) => ({
          ...each,
          markup: detailsOf(each),
        }));
      // The space in the tag keeps an entry from the shortcut.
      expect(await readWith('<url>')).toEqual(await readWith('<url >'));
    }),
    RUNS,
  );
});

test('judges an address the same whatever came before it', () => {
  const address = fc
    .tuple(fc.constantFrom(SITE, `${SITE}/`, 'https://', ''), textFrom(...'a/\\:@[% .?#é9'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(address), (addresses) => {
      const maker = new EntryMaker(SITE);
      for (const each of addresses)
        expect(maker.make('page', each, '')).toEqual(new EntryMaker(SITE).make('page', each, ''));
    }),
    RUNS,
  );
});
