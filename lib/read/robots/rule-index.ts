// Finds the rules that match a path without trying them all. Each rule is filed under one run of four characters that
// every matching path must contain, so the time per path barely depends on the number of rules.
const GRAM = 4;
const TABLE_BITS = 16;

interface Pattern {
  id: number;
  /** The text between the wildcards. */
  pieces: string[];
  anchored: boolean;
}

const slotOf = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> (32 - TABLE_BITS);

function slotsOf({ pieces }: Pattern): number[] {
  const slots: number[] = [];
  for (const piece of pieces) {
    for (let at = 0, gram = 0; at < piece.length; at++) {
      gram = (gram << 8) | piece.charCodeAt(at);
      if (at >= GRAM - 1) slots.push(slotOf(gram));
    }
  }
  return slots;
}

function fits({ pieces, anchored }: Pattern, target: string): boolean {
  const first = pieces[0] ?? '';
  if (!target.startsWith(first)) return false;
  let at = first.length;
  for (let next = 1; next < pieces.length; next++) {
    const piece = pieces[next] ?? '';
    const found = anchored && next === pieces.length - 1 ? target.lastIndexOf(piece) : target.indexOf(piece, at);
    if (found < at) return false;
    at = found + piece.length;
  }
  return !anchored || at === target.length;
}

export class RuleIndex {
  private readonly used = new Uint8Array(1 << TABLE_BITS);
  private readonly filed = new Map<number, Pattern[]>();
  private readonly short: Pattern[] = [];
  /** The call of `matching` that last tried each slot: a run that repeats in a path is tried once. */
  private readonly triedIn = new Uint32Array(1 << TABLE_BITS);
  private calls = 0;

  /** The most wildcard rules that a path may have to be tried against because no run tells them apart. */
  readonly largestBucket: number;

  /** Takes canonical patterns, which are ASCII. */
  constructor(texts: string[]) {
    const patterns = texts.map((text, id) => ({
      id,
      pieces: text.replace(/\$$/, '').split('*'),
      anchored: text.endsWith('$'),
    }));
    const popularity = new Uint32Array(1 << TABLE_BITS);
    for (const pattern of patterns) for (const slot of slotsOf(pattern)) popularity[slot] = (popularity[slot] ?? 0) + 1;
    for (const pattern of patterns) {
      const rarest = slotsOf(pattern).reduce(
        (best, slot) => (best < 0 || (popularity[slot] ?? 0) <= (popularity[best] ?? 0) ? slot : best),
        -1,
      );
      if (rarest < 0) {
        this.short.push(pattern);
        continue;
      }
      const bucket = this.filed.get(rarest) ?? [];
      bucket.push(pattern);
      this.filed.set(rarest, bucket);
      this.used[rarest] = 1;
    }
    const wild = (bucket: Pattern[]): number => bucket.filter(({ pieces }) => pieces.length > 1).length;
    this.largestBucket =
      wild(this.short) + [...this.filed.values()].reduce((most, bucket) => Math.max(most, wild(bucket)), 0);
  }

  /** The positions of the patterns that match. */
  matching(target: string): number[] {
    const ids: number[] = [];
    for (const pattern of this.short) if (fits(pattern, target)) ids.push(pattern.id);
    if (!this.filed.size) return ids;
    const { used, triedIn } = this;
    const call = ++this.calls;
    for (let at = 0, gram = 0; at < target.length; at++) {
      gram = (gram << 8) | target.charCodeAt(at);
      const slot = slotOf(gram);
      if (!used[slot] || triedIn[slot] === call) continue;
      triedIn[slot] = call;
      for (const pattern of this.filed.get(slot) ?? []) if (fits(pattern, target)) ids.push(pattern.id);
    }
    return ids;
  }
}
