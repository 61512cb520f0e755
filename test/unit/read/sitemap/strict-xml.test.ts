import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { SITEMAP_NAMESPACE } from '@/lib/model/limits';
import { A, read, readPieces, split, url } from './read';
import { SAMPLES } from './samples';

const OPEN = `<?xml version="1.0"?>\n<urlset xmlns="${SITEMAP_NAMESPACE}">\n${url(A)}\n`;
const file = (inner = ''): string => `${OPEN}${inner}</urlset>\n`;

test.each([
  ['nothing', `${file(url(`${A}?a=1&amp;b=&#228;`))}<!-- cached -->`, undefined],
  ['a bare &', file(url(`${A}?a=1&b=2`)), { cause: 'ampersand', line: 4 }],
  ["HTML's entities", file(url(`${A}&nbsp;`)), { cause: 'entity', line: 4, near: '&nbsp;' }],
  ['a blank line first', `\n${file()}`, { cause: 'before-declaration', line: 2 }],
  ['a warning first', `Notice: x\n${file()}`, { cause: 'before-root', line: 1 }],
  ['content after the root', `${file()}<div>12 ms</div>`, { cause: 'after-root', line: 5 }],
  [
    'an undeclared prefix',
    file(url(A, '<image:image><image:loc>x</image:loc></image:image>')),
    { cause: 'prefix', line: 4, near: 'image:' },
  ],
  ['a control character', file(url(`${A}\x01`)), { cause: 'character', line: 4 }],
  ['a character that Unicode leaves out', file(url(`${A}\uffff`)), { cause: 'character', line: 4 }],
  ['the end of a CDATA section that never began', file(url(`${A}]]>`)), { line: 4 }],
  ['such an end after a whole section', file(url(`<![CDATA[${A}]]>]]>`)), { line: 4 }],
  ['such an end after a comment with a beginning', file(`<!-- <![CDATA[ -->${url(`${A}]]>`)}`), { line: 4 }],
  ['a wrong closing tag', file('<url><loc>x</LOC></url>'), { cause: 'mismatch', line: 4, near: '</LOC>' }],
  ['no end', OPEN, { cause: 'unclosed', line: 4 }],
])('names the first fault of a file with %s', async (_what, text, fault) => {
  expect((await read(text)).reading).toMatchObject({ fault });
});

test('blames no file for a dropped connection', async () => {
  expect((await read(`${OPEN}<url><lo`, 'connection')).reading).toMatchObject({ fault: undefined, cut: 'connection' });
});

test.each([
  [file().replace('xmlns="http:', 'xmlns="https:'), SITEMAP_NAMESPACE.replace('http', 'https')],
  ['<urlset></urlset>', ''],
  [file().replace('<urlset', '<urlset xmlns:image="unused"'), undefined],
  [
    file(url(A, '<image:image><image:loc>x</image:loc></image:image>')).replace(
      '<urlset',
      '<urlset xmlns:image="used"',
    ),
    'used',
  ],
])('finds the wrong namespace in sample %#', async (text, wrongNamespace) => {
  expect((await read(text)).reading).toMatchObject({ wrongNamespace });
});

function saxesAccepts(text: string): boolean {
  try {
    new SaxesParser({ xmlns: true }).write(text).close();
    return true;
  } catch {
    return false;
  }
}

test('rejects exactly the files that saxes rejects, however they are split', async () => {
  const pieces = [
    '',
    '',
    ...'<>&"\'/=:;! \n\x01-x]ö',
    '&amp;',
    '&#0;',
    '&#x41;',
    '&x;',
    ']]>',
    '--',
    '<!-- c -->',
    '<![CDATA[x]]>',
    '<?p x?>',
    '<a/>',
    '</url>',
    '<url>',
    '<p:a/>',
    ' a="1"',
    ' a="1" a="2"',
    ' xmlns:p="u"',
    ' p:a="1"',
  ];
  const edits = fc.array(fc.tuple(fc.nat(5000), fc.nat(3), fc.constantFrom(...pieces)), { minLength: 1, maxLength: 2 });
  const samples = Object.values(SAMPLES).filter((text) => text.includes('</'));
  const verdicts = new Set<boolean>();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.noBias(edits),
      fc.integer({ min: 1, max: 300 }),
      async (sample, changes, size) => {
        const text = changes.reduce(
          (before, [place, gone, piece]) =>
            before.slice(0, place % before.length) + piece + before.slice((place % before.length) + gone),
          sample as string,
        );
        const { reading } = await readPieces(split(Buffer.from(text), [size]));
        if (reading.kind !== 'sitemap' || reading.format === 'text') return;
        verdicts.add(saxesAccepts(text));
        expect(reading.fault === undefined, text).toBe(saxesAccepts(text));
      },
    ),
    { seed: 1, numRuns: Number(process.env.XML_RUNS ?? 2000) },
  );
  expect(verdicts.size).toBe(2);
});
