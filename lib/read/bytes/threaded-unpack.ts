// Inflating is half the work on a gzipped sitemap, so on a large site a second thread does it while the first parses.
import type { Supervisor } from '@/lib/read/supervisor';
import { findGzip } from './gunzip';
import { type Unpack, unpack } from './unpack';

/** A gzipped file that inflates to this size shows that the site is worth the thread's start. */
export const LARGE_FILE_BYTES = 4 * 1024 * 1024;

export const threadedUnpack = (thread: Supervisor): Unpack =>
  async function* (body) {
    const { start: gzipAt, whole } = await findGzip(body);
    // Other files cost more to send than to decode.
    if (gzipAt === undefined) return yield* unpack(whole);
    for await (const piece of thread.stream(unpack, whole)) {
      if (piece.seen.bytes >= LARGE_FILE_BYTES) thread.start();
      yield piece;
    }
  };
