// Damages a sample the way broken generators and transfers do.
import { gzipSync } from 'node:zlib';

/** Gives a whole number from 0 up to, but without, `limit`. */
export type Random = (limit: number) => number;

const MARKS = [
  ...'<url> </url> <loc> </loc> <url/> <sitemap> <s:url> <urlset> </urlset> <item> </item> <entry> <link>'.split(' '),
  ...'<!-- --> <![CDATA[ ]]> <?xml <!DOCTYPE <script> <style <html> <image> <image:image> &amp; &#x0; é 😀'.split(' '),
  ...'<>&"\'/=\n\r\t\0 \uFEFF',
];

export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export function mutate(sample: Uint8Array, random: Random): Uint8Array {
  let bytes = sample;
  for (let left = 1 + random(5); left > 0; left--) {
    const from = random(bytes.length + 1);
    const to = from + random(40);
    const [head, span, tail] = [bytes.subarray(0, from), bytes.subarray(from, to), bytes.subarray(to)];
    const mark = Buffer.from(MARKS[random(MARKS.length)] ?? '');
    const edits = [
      () => [head, mark, span, tail],
      () => [head, mark, tail],
      () => [head, tail],
      () => [head, Uint8Array.of(random(256)), bytes.subarray(from + 1)],
      () => [head, ...Array<Uint8Array>(random(20) ? 2 : 500).fill(span), tail],
      () => (random(3) ? [head, mark, mark, span, tail] : [head]),
    ];
    bytes = Buffer.concat(edits[random(edits.length)]?.() ?? []);
  }
  return bytes;
}

/** A damaged file, sometimes in UTF-16 or gzip, which may be damaged in turn. */
export function damagedFile(sample: string, random: Random): Uint8Array {
  const bytes = mutate(random(8) ? Buffer.from(sample) : Buffer.from(`\uFEFF${sample}`, 'utf16le'), random);
  if (random(5)) return bytes;
  return random(2) ? gzipSync(bytes) : mutate(gzipSync(bytes), random);
}
