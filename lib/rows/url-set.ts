// A set of URLs that holds 64-bit fingerprints instead of strings: about 16 bytes a URL, and several times faster than
// `Set`. Among five million URLs, two share a fingerprint in about one of a million scans.
import { fingerprint, fingerprintOf, shortPrint } from './fingerprint';

const MAX_LOAD = 0.65;
// Room for the URLs of three scans. The other bits of a slot repeat some of the fingerprint, so that a search passes
// nearly all other URLs without a further read from memory.
const ID_MASK = 2 ** 24 - 1;

export class UrlSet {
  size = 0;
  /** Two halves of a fingerprint per id. */
  private prints = new Int32Array(2048);
  /** id + 1 under ID_MASK, or 0 where free. Open addressing. */
  private slots = new Int32Array(2048);

  /** The URL's id, counted from 0 in the order of first appearance. */
  add(url: string): number {
    return this.insert(...fingerprintOf(url));
  }

  /**
   * Adds the UTF-8 lines that `isWanted`, and gives their ids; -1 for the others. All fingerprints come first, so that
   * the processor can wait for several slots at once.
   */
  addLines(lines: Uint8Array, ends: Uint32Array, isWanted: (line: number) => boolean): Int32Array {
    const view = new DataView(lines.buffer, lines.byteOffset, lines.length);
    const prints = new Int32Array(2 * ends.length);
    for (let line = 0; line < ends.length; line++)
      fingerprint(view, line && (ends[line - 1] ?? 0), (ends[line] ?? 0) - 1, prints, 2 * line);
    const ids = new Int32Array(ends.length);
    for (let line = 0; line < ends.length; line++)
      ids[line] = isWanted(line) ? this.insert(prints[2 * line] ?? 0, prints[2 * line + 1] ?? 0) : -1;
    return ids;
  }

  /** The URL's id, or -1. */
  find(url: string): number {
    return this.idAt(this.slotOf(...fingerprintOf(url)));
  }

  /** The id here of the URL that has `id` in `other`, or -1. */
  findFrom(other: UrlSet, id: number): number {
    return this.idAt(this.slotOf(other.prints[2 * id] ?? 0, other.prints[2 * id + 1] ?? 0));
  }

  /** A number for the URL that is the same in every set. */
  keyOf(id: number): number {
    return shortPrint(this.prints[2 * id] ?? 0, this.prints[2 * id + 1] ?? 0);
  }

  /** Makes room for `count` URLs at once, which saves the copies of growing step by step. */
  reserve(count: number): void {
    if (2 * count >= this.prints.length) {
      const prints = new Int32Array(Math.max(2 * count + 2, Math.ceil(this.prints.length * 1.25)));
      prints.set(this.prints);
      this.prints = prints;
    }
    if (count <= this.slots.length * MAX_LOAD) return;
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(count / MAX_LOAD)));
    for (let id = 0; id < this.size; id++) {
      const high = this.prints[2 * id] ?? 0;
      this.slots[this.slotOf(high, this.prints[2 * id + 1] ?? 0)] = (high & ~ID_MASK) | (id + 1);
    }
  }

  private idAt(slot: number): number {
    return ((this.slots[slot] ?? 0) & ID_MASK) - 1;
  }

  private slotOf(high: number, low: number): number {
    const { slots, prints } = this;
    const mask = slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const next = slots[slot] ?? 0;
      if (next === 0) return slot;
      const at = 2 * (next & ID_MASK) - 2;
      if (!((next ^ high) & ~ID_MASK) && prints[at] === high && prints[at + 1] === low) return slot;
    }
  }

  private insert(high: number, low: number): number {
    const slot = this.slotOf(high, low);
    if (this.slots[slot]) return this.idAt(slot);
    const id = this.size++;
    this.prints[2 * id] = high;
    this.prints[2 * id + 1] = low;
    this.slots[slot] = (high & ~ID_MASK) | (id + 1);
    if (2 * this.size >= this.prints.length || this.size > this.slots.length * MAX_LOAD)
      this.reserve(Math.ceil(this.size * 1.5));
    return id;
  }
}
