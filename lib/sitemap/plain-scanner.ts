// Reads plain entries from bytes straight into a chunk's columns. A plain entry is a <url> with a valid <loc>, and
// perhaps <lastmod>, <changefreq> and <priority> in that order, all in printable ASCII with no entity but "&amp;".
import { isWebAddress, writtenStart } from '@/lib/model/address';
import { asciiText, bytesMatch } from '@/lib/model/ascii';
import { PlainRows } from '@/lib/model/plain-rows';
import { PlainDates } from './plain-date';

/** Printable ASCII without "<" and "&": text that needs neither decoding nor cleaning. */
export const SAFE_CHARACTER = /[!-%'-;=-~]/;
export const MAX_PLAIN_BYTES = 8192;
/** How far past an entry's end the scanner may look. */
export const LOOKAHEAD_BYTES = 16;

const NONE = -1;
const AMPERSAND = 38;
const LINE_FEED = 10;

const classOf = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))));
const SAFE = classOf(SAFE_CHARACTER);
const SPACE = classOf(/[ \t\r\n]/);

/** A text of 5 to 16 bytes as four words, which overlap where it is shorter. */
class Mark {
  readonly length: number;
  private readonly words: Int32Array;
  private readonly second: number;
  private readonly third: number;

  constructor(text: string) {
    const view = new DataView(new TextEncoder().encode(text).buffer);
    this.length = text.length;
    this.second = Math.min(4, text.length - 4);
    this.third = Math.min(8, text.length - 4);
    this.words = Int32Array.from([0, this.second, this.third, text.length - 4], (at) => view.getInt32(at, true));
  }

  isAt(view: DataView, at: number): boolean {
    const { words } = this;
    return (
      view.getInt32(at, true) === words[0] &&
      view.getInt32(at + this.second, true) === words[1] &&
      view.getInt32(at + this.third, true) === words[2] &&
      view.getInt32(at + this.length - 4, true) === words[3]
    );
  }
}

const tags = (name: string): { open: Mark; close: Mark } => ({
  open: new Mark(`<${name}>`),
  close: new Mark(`</${name}>`),
});
const ENTRY = tags('url');
const LOC = tags('loc');
const FIELDS = ['lastmod', 'changefreq', 'priority'].map(tags);
const ESCAPED_AMPERSAND = new Mark('&amp;');

function skip(bytes: Uint8Array, from: number, kind: Uint8Array): number {
  let at = from;
  while (kind[bytes[at] as number]) at++;
  return at;
}

export class PlainScanner {
  readonly rows = new PlainRows();
  private readonly dates = new PlainDates(this.rows.rawDates);
  /** Where each of the entry's fields starts and ends. */
  private readonly spans = new Int32Array(2 * FIELDS.length);
  /** The start of the last valid address, as in `EntryMaker`. */
  private validStart = Uint8Array.of(LINE_FEED);

  /** `end` is just after a "</url>". Gives the position of the first entry that is not plain, or else `end`. */
  read(bytes: Uint8Array, end: number): number {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.rows.reserve(end);
    let at = 0;
    while (at < end) {
      const next = this.readEntry(bytes, view, at);
      if (next === NONE) break;
      at = next;
    }
    return at;
  }

  private readEntry(bytes: Uint8Array, view: DataView, start: number): number {
    const { rows, spans } = this;
    let at = skip(bytes, start, SPACE);
    if (!ENTRY.open.isAt(view, at)) return NONE;
    at = skip(bytes, at + ENTRY.open.length, SPACE);
    if (!LOC.open.isAt(view, at)) return NONE;

    // The address is written at once, but counts only when the entry has proved plain.
    const urls = rows.urls.bytes;
    let urlEnd = rows.urls.length;
    for (at += LOC.open.length; ; at++) {
      const byte = bytes[at] as number;
      if (!SAFE[byte]) {
        if (byte !== AMPERSAND || !ESCAPED_AMPERSAND.isAt(view, at)) break;
        at += ESCAPED_AMPERSAND.length - 1;
      }
      urls[urlEnd++] = byte;
    }
    if (!LOC.close.isAt(view, at)) return NONE;
    at = skip(bytes, at + LOC.close.length, SPACE);

    for (let field = 0; field < FIELDS.length; field++) {
      const { open, close } = FIELDS[field] as (typeof FIELDS)[number];
      const isThere = open.isAt(view, at);
      const from = isThere ? at + open.length : at;
      const to = isThere ? skip(bytes, from, SAFE) : at;
      if (isThere && !close.isAt(view, to)) return NONE;
      if (isThere) at = skip(bytes, to + close.length, SPACE);
      spans[2 * field] = from;
      spans[2 * field + 1] = to;
    }
    if (!ENTRY.close.isAt(view, at) || at - start > MAX_PLAIN_BYTES) return NONE;
    if (!this.isValid(urls, rows.urls.length, urlEnd)) return NONE;

    urls[urlEnd] = LINE_FEED;
    rows.urls.length = urlEnd + 1;
    rows.changefreqs.addLine(bytes, spans[2] as number, spans[3] as number);
    rows.priorities.addLine(bytes, spans[4] as number, spans[5] as number);
    rows.endRow(this.dates.read(bytes, spans[0] as number, spans[1] as number), spans[0] !== spans[1]);
    return at + ENTRY.close.length;
  }

  private isValid(urls: Uint8Array, from: number, to: number): boolean {
    if (bytesMatch(this.validStart, urls, from, Math.min(to, from + this.validStart.length))) return true;
    const address = asciiText(urls, from, to);
    if (!isWebAddress(address)) return false;
    const start = writtenStart(address);
    if (start) this.validStart = urls.slice(from, from + start.length);
    return true;
  }
}
