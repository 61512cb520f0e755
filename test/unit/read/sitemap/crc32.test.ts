import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crc32 } from '@/lib/read/bytes/crc32';

test("gives zlib's checksum wherever the bytes are split", () => {
  const check = (bytes, cut) => {
    const packed = gzipSync(bytes);
    expect(crc32(bytes.subarray(cut), crc32(bytes.subarray(0, cut), 0))).toBe(packed.readInt32LE(packed.length - 8));
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), fc.nat(200), check), { seed: 3 });
});
