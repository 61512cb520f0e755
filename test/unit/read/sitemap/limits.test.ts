// The inputs are large enough that quadratic work would run into the test runner's timeout.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_ENTRY_CHARS, MAX_FILE_BYTES } from '@/lib/model/limits';
import { A, B, read, readPieces, url, urlset } from './read';

function* endless(first: string | Uint8Array, piece: Uint8Array) {
  yield first;
  for (;;) yield piece;
}

const START = `<urlset>${url(A)}`;

test.each([
  ['an endless body', endless(START, Buffer.alloc(65_536, 'x'))],
  ['an endless comment', endless(`${START}<!--`, Buffer.alloc(65_536, 'x'))],
  ['an endless line', endless(`${A}\n${B}`, Buffer.alloc(4096, 'x'))],
  ['a gzip bomb', endless(gzipSync(START), gzipSync(Buffer.alloc(4_000_000, 'x')))],
])('stops %s at the size limit and keeps what came before', async (_, pieces) => {
  expect(await readPieces(pieces)).toMatchObject({ pages: [A], reading: { cut: 'file-size', bytes: MAX_FILE_BYTES } });
});

test('stops a gzip header that never ends', async () => {
  const header = Uint8Array.of(0x1f, 0x8b, 8, 8, 0, 0, 0, 0, 0, 3);
  expect((await readPieces(endless(header, Buffer.alloc(4096, 'x')))).reading).toMatchObject({
    kind: 'not-sitemap',
    cut: 'gzip',
  });
});

const HUGE = 'x'.repeat(MAX_ENTRY_CHARS);
test.each([
  ['caption', urlset(url(A, `<caption>${HUGE}</caption>`), url(B)), [A, B]],
  ['address', urlset(url(A + HUGE), url(B)), [B]],
  ['line', `${A}\n${A}${HUGE}\n${B}`, [A, B]],
])('reads on after an oversized %s', async (_, text, pages) => {
  expect(await read(text)).toMatchObject({ pages, reading: { cut: 'entry-size' } });
});

test.each(['<a>', '<script>', '<!--', '<![CDATA[', '<image>', '<?', '&', ' ', ' a="b"'])(
  'gets through a broken entry with a megabyte of %j',
  async (unit) => {
    const entry = url(A, `</b><title ${unit.repeat(1_000_000 / unit.length)}`);
    expect((await read(urlset(entry, url(B)))).pages).toEqual([A, B]);
  },
);

test('gets through elements nested 100,000 deep', async () => {
  expect((await read(urlset(url(A, '<a>'.repeat(1e5) + '</a>'.repeat(1e5)), url(B)))).pages).toEqual([A, B]);
});

test.each(['<?xml ', '<!DOCTYPE ', '<!doctype [', '<a '])('finds the root after 250 kB of %j', async (unit) => {
  expect(await read(unit.repeat(250_000 / unit.length) + urlset(url(A)))).toMatchObject({
    pages: [A],
    reading: { flaws: ['junk-before-root'] },
  });
});
