import { expect, test } from 'vitest';
import { A, B, read } from './read';

test.each([
  ['a mark, padding and blank lines', `\uFEFF${A}  \r\n\r\n  ${B}`, [A, B]],
  ['carriage returns alone', `${A}\r${B}\r`, [A, B]],
  ['a heading', `URL\n${A}\n${B}\n`, [A, B]],
  ['paths', '/a\n/b\n', [A, B]],
  ['one address', A, [A]],
  ['spaces in its addresses', `${A} 1.pdf\n${B} 2.pdf\n`, [`${A} 1.pdf`, `${B} 2.pdf`]],
  ['commas and entities in its addresses', `${A},1\n${B}?x&amp;y\n`, [`${A},1`, `${B}?x&amp;y`]],
])('reads a list with %s', async (_, text, pages) => {
  expect(await read(text)).toMatchObject({ pages, reading: { format: 'text', cut: undefined } });
});

test.each([`${A}\t2026-03-05\t0.5`, `${A} 2026-03-05`, `"${A}","2026-03-05"`, `"${A}";2026-03-05;x`])(
  'reads the date beside the address in %j',
  async (line) => {
    expect((await read(line)).entries).toMatchObject([{ url: A, rawDate: '2026-03-05' }]);
  },
);

test.each([
  `Service unavailable. See\n${A}\n`,
  `Forbidden\n${A}\n${B}`,
  `${A}\nPlease try again later`,
  `${A} is down for maintenance`,
])('the error %j is no list', async (text) => {
  expect(await read(text)).toMatchObject({ pages: [], reading: { kind: 'not-sitemap' } });
});

test('drops the last line of a list whose download broke off', async () => {
  expect(await read(`${A}\n${B}\n${B}-ha`, 'connection')).toMatchObject({
    pages: [A, B],
    reading: { cut: 'connection' },
  });
});
