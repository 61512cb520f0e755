import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LARGE_FILE_BYTES, threadedUnpack } from '@/lib/read/bytes/threaded-unpack';
import { type TextChunk, type Unpack, unpack } from '@/lib/read/bytes/unpack';
import { Supervisor } from '@/lib/read/supervisor';
import { mutate, seeded } from '../../../fuzz/mutate';
import { numbered, urlset } from '../../../support/sitemaps';
import { split } from '../sitemap/read';
import { supervised } from '../thread';

const LARGE_TEXT = 'a'.repeat(LARGE_FILE_BYTES);
const LARGE = gzipSync(LARGE_TEXT);
const SITEMAP = urlset(numbered('https://shop.example/größe-', 3000));

async function* bodyOf(parts: Iterable<Uint8Array>) {
  for (const part of parts) yield Uint8Array.from(part);
}

async function piecesOf(unpackBody: Unpack, ...parts: Uint8Array[]) {
  const pieces: TextChunk[] = [];
  for await (const piece of unpackBody(bodyOf(parts))) pieces.push(piece);
  return pieces;
}

const textOf = (pieces: TextChunk[]) => pieces.map(({ text }) => text).join('');

function withThread() {
  const there = vi.fn(unpack);
  const { thread, ...controls } = supervised([unpack], [there]);
  return { ...controls, there, aside: threadedUnpack(thread) };
}

async function withRunningThread() {
  const thread = withThread();
  await thread.running();
  return thread;
}

test('only a large gzipped file starts the thread, and only the first one does', async () => {
  const { start, aside } = withThread();
  await piecesOf(aside, gzipSync(SITEMAP));
  await piecesOf(aside, Buffer.from(LARGE_TEXT));
  expect(start).not.toHaveBeenCalled();
  await Promise.all([piecesOf(aside, LARGE), piecesOf(aside, LARGE)]);
  expect(start).toHaveBeenCalledOnce();
});

test('a file that is not gzipped stays in this thread', async () => {
  const { there, aside } = await withRunningThread();
  expect(textOf(await piecesOf(aside, Buffer.from(SITEMAP)))).toBe(SITEMAP);
  expect(there).not.toHaveBeenCalled();
});

test('the thread gives the same pieces and reports, for sound and damaged files in any split', async () => {
  const { there, aside } = await withRunningThread();
  const sound = fc.constantFrom(
    gzipSync(SITEMAP),
    gzipSync(gzipSync(SITEMAP)),
    gzipSync(Buffer.from(SITEMAP, 'latin1')),
    Buffer.concat([Buffer.from('\n'), gzipSync(SITEMAP), gzipSync(SITEMAP)]),
  );
  const damaged = fc
    .tuple(sound, fc.nat())
    .map(([bytes, seed]) => Buffer.concat([bytes.subarray(0, 4), mutate(bytes.subarray(4), seeded(seed))]));
  const sizes = fc.array(fc.integer({ min: 200, max: 5000 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.oneof(sound, damaged), sizes, async (bytes, each) => {
      const parts = [...split(bytes, each)];
      expect(await piecesOf(aside, ...parts)).toEqual(await piecesOf(unpack, ...parts));
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(there).toHaveBeenCalledTimes(60);
});

test('a file that stalls gives what has come, and a stop then ends it with its own reason', async () => {
  const { there, aside } = await withRunningThread();
  const reason = new DOMException('Stopped', 'AbortError');
  const stopper = new AbortController();
  async function* stalling() {
    yield Uint8Array.from(gzipSync(SITEMAP).subarray(0, 5000));
    if (!stopper.signal.aborted) await once(stopper.signal, 'abort');
    throw reason;
  }
  const pieces = aside(stalling());
  expect((await pieces.next()).value.text).toContain('größe-1000<');
  stopper.abort();
  await expect(async () => {
    for await (const _ of pieces);
  }).rejects.toBe(reason);
  expect(there).toHaveBeenCalledOnce();
});

test('the thread takes only a few megabytes more than the reader has', async () => {
  const { aside } = await withRunningThread();
  const member = gzipSync('a'.repeat(1_000_000));
  let megabytes = 0;
  async function* endless() {
    for (; ; megabytes++) yield Uint8Array.from(member);
  }
  const pieces = aside(endless());
  await pieces.next();
  // A whole other file, so that the thread has had its turns.
  await piecesOf(aside, LARGE);
  expect(megabytes).toBeLessThan(10);
  await pieces.return?.();
});

test('a large file goes on where its thread has died, and starts another', async () => {
  const { aside, kill, start } = await withRunningThread();
  const parts = [...split(LARGE, [500])];
  const pieces: TextChunk[] = [];
  for await (const piece of aside(bodyOf(parts))) if (pieces.push(piece) === 5) await kill();
  expect(pieces).toEqual(await piecesOf(unpack, ...parts));
  expect(start).toHaveBeenCalledTimes(2);
});

test.each([
  ['cannot be started', () => Promise.reject(new Error('no document')), 1],
  [
    'never answers',
    async () => ({ port: { postMessage() {}, addEventListener() {}, removeEventListener() {} }, async ended() {} }),
    0,
  ],
])('files are read although the thread %s', async (_, start, warnings) => {
  const warn = vi.fn();
  const aside = threadedUnpack(new Supervisor([unpack], start, warn));
  await piecesOf(aside, LARGE);
  expect(textOf(await piecesOf(aside, gzipSync(SITEMAP)))).toBe(SITEMAP);
  expect(warn).toHaveBeenCalledTimes(warnings);
});
