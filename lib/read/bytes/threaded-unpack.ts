// Inflating is half the work on a gzipped sitemap, so on a large site a second thread does it while the first parses.
// Both threads run the same `unpack`, and a file is unpacked from start to end by one of them.
import { type Endpoint, type ProxyMarked, proxy, type Remote, releaseProxy, wrap } from 'comlink';
import { findGzip } from './gunzip';
import type { ByteStream } from './stream';
import { type TextChunk, type Unpack, unpack } from './unpack';

/** A gzipped file that inflates to this size shows that the site is worth the thread's start. */
export const LARGE_FILE_BYTES = 4 * 1024 * 1024;
/** How far the second thread may get ahead. */
const PIECES_AHEAD = 32;

/** What the second thread offers. */
export const unpackService = {
  ready: (): void => undefined,
  open(next: () => Promise<IteratorResult<Uint8Array>>): ProxyMarked & (() => Promise<IteratorResult<TextChunk>>) {
    const pieces = unpack({ [Symbol.asyncIterator]: () => ({ next }) });
    return proxy(() => pieces.next());
  },
};

async function* unpackIn(thread: Remote<typeof unpackService>, body: ByteStream): AsyncIterableIterator<TextChunk> {
  const bytes = body[Symbol.asyncIterator]();
  // An error would come back as a copy, and a stop is known by its reason's identity.
  let failure: { error: unknown } | undefined;
  const nextBytes = (): Promise<IteratorResult<Uint8Array>> =>
    bytes.next().catch((error: unknown) => {
      failure = { error };
      return { done: true, value: undefined };
    });
  const nextPiece = await thread.open(proxy(nextBytes));
  try {
    for (const asked = Array.from({ length: PIECES_AHEAD }, () => nextPiece()); ; asked.push(nextPiece())) {
      const next = await asked.shift();
      if (failure) throw failure.error;
      if (!next || next.done) return;
      yield next.value;
    }
  } finally {
    nextPiece[releaseProxy]();
  }
}

/** No file waits for the thread: it is started during the first large one, and used once it has answered. */
export function threadedUnpack(startThread: () => Promise<Endpoint>, warn: (error: unknown) => void): Unpack {
  let isStarted = false;
  let thread: Remote<typeof unpackService> | undefined;
  async function start(): Promise<void> {
    isStarted = true;
    const service = wrap<typeof unpackService>(await startThread());
    await service.ready();
    thread = service;
  }
  return async function* (body) {
    const { start: gzipAt, whole } = await findGzip(body);
    // Other files cost more to send than to decode.
    if (gzipAt === undefined) return yield* unpack(whole);
    if (thread) return yield* unpackIn(thread, whole);
    for await (const piece of unpack(whole)) {
      if (!isStarted && piece.seen.bytes >= LARGE_FILE_BYTES) start().catch(warn);
      yield piece;
    }
  };
}
