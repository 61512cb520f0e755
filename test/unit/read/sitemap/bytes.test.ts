import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { wallIn } from '@/lib/read/page/wall';
import { A, B, read, readPieces, SITE, split, url, urlset } from './read';

const XML = urlset(url(A), url(B));
const join = (...parts: (string | Uint8Array)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

describe('gzip', () => {
  test.each([
    ['once', gzipSync(XML)],
    ['twice', gzipSync(gzipSync(XML))],
    ['in several members, one of them empty', join(gzipSync(XML.slice(0, 30)), gzipSync(''), gzipSync(XML.slice(30)))],
    ['before a cache comment', join(gzipSync(XML), '<!-- cached -->')],
    ['before zero padding', join(gzipSync(XML), Buffer.alloc(20_000))],
    ['after blank lines', join('\n\n', gzipSync(XML))],
  ])('reads a file packed %s', async (_, bytes) => {
    expect(await read(bytes)).toMatchObject({ pages: [A, B], reading: { gzip: true, cut: undefined } });
  });

  test('reads on wherever a member ends within a slice', async () => {
    for (let padding = 8130; padding < 8200; padding++) {
      const first = gzipSync('<urlset>'.padEnd(padding), { level: 0 });
      const result = await read(join(first, gzipSync(XML.slice(8)), 'junk after the end'));
      expect(result, `${padding}`).toMatchObject({ pages: [A, B], reading: { cut: undefined } });
    }
  });

  test('names a wrong checksum and keeps the entries', async () => {
    const bytes = gzipSync(XML);
    expect(await read(bytes.fill(7, bytes.length - 8, bytes.length - 4))).toMatchObject({
      pages: [A, B],
      reading: { cut: 'gzip' },
    });
  });

  test.each([
    ['XML', XML],
    ['text', `${A}\n${B}\n`],
  ])('notices every truncation of packed %s', async (_, text) => {
    const bytes = gzipSync(text);
    for (let length = 2; length < bytes.length; length++) {
      const { reading, pages } = await read(bytes.subarray(0, length));
      expect([reading.cut, pages]).toEqual(['gzip', [A, B].slice(0, pages.length)]);
    }
  });

  test('keeps the same entries of a damaged file however it arrives', async () => {
    const whole = gzipSync(`<urlset>${url(A).repeat(2500)}`, { level: 0, finishFlush: 2 });
    const bytes = join(whole, Buffer.alloc(50, 0xff));
    const result = await read(bytes);
    expect(result.reading).toMatchObject({ kind: 'sitemap', cut: 'gzip' });
    expect(await readPieces(split(bytes, [7]))).toEqual(result);
  });
});

describe('encodings', () => {
  const page = `${SITE}/größe`;
  const xml = (label: string) => `<?xml version="1.0" encoding="${label}"?>${urlset(url(page))}`;
  test.each([
    ['UTF-8 with a mark and blank lines', Buffer.from(`\uFEFF\n\n ${xml('UTF-8')}`), []],
    ['UTF-16LE', Buffer.from(`\uFEFF${xml('UTF-16')}`, 'utf16le'), []],
    ['UTF-16BE', Buffer.from(`\uFEFF${xml('UTF-16')}`, 'utf16le').swap16(), []],
    ['UTF-16 without a mark', Buffer.from(xml('UTF-16'), 'utf16le'), []],
    ['declared Latin-1', Buffer.from(xml('ISO-8859-1'), 'latin1'), []],
    ['UTF-8 that claims to be UTF-16', Buffer.from(xml('UTF-16')), []],
    ['UTF-8 with an unknown label', Buffer.from(xml('unicorn')), []],
  ])('reads %s byte by byte', async (_, bytes, flaws) => {
    expect(await readPieces(split(bytes, [1]))).toMatchObject({ pages: [page], reading: { flaws } });
  });

  test('says so where bytes are invalid, and lists no address that they hit', async () => {
    const { entries, reading } = await read(Buffer.from(urlset(url(page), url(B)), 'latin1'));
    expect(entries.map(({ kind }) => kind)).toEqual(['invalid', 'page']);
    expect(reading).toMatchObject({ flaws: ['wrong-encoding'] });
  });

  test('lists no address with half a character, but joins two halves', async () => {
    const { entries } = await read(urlset(url(`${A}&#xD800;`), url(`${A}&#xD83D;&#xDE00;`)));
    expect(entries.map(({ kind }) => kind)).toEqual(['invalid', 'page']);
    expect(entries[1]?.url).toBe(`${A}😀`);
  });
});

describe('what is no sitemap', () => {
  test.each([
    ['blank lines', ' \n', 'empty', false],
    ['a page', '<!doctype html><html><body><feed>News</feed></body></html>', 'html', false],
    ['a page that quotes a sitemap', `<html><pre>${XML}</pre></html>`, 'html', false],
    ['a challenge', '<html><title>Just a moment...</title></html>', 'html', true],
    ['JSON', '{"error":"not found"}', 'other', false],
    ['an echo of the request', '/sitemap.xml', 'other', false],
    ['a robots.txt', `User-agent: *\nSitemap: ${A}`, 'other', false],
  ])('rejects %s', async (_, text, body, challenge) => {
    expect((await read(text)).reading).toEqual({ kind: 'not-sitemap', body, head: text.trim(), cut: undefined });
    expect(wallIn(text) === 'challenge').toBe(challenge);
  });
});
