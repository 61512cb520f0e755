// Cuts entries out of a stream of XML, so that txml sees one entry at a time and a broken entry costs no other.
//
// Invariants:
// - A decision is taken only once more text cannot change it, so any split of the text gives the same entries.
// - The buffer holds one entry at most, and MAX_ENTRY_CHARS bounds that.
// - An entry whose end was not seen is dropped: it may end in half a URL.

import type { Entry } from '@/lib/model/entry';
import { MAX_ENTRY_CHARS } from '@/lib/model/limits';
import { parseElement } from './element';
import type { Parser } from './parser';
import type { StrictXml } from './strict-xml';
import { EXTENSION_PREFIX, type XmlFormat } from './xml-format';

const MAX_TAG_CHARS = 2048;
const SMALL_BUFFER_CHARS = 16_384;
const COMMENT_END = /-->|<!--/g;
const CDATA_END = /\]\]>|<!\[CDATA\[/g;
// Where neither a field nor its entry is closed, the writer broke off, perhaps in the middle of a URL.
const OPEN_LAST_FIELD = /<[\w.:-]+>(?:<!\[CDATA\[)?[^<]*(?:<\?xml[^<]*)?$/;
const WAIT = -1;

interface Tag {
  /** Where it starts and ends. */
  from: number;
  to: number;
  prefix: string;
  /** In lower case, without its prefix. */
  name: string;
  closing: boolean;
  empty: boolean;
}

export class XmlSplitter implements Parser {
  readonly report = { malformed: false, unclosed: false, entryTooBig: false };
  private readonly token: RegExp;
  private buffer = '';
  private at = 0;
  /** How much of the buffer `strict` has seen. */
  private judged = 0;
  private retryAtLength = 0;
  private ended = false;
  private rootPrefix = '';
  private rootOpen = false;
  private rootSeen = false;
  /** Within an entry that is too big, the name that ends it. */
  private skipping: string | undefined;

  constructor(
    private readonly format: XmlFormat,
    private readonly hasRoot: boolean,
    private readonly strict: StrictXml,
  ) {
    const names = [...format.roots, ...format.entries, ...(format.address ? [format.address] : [])].join('|');
    this.token = new RegExp(
      `<!--|<!\\[CDATA\\[|<(/?)([\\w.-]{1,40}:)?(${names})(?:[\\s/][^<>]{0,${MAX_TAG_CHARS - 64}})?>`,
      'gi',
    );
  }

  push(text: string): Entry[] {
    this.buffer += text;
    if (this.buffer.length < this.retryAtLength) return [];
    const entries = this.drain();
    // An unfinished entry is searched from its start again; waiting for it to grow keeps that linear.
    this.retryAtLength = this.buffer.length > SMALL_BUFFER_CHARS ? this.buffer.length * 1.5 : 0;
    return entries;
  }

  end(cut: boolean): Entry[] {
    this.ended = true;
    const entries = this.drain();
    this.strict.push(this.buffer);
    this.strict.end(cut);
    this.report.unclosed ||= this.rootOpen || (this.hasRoot && !this.rootSeen);
    return entries;
  }

  private drain(): Entry[] {
    const entries: Entry[] = [];
    for (;;) {
      const tag = this.nextTag(this.at, true);
      if (!tag) break;
      this.at = tag.from;
      const isUsual = !this.skipping && !this.rootPrefix && (this.rootOpen || !this.rootSeen);
      const read = isUsual ? this.shortcut(tag.from, entries) : tag.from;
      const end = read > tag.from ? read : this.take(tag, entries);
      if (end === WAIT) break;
      this.at = end;
    }
    this.strict.push(this.buffer.slice(this.judged, this.at));
    this.buffer = this.buffer.slice(this.at);
    this.at = this.judged = 0;
    return entries;
  }

  /** What the shortcut takes is well-formed, so the strict judge is spared it. */
  private shortcut(from: number, entries: Entry[]): number {
    const { strict, buffer, format } = this;
    if (!format.shortcut) return from;
    strict.push(buffer.slice(this.judged, from));
    this.judged = from;
    const end = format.shortcut.read(
      buffer,
      from,
      entries,
      strict.fault ? undefined : [...(strict.root?.declared.keys() ?? [])],
    );
    if (strict.isBetweenEntries) {
      strict.skip(buffer, from, end);
      this.judged = end;
    }
    return end;
  }

  /** The next tag of interest outside comments and CDATA. With `consume`, what lies before it is given up. */
  private nextTag(start: number, consume: boolean): Tag | undefined {
    for (let at = start; ; ) {
      this.token.lastIndex = at;
      const match = this.token.exec(this.buffer);
      if (consume) this.at = match?.index ?? Math.max(at, this.buffer.length - MAX_TAG_CHARS);
      if (!match) return undefined;
      const [text, slash, prefix = '', name] = match;
      const to = match.index + text.length;
      if (name)
        return {
          from: match.index,
          to,
          prefix: prefix.toLowerCase(),
          name: name.toLowerCase(),
          closing: slash === '/',
          empty: text.endsWith('/>'),
        };
      at = this.sectionEnd(text === '<!--' ? COMMENT_END : CDATA_END, to);
      if (at === WAIT) return undefined;
    }
  }

  /** A comment or CDATA section that is not closed before the next one opens is a stray mark, and hides nothing. */
  private sectionEnd(pattern: RegExp, start: number): number {
    pattern.lastIndex = start;
    const match = pattern.exec(this.buffer);
    if (!match && !this.ended && this.buffer.length - start <= MAX_ENTRY_CHARS) return WAIT;
    if (match && match[0][0] !== '<' && pattern.lastIndex - start <= MAX_ENTRY_CHARS) return pattern.lastIndex;
    return start;
  }

  /** Handles a tag between entries, and gives the position after what it used. */
  private take(tag: Tag, entries: Entry[]): number {
    if (this.format.roots.includes(tag.name)) return this.takeRoot(tag);
    if (this.skipping) {
      if (tag.prefix + tag.name !== this.skipping && !this.opensUsualEntry(tag)) return tag.to;
      this.skipping = undefined;
    }
    const stray = tag.name === this.format.address;
    const foreign = tag.prefix !== this.rootPrefix && (stray || EXTENSION_PREFIX.test(tag.prefix));
    if (tag.closing || foreign) return tag.to;
    return this.takeEntry(tag, stray, entries);
  }

  /** Such a tag ends even an entry of another name or prefix, which would otherwise swallow the rest of the file. */
  private opensUsualEntry(tag: Tag): boolean {
    return !tag.closing && tag.prefix === this.rootPrefix && tag.name === this.format.entries[0];
  }

  private takeRoot(tag: Tag): number {
    this.skipping = undefined;
    this.report.malformed ||= this.rootSeen && !tag.closing;
    this.rootSeen = true;
    this.rootOpen = !tag.closing && !tag.empty;
    this.rootPrefix = tag.prefix;
    if (this.rootOpen) this.format.opened?.(this.buffer.slice(tag.from, tag.to), true);
    return tag.to;
  }

  /** `stray` is an address that stands outside any entry: its entry's opening tag is missing. */
  private takeEntry(open: Tag, stray: boolean, entries: Entry[]): number {
    const name = stray ? (this.format.entries[0] ?? '') : open.name;
    const end = open.empty ? { ...open, from: open.to, closing: true } : this.entryEnd(open, name, stray);
    const length = (end?.to ?? this.buffer.length) - open.from;
    // A section that is still open may yet prove stray, and uncover an end within the limit.
    if (!end && !this.ended && length <= 2 * MAX_ENTRY_CHARS + MAX_TAG_CHARS) return WAIT;
    const bodyStart = stray ? open.from : open.to;
    this.format.opened?.(this.buffer.slice(open.from, open.to), false);
    if (length > MAX_ENTRY_CHARS) {
      this.report.entryTooBig = true;
      this.skipping = open.prefix + name;
      const start = this.buffer.slice(bodyStart, bodyStart + SMALL_BUFFER_CHARS);
      this.read(open.prefix, name, /^[\s\S]*<\/[\w.:-]+>/.exec(start)?.[0] ?? '', entries);
      return open.to;
    }
    if (!end) {
      this.report.unclosed ||= this.rootOpen || !this.rootSeen;
      return this.buffer.length;
    }
    const closed = end.closing && end.name === name;
    this.report.malformed ||= stray || !closed || (this.rootSeen && !this.rootOpen);
    const body = this.buffer.slice(bodyStart, end.from);
    this.read(open.prefix, name, closed ? body : body.replace(OPEN_LAST_FIELD, ''), entries);
    return closed ? end.to : end.from;
  }

  /** The entry's closing tag or, where that is missing, the tag that shows it to be over. */
  private entryEnd(open: Tag, name: string, stray: boolean): Tag | undefined {
    for (let tag = this.nextTag(open.to, false); tag; tag = this.nextTag(tag.to, false)) {
      if (this.format.roots.includes(tag.name) && tag.prefix === this.rootPrefix) return tag;
      if (stray && !tag.closing && tag.prefix === open.prefix) return tag;
      if (!this.opensUsualEntry(tag) && (tag.prefix !== open.prefix || tag.name !== name)) continue;
      const field = tag.closing ? tag : this.fieldEnd(open, tag);
      if (!field || field === tag) return field;
      tag = field;
    }
    return undefined;
  }

  /** In `<url><loc/><image><url>a.jpg</url></image></url>` the inner `<url>` is a field: gives its end, or else `tag`. */
  private fieldEnd(open: Tag, tag: Tag): Tag | undefined {
    const before = this.buffer.slice(Math.max(open.to, tag.from - 200), tag.from);
    if (!/<(?![\w.:-]*loc\b)[\w.:-]+(?:\s[^<>]*[^/<>])?>\s*$/i.test(before)) return tag;
    const next = this.nextTag(tag.to, false);
    if (!next) return this.ended ? tag : undefined;
    return next.closing && next.name === tag.name ? next : tag;
  }

  private read(prefix: string, name: string, body: string, entries: Entry[]): void {
    const { element, repaired } = parseElement(prefix + name, body);
    this.report.malformed ||= repaired;
    for (const entry of this.format.read(element)) entries.push(entry);
  }
}
