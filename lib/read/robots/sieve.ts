// Tells from a URL's bytes that no Disallow rule can match it, which spares most URLs every string operation.
// Each rule leaves one trace that a matching path must have: four characters in a row, or else a single one.
import { isCanonical } from './canonical';

const GRAM = 4;
const HASH_BITS = 20;
const SLASH_DOT = 0x2f2e;

const hashOf = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> (32 - HASH_BITS);

export class Sieve {
  private readonly grams = new Int32Array(1 << (HASH_BITS - 5));
  /** Bytes that are a trace, or that the URL parser might change. */
  private readonly stops = Uint8Array.from({ length: 256 }, (_, byte) =>
    Number(!isCanonical(String.fromCharCode(byte))),
  );

  /** Takes the canonical patterns of the Disallow rules. */
  constructor(patterns: string[]) {
    for (const pattern of patterns) {
      const pieces = pattern.replace(/\$$/, '').split('*');
      const piece = pieces.findLast(({ length }) => length >= GRAM);
      if (piece) {
        const hash = hashOf([...piece.slice(-GRAM)].reduce((gram, letter) => (gram << 8) | letter.charCodeAt(0), 0));
        this.grams[hash >>> 5] = (this.grams[hash >>> 5] as number) | (1 << hash);
      } else this.stops[(pieces.join('').replaceAll('/', '').at(-1) ?? '/').charCodeAt(0)] = 1;
    }
  }

  /** Takes a path and query that start with a slash. False leaves the question open. */
  passes(bytes: Uint8Array, from: number, to: number): boolean {
    const { grams, stops } = this;
    for (let at = from, gram = 0; at < to; at++) {
      const byte = bytes[at] as number;
      gram = (gram << 8) | byte;
      const hash = hashOf(gram);
      if (stops[byte] || (gram & 0xffff) === SLASH_DOT || (grams[hash >>> 5] as number) & (1 << hash)) return false;
    }
    return true;
  }
}
