export type ByteStream = AsyncIterable<Uint8Array>;

const BLOB_SLICE_BYTES = 1024 * 1024;

export async function* bytesOf(file: Blob): ByteStream {
  for (let at = 0; at < file.size; at += BLOB_SLICE_BYTES)
    yield new Uint8Array(await file.slice(at, at + BLOB_SLICE_BYTES).arrayBuffer());
}

export async function* streamOf(bytes: Uint8Array): ByteStream {
  yield bytes;
}

export function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (!first.length) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** Reads until the head is `enough` or the stream ends. `whole` gives the stream from its first byte again. */
export async function peek(
  source: ByteStream,
  enough: (head: Uint8Array) => boolean,
): Promise<{ head: Uint8Array; whole: ByteStream }> {
  const iterator = source[Symbol.asyncIterator]();
  let head: Uint8Array = new Uint8Array();
  while (!enough(head)) {
    const next = await iterator.next();
    if (next.done) break;
    head = concat(head, next.value);
  }
  async function* whole(): ByteStream {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, whole: whole() };
}

export async function* sliced(source: ByteStream, size: number): ByteStream {
  for await (const bytes of source) {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
}

/** Like `sliced`, but only the last block is shorter than `size`, however the source is split. */
export async function* inBlocks(source: ByteStream, size: number): ByteStream {
  let held: Uint8Array = new Uint8Array();
  for await (const bytes of source) {
    let at = 0;
    for (; held.length + bytes.length - at >= size; held = held.subarray(0, 0)) {
      const from = at;
      at += size - held.length;
      yield concat(held, bytes.subarray(from, at));
    }
    held = concat(held, bytes.subarray(at));
  }
  if (held.length) yield held;
}

/** Passes on the first `limit` bytes, counting them. */
export async function* capped(
  source: ByteStream,
  limit: number,
  meter: { bytes: number; tooBig: boolean },
): ByteStream {
  for await (const bytes of source) {
    const kept = bytes.subarray(0, limit - meter.bytes);
    meter.bytes += kept.length;
    meter.tooBig = kept.length < bytes.length;
    yield kept;
    if (meter.tooBig) return;
  }
}
