// A shortcut in front of the whole reader. Most large urlsets hold nothing but plain entries, which need neither
// decoding nor strings. They are taken out of the stream up to the first entry of another kind; what remains is the
// same file without them, and is read as any other.

import { asciiText } from '@/lib/model/ascii';
import { Column, type PlainRows } from '@/lib/model/plain-rows';
import type { ByteStream } from './byte-stream';
import { LOOKAHEAD_BYTES, MAX_PLAIN_BYTES, PlainScanner } from './plain-scanner';

const PROLOG_BYTES = 1900;
const IN_TAG = '[\\t\\r\\n -;=?-~]';
const PROLOG = new RegExp(
  `^(?:\xef\xbb\xbf)?(?:[ \\t\\r\\n]|<\\?${IN_TAG}*\\?>|<!--${IN_TAG}*-->)*<urlset(?:[ \\t\\r\\n]${IN_TAG}*)?(?<!/)>`,
);
const ENTRY_END = '</url>';
const GREATER_THAN = 62;

/** The position after the last "</url>", or 0. */
function lastEntryEnd(bytes: Uint8Array, length: number): number {
  for (let end = length; end >= ENTRY_END.length; end--)
    if (bytes[end - 1] === GREATER_THAN && asciiText(bytes, end - ENTRY_END.length, end) === ENTRY_END) return end;
  return 0;
}

/** `take` is called whenever the rows have grown, and may empty them. It ends the stream by giving false. */
export async function* withoutPlainStart(source: ByteStream, take: (rows: PlainRows) => Promise<boolean>): ByteStream {
  let scanner: PlainScanner | undefined;
  let isFirst = true;
  /** Holds what follows the last whole entry. */
  const held = new Column();

  for await (let piece of source) {
    if (isFirst && piece.length) {
      isFirst = false;
      const prolog = PROLOG.exec(asciiText(piece, 0, Math.min(piece.length, PROLOG_BYTES)))?.[0];
      if (prolog) {
        yield piece.subarray(0, prolog.length);
        piece = piece.subarray(prolog.length);
        scanner = new PlainScanner();
      }
    }
    if (!scanner) {
      yield piece;
      continue;
    }

    held.reserve(piece.length + LOOKAHEAD_BYTES);
    held.bytes.set(piece, held.length);
    held.length += piece.length;

    const end = lastEntryEnd(held.bytes, held.length);
    const used = scanner.read(held.bytes, end);
    held.bytes.copyWithin(0, used, held.length);
    held.length -= used;
    if (used && !(await take(scanner.rows))) return;
    if (used < end || held.length > MAX_PLAIN_BYTES) {
      scanner = undefined;
      yield held.bytes.subarray(0, held.length);
    }
  }
  if (scanner) yield held.bytes.subarray(0, held.length);
}
