// A set of URLs that holds 64-bit fingerprints instead of strings: about 16 bytes a URL, and several times faster than
// `Set`. Among five million URLs, two share a fingerprint in about one of a million scans.
const MAX_LOAD = 0.65;

export class UrlSet {
  size = 0;
  /** Two halves of a fingerprint per id. */
  private prints = new Int32Array(2048);
  /** id + 1, or 0 where free. Open addressing. */
  private slots = new Int32Array(2048);
  private high = 0;
  private low = 0;

  /** The URL's id, counted from 0 in the order of first appearance. */
  add(text: string, from = 0, to = text.length): number {
    this.fingerprint(text, from, to);
    const slot = this.slotOf(this.high, this.low);
    const known = this.slots[slot] ?? 0;
    if (known) return known - 1;
    const id = this.size++;
    this.prints[2 * id] = this.high;
    this.prints[2 * id + 1] = this.low;
    this.slots[slot] = id + 1;
    if (2 * this.size >= this.prints.length || this.size > this.slots.length * MAX_LOAD)
      this.reserve(Math.ceil(this.size * 1.5));
    return id;
  }

  /** The URL's id, or -1. */
  find(text: string, from = 0, to = text.length): number {
    this.fingerprint(text, from, to);
    return (this.slots[this.slotOf(this.high, this.low)] ?? 0) - 1;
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

  private fingerprint(text: string, from: number, to: number): void {
    let a = 0x243f6a88 ^ (to - from);
    let b = 0x13198a2e;
    for (let at = from; at < to; at += 2) {
      const pair = text.charCodeAt(at) | (at + 1 < to ? text.charCodeAt(at + 1) << 16 : 0);
      a = Math.imul(a ^ pair, 0x9e3779b1);
      a ^= a >>> 15;
      b = Math.imul(b + a, 0x85ebca77);
      b = ((b << 13) | (b >>> 19)) ^ pair;
    }
    b = Math.imul(b ^ (b >>> 16), 0xc2b2ae3d);
    this.high = a;
    this.low = b ^ (b >>> 15);
  }
}
