// Bytes to text, for sitemaps, pages, robots.txt and the user's own list. Invalid bytes become GARBLED.
import { getEncoding } from 'encoding-sniffer/sniffer';
import { type ByteStream, concat, peek } from './stream';

export const GARBLED = '\uFFFD';
const GARBLED_BYTES = new TextEncoder().encode(GARBLED);
const HEAD_BYTES = 1024;
const TAG_END = 62;

function decoderFor(head: Uint8Array, label?: string): TextDecoder {
  const encoding = getEncoding(head, { defaultEncoding: 'utf-8', transportLayerEncodingLabel: label });
  // The Encoding Standard's name for the labels that it refuses to read.
  return new TextDecoder(encoding === 'replacement' ? 'utf-8' : encoding);
}

export const decode = (bytes: Uint8Array, contentType?: string | null): string =>
  decoderFor(bytes, /charset\s*=\s*"?([\w.:-]+)/i.exec(contentType ?? '')?.[1]).decode(bytes);

/** A site may well hold the mark itself, from damage that was done long before it wrote this file. */
function hasInvalidBytes(text: string, bytes: () => Uint8Array): boolean {
  if (!text.includes(GARBLED)) return false;
  const written = bytes().filter((_, at, all) => GARBLED_BYTES.every((byte, next) => all[at + next] === byte));
  return text.split(GARBLED).length - 1 > written.length;
}

/** The text is the same wherever the stream is split. */
export async function* decoded(source: ByteStream, report: { wrongEncoding: boolean }): AsyncIterable<string> {
  const { head, whole } = await peek(source, (bytes) => bytes.length >= HEAD_BYTES || bytes.includes(TAG_END));
  const decoder = decoderFor(head.subarray(0, head.indexOf(TAG_END) + 1 || HEAD_BYTES));
  let tail: Uint8Array = new Uint8Array();
  for await (const bytes of whole) {
    const text = decoder.decode(bytes, { stream: true });
    report.wrongEncoding ||= hasInvalidBytes(text, () => concat(tail, bytes));
    tail = (bytes.length < 2 ? concat(tail, bytes) : bytes).subarray(-2);
    yield text;
  }
  const rest = decoder.decode();
  report.wrongEncoding ||= rest.includes(GARBLED);
  yield rest;
}
