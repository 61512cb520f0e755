// A 64-bit hash of a URL's UTF-8 bytes, in two halves. Pages' links are stored by it, so it must never change.
const encoder = new TextEncoder();
const result = new Int32Array(2);
let scratch = new Uint8Array(1024);
let scratchView = new DataView(scratch.buffer);

/** Writes the halves for the bytes from `from` up to `to` into `out`, at `at` and after it. */
export function fingerprint(bytes: DataView, from: number, to: number, out: Int32Array, at: number): void {
  let a = 0x243f6a88 ^ (to - from);
  let b = 0x13198a2e;
  for (let next = from; next < to; next += 4) {
    let word = 0;
    if (next + 4 <= to) word = bytes.getInt32(next, true);
    else for (let last = to - 1; last >= next; last--) word = (word << 8) | bytes.getUint8(last);
    a = Math.imul(a ^ word, 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + a, 0x85ebca77);
    b = ((b << 13) | (b >>> 19)) ^ word;
  }
  b = Math.imul(b ^ (b >>> 16), 0xc2b2ae3d);
  out[at] = a;
  out[at + 1] = b ^ (b >>> 15);
}

export function fingerprintOf(url: string): [high: number, low: number] {
  if (scratch.length < 3 * url.length) {
    scratch = new Uint8Array(3 * url.length);
    scratchView = new DataView(scratch.buffer);
  }
  fingerprint(scratchView, 0, encoder.encodeInto(url, scratch).written, result, 0);
  return [result[0] ?? 0, result[1] ?? 0];
}

/** As much of a fingerprint as one number holds. */
export const shortPrint = (high: number, low: number): number => high * 2 ** 21 + (low >>> 11);
