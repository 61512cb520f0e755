// A set of URLs that holds 64-bit fingerprints instead of strings: about 16 bytes a URL, and several times faster than
// `Set`. Among five million URLs, two share a fingerprint in about one of a million scans.
import { fingerprint, fingerprintOf } from './fingerprint';

const MAX_LOAD = 0.65;

export class UrlSet {
  size = 0;
  /** Two halves of a fingerprint per id. */
  private prints = new Int32Array(2048);
  /** id + 1, or 0 where free. Open addressing. */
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
    return (this.slots[this.slotOf(...fingerprintOf(url))] ?? 0) - 1;
  }

  /** The id here of the URL that has `id` in `other`, or -1. */
  findFrom(other: UrlSet, id: number): number {
    return (this.slots[this.slotOf(other.prints[2 * id] ?? 0, other.prints[2 * id + 1] ?? 0)] ?? 0) - 1;
  }

  /** Makes room for `count` URLs at once, which saves the copies of growing step by step. */
  reserve(count: number): void {
    if (2 * count >= this.prints.length) {
      const prints = new Int32Array(2 * count + 2);
      prints.set(this.prints);
      this.prints = prints;
    }
    if (count <= this.slots.length * MAX_LOAD) return;
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(count / MAX_LOAD)));
    for (let id = 0; id < this.size; id++)
      this.slots[this.slotOf(this.prints[2 * id] ?? 0, this.prints[2 * id + 1] ?? 0)] = id + 1;
  }

  private slotOf(high: number, low: number): number {
    const { slots, prints } = this;
    const mask = slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const next = slots[slot] ?? 0;
      if (next === 0 || (prints[2 * next - 1] === low && prints[2 * next - 2] === high)) return slot;
    }
  }

  private insert(high: number, low: number): number {
    const slot = this.slotOf(high, low);
    const known = this.slots[slot] ?? 0;
    if (known) return known - 1;
    const id = this.size++;
    this.prints[2 * id] = high;
    this.prints[2 * id + 1] = low;
    this.slots[slot] = id + 1;
    if (2 * this.size >= this.prints.length || this.size > this.slots.length * MAX_LOAD)
      this.reserve(Math.ceil(this.size * 1.5));
    return id;
  }
}
