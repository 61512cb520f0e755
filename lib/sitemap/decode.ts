// Bytes to text. The result is the same wherever the stream is split.
import { type ByteStream, concat, peek } from './byte-stream';

const HEAD_BYTES = 4096;
// Whatever comes first of these settles the encoding, so a slow file need not fill the head.
const TELLING = /<\?xml\s[^<>]*>|<(?:[\w.-]+:)?(?:urlset|sitemapindex|rss|feed)[\s>]|^https?:/i;
const DECLARED = /encoding\s*=\s*["']\s*([\w.:-]+)/i;
const sequenceBytes = (lead: number): number => (lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1);

const windows1252 = new TextDecoder('windows-1252');
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export interface DecodeReport {
  wrongEncoding: boolean;
}

const tellingPart = (head: Uint8Array): string | undefined =>
  TELLING.exec(windows1252.decode(head.subarray(0, HEAD_BYTES)))?.[0];

function encodingOf(head: Uint8Array): string {
  const [a, b, c, d] = head;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  const label = DECLARED.exec(tellingPart(head) ?? '')?.[1];
  if (!label || (a === 0xef && b === 0xbb && c === 0xbf)) return 'utf-8';
  try {
    const { encoding } = new TextDecoder(label);
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
    return encoding.startsWith('utf-16') || /ascii/i.test(label) ? 'utf-8' : encoding;
  } catch {
    return 'utf-8';
  }
}

/** The length of the valid multi-byte UTF-8 sequence at `at`, or 0. */
function sequenceAt(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  const second = bytes[at + 1] ?? 0;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return 0;
  if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return 0;
  const length = sequenceBytes(lead);
  for (let next = 2; next < length; next++) if (((bytes[at + next] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}

/** Reads the bytes that are no UTF-8 as Windows-1252, which is what such files nearly always hold. */
function decodeMixed(bytes: Uint8Array): string {
  const asWindows = windows1252.decode(bytes);
  let text = '';
  let from = 0;
  for (let at = 0; at < bytes.length; at++) {
    let end = at;
    for (let length = sequenceAt(bytes, end); length; length = sequenceAt(bytes, end)) end += length;
    if (end === at) continue;
    text += asWindows.slice(from, at) + strictUtf8.decode(bytes.subarray(at, end));
    from = end;
    at = end - 1;
  }
  return text + asWindows.slice(from);
}

/** Where a last, unfinished UTF-8 sequence starts. */
function wholeLength(bytes: Uint8Array): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if ((byte & 0xc0) !== 0x80) return bytes.length - (sequenceBytes(byte) > back ? back : 0);
  }
  return bytes.length;
}

async function* fromUtf8(source: ByteStream, report: DecodeReport): AsyncIterable<string> {
  const decode = (bytes: Uint8Array): string => {
    try {
      return strictUtf8.decode(bytes);
    } catch {
      report.wrongEncoding = true;
      return decodeMixed(bytes);
    }
  };
  let held: Uint8Array = new Uint8Array();
  for await (const piece of source) {
    const bytes = concat(held, piece);
    const length = wholeLength(bytes);
    held = bytes.slice(length);
    yield decode(bytes.subarray(0, length));
  }
  yield decode(held);
}

export async function* decoded(source: ByteStream, report: DecodeReport): AsyncIterable<string> {
  const { head, whole } = await peek(source, (bytes) => bytes.length >= HEAD_BYTES || tellingPart(bytes) !== undefined);
  const encoding = encodingOf(head);
  if (encoding === 'utf-8') return yield* fromUtf8(whole, report);
  const decoder = new TextDecoder(encoding);
  for await (const bytes of whole) yield decoder.decode(bytes, { stream: true });
  yield decoder.decode();
}
