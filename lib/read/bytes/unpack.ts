// A file's bytes to its text: inflated, bounded and decoded.
import { MAX_FILE_BYTES } from '@/lib/model/limits';
import { type GzipReport, gunzipped } from './gunzip';
import { type ByteStream, capped, sliced } from './stream';
import { decoded } from './text';

// Under 64 KiB, beyond which Chromium takes fresh shared memory for each message between threads.
const PIECE_BYTES = 60 * 1024;

export interface TextChunk {
  text: string;
  /** What was seen up to this piece. `bytes` counts inflated ones. */
  seen: GzipReport & { bytes: number; tooBig: boolean; wrongEncoding: boolean };
}

/** Gives at least one piece. The last has the whole file's report. */
export type Unpack = (body: ByteStream) => AsyncIterableIterator<TextChunk>;

export const nothingSeen = (): TextChunk['seen'] => ({
  gzip: false,
  broken: false,
  bytes: 0,
  tooBig: false,
  wrongEncoding: false,
});

export const unpack: Unpack = async function* (body) {
  const seen = nothingSeen();
  const packed = { bytes: 0, tooBig: false };
  const inflated = capped(gunzipped(capped(body, MAX_FILE_BYTES, packed), seen), MAX_FILE_BYTES, seen);
  for await (const text of decoded(sliced(inflated, PIECE_BYTES), seen))
    yield { text, seen: { ...seen, tooBig: seen.tooBig || packed.tooBig } };
};
