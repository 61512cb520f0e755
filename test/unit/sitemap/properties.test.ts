import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EntryMaker } from '@/lib/sitemap/entry-maker';
import { damagedFile, seeded } from '../../fuzz/mutate';
import { read, readPieces, SITE, split, urlset } from './read';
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

test('reads plain entries as the XML parser does', () => {
  const value = textFrom(...'ab1/?=#%>"\';]-', '&amp;', 'amp;', 'lt;');
  const field = (name: string) =>
    fc.option(
      value.map((text) => `<${name}>${text}</${name}>\n`),
      { nil: '', freq: 2 },
    );
  const entry = fc
    .tuple(fc.constantFrom(`${SITE}/`, '/', ''), value, field('lastmod'), field('changefreq'), field('priority'))
    .map(([start, path, ...fields]) => `<loc>${start}${path}</loc> ${fields.join('')}</url>`);
  return fc.assert(
    fc.asyncProperty(fc.array(entry), async (bodies) => {
      // The space in the tag keeps an entry from the shortcut.
      const readWith = (tag: string) => read(urlset(...bodies.map((body) => tag + body)));
      const { entries } = await readWith('<url >');
      expect((await readWith('<url>')).entries).toEqual(entries);
      // After another entry, the shortcut for text takes over from the one for bytes.
      const late = await read(urlset(`<url ><loc>${SITE}</loc></url>`, ...bodies.map((body) => `<url>${body}`)));
      expect(late.entries.slice(1)).toEqual(entries);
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
