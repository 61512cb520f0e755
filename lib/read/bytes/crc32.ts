// gzip's checksum, sixteen bytes at a time. Reading whole words makes it over twice as fast as the `crc-32` package,
// which matters when it runs over every inflated byte.
const POLYNOMIAL = 0xedb88320;

/** Row N tells what a byte adds to the checksum once N more bytes have followed it. */
const TABLE = new Int32Array(16 * 256);

const lookUp = (at: number): number => TABLE[at] as number;

for (let byte = 0; byte < 256; byte++) {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? POLYNOMIAL ^ (crc >>> 1) : crc >>> 1;
  TABLE[byte] = crc;
}
for (let at = 256; at < TABLE.length; at++) TABLE[at] = lookUp(lookUp(at - 256) & 255) ^ (lookUp(at - 256) >>> 8);

/** Goes on from `previous`, the checksum of the bytes before. */
export function crc32(bytes: Uint8Array, previous: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const table = TABLE;
  const ofWord = (word: number, row: number): number =>
    (table[row + 768 + (word & 255)] as number) ^
    (table[row + 512 + ((word >>> 8) & 255)] as number) ^
    (table[row + 256 + ((word >>> 16) & 255)] as number) ^
    (table[row + (word >>> 24)] as number);
  let crc = ~previous;
  let at = 0;
  for (; at + 16 <= bytes.length; at += 16) {
    crc =
      ofWord(crc ^ view.getInt32(at, true), 3072) ^
      ofWord(view.getInt32(at + 4, true), 2048) ^
      ofWord(view.getInt32(at + 8, true), 1024) ^
      ofWord(view.getInt32(at + 12, true), 0);
  }
  for (; at < bytes.length; at++) crc = lookUp((crc ^ view.getUint8(at)) & 255) ^ (crc >>> 8);
  return ~crc;
}
