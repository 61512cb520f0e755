// Reads the usual <url> several times faster than txml, and gives the same entry. It takes only what is well-formed:
//
//   <url> <lastmod>…</lastmod> <loc><![CDATA[…]]></loc> <image:image>…</image:image> </url>
//
// The protocol's four fields may each stand once, in any order, between any prefixed details. At anything else it
// stops, and txml reads that entry.

import type { Entry } from '@/lib/model/entry';
import { MAX_ENTRY_CHARS } from '@/lib/model/limits';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';
import { unescapeXml } from './escapes';
import { addMarkup, HAS } from './row-facts';

const SPACE = '[ \\t\\r\\n]';
/** Needs neither unescaping nor cleaning. V8 looks a class of many ranges up in a table, and branches on one of few. */
const PLAIN = "[\\w!#$%'-/:;=?@~]*";
const REFERENCE =
  '&(?:amp|lt|gt|quot|apos|#0{0,2}(?:3[2-9]|[4-9]\\d|[1-9]\\d{2,3})|#x(?:0{0,2}[2-9a-fA-F]|[1-9a-cA-C][\\da-fA-F]{1,2})[\\da-fA-F]);';
/** Any text of `usual` characters with `others` among them, written so that no failure backtracks far. */
const run = (usual: string, others: string): string => `${usual}*(?:(?:${others})${usual}*)*`;
const CDATA = `<!\\[CDATA\\[${run('[^\\]<]', '\\](?!\\]>)|<(?!!\\[CDATA\\[)')}\\]\\]>`;
const TEXT = run('[^<&]', `${REFERENCE}|${CDATA}`);
const NAME = '[a-z][\\w-]*';
const quoted = (quote: string): string => quote + run(`[^<>&${quote}]`, REFERENCE) + quote;
const VALUE = `(?:${quoted('"')}|${quoted("'")})`;
// No name may come again before the tag's end.
const attributes = (id: string): string =>
  `(?:${SPACE}+(?<${id}>${NAME})=${VALUE}(?!(?:${SPACE}+${NAME}=(?:"[^"]*"|'[^']*'))*?${SPACE}+\\k<${id}>=)){0,8}${SPACE}*`;
/** An element with text, or with up to `depth` levels of elements. */
function element(prefix: string, names: string, depth: number): string {
  const inner = depth ? `${SPACE}*(?:${element(prefix, NAME, depth - 1)}${SPACE}*)+|` : '';
  return `<(?<e${depth}>${prefix}:${names})${attributes(`a${depth}`)}(?:/>|>(?:${inner}${TEXT})</\\k<e${depth}>>)`;
}

const NAMES = ['loc', 'lastmod', 'changefreq', 'priority'];
const field = (name: string): string => `(?:<${name}(?:>(${PLAIN})</${name}>|(/>|>${TEXT}</${name}>))${SPACE}*)?`;
const FIELDS = new RegExp(`${SPACE}*${NAMES.map(field).join('')}(</url>${SPACE}*)?`, 'y');
const OPENING = '<url>';
const CLOSING = new RegExp(`</url>${SPACE}*`, 'y');
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what XML forbids
const CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f]/g;

type DetailPatterns = Record<keyof typeof HAS, RegExp>;

/** The patterns for images, links and other details, with these prefixes or else with any. */
function detailPatterns(prefixes: string[] | undefined): DetailPatterns {
  const prefix = prefixes ? `(?:${prefixes.filter((each) => /^[a-z][\w-]*$/.test(each)).join('|') || '(?!)'})` : NAME;
  const details = (names: string, depth: number): RegExp =>
    new RegExp(`(?:${element(prefix, names, depth)}${SPACE}*)+`, 'y');
  return { image: details('image', 1), link: details('link', 0), other: details('(?:video|news|mobile)', 2) };
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/**
 * Where the first forbidden character or stray "]]>" stands, or else the text's end. The patterns do not look for
 * them: a search of the whole text takes many characters at a step, and so does a class that excludes only two.
 */
function firstInvalidIndex(text: string, from: number): number {
  const found = (at: number): number => (at < 0 ? text.length : at);
  CONTROL.lastIndex = from;
  const control = CONTROL.exec(text)?.index ?? text.length;
  const end = Math.min(control, found(text.indexOf('\ufffe', from)), found(text.indexOf('\uffff', from)));
  for (let at = from; ; ) {
    const close = found(text.indexOf(']]>', at));
    if (close >= end) return end;
    const open = found(text.indexOf('<![CDATA[', at));
    if (open > close || found(text.indexOf(OPENING, open)) < close) return close;
    at = close + 1;
  }
}

function fieldIn(match: RegExpExecArray, slot: number): string | undefined {
  const rest = match[2 * slot + 2];
  if (rest === undefined) return match[2 * slot + 1];
  return (slot ? cleanText : cleanAddress)(unescapeXml(rest.slice(1, Math.max(0, rest.lastIndexOf('<')))));
}

/** Serves one file. */
export class Shortcut {
  private known: { prefixes: string | undefined; patterns: DetailPatterns } | undefined;
  private text = '';
  private sound = { from: 0, to: 0 };
  /** The translations of a page follow each other with the same links, which need to be checked only once. */
  private links = '';
  /** The details of the entry that is being read, and their sum of HAS. */
  private markup = '';
  private has = 0;

  constructor(private readonly maker: EntryMaker) {}

  /** Reads the run of entries at `start`, and gives the position after it. `prefixes` are the only ones that it may have. */
  read(text: string, start: number, entries: Entry[], prefixes?: string[]): number {
    if (!this.known || this.known.prefixes !== prefixes?.join()) {
      this.known = { prefixes: prefixes?.join(), patterns: detailPatterns(prefixes) };
      this.links = '';
    }
    if (text !== this.text || start < this.sound.from || start > this.sound.to)
      this.sound = { from: start, to: firstInvalidIndex(text, start) };
    this.text = text;
    for (let done = start; ; ) {
      const end = this.readEntry(done, entries, this.known.patterns);
      if (end === done) return done;
      done = end;
    }
  }

  private readEntry(start: number, entries: Entry[], patterns: DetailPatterns): number {
    const { text, maker } = this;
    if (!text.startsWith(OPENING, start)) return start;
    const values: (string | undefined)[] = [undefined, undefined, undefined, undefined];
    this.markup = '';
    this.has = 0;
    let at = start + OPENING.length;
    for (let isClosed = false; !isClosed; ) {
      FIELDS.lastIndex = at;
      const match = FIELDS.exec(text) as RegExpExecArray;
      for (let slot = 0; slot < NAMES.length; slot++) {
        const value = fieldIn(match, slot);
        if (value === undefined) continue;
        if (values[slot] !== undefined) return start;
        values[slot] = value;
      }
      const isBare = match[2 * NAMES.length + 1] !== undefined;
      const end = isBare ? FIELDS.lastIndex : this.readDetails(FIELDS.lastIndex, patterns);
      if (end === at) return start;
      at = isBare ? end : endOf(CLOSING, text, end);
      isClosed = isBare || at > end;
    }
    if (!values[0] || at > this.sound.to || at - start > MAX_ENTRY_CHARS) return start;
    const entry = maker.make('page', values[0], values[1] ?? '');
    entry.changefreq = values[2] ?? '';
    entry.priority = values[3] ?? '';
    if (this.markup) addMarkup(entry, this.markup, this.has, maker);
    entries.push(entry);
    return at;
  }

  /** Takes the run of one kind of details at `at`, and gives the position after it. */
  private readDetails(at: number, patterns: DetailPatterns): number {
    const { text, links } = this;
    const isRepeat = links !== '' && text[at + links.length] === '<' && text.slice(at, at + links.length) === links;
    let kind: number = isRepeat ? HAS.link : HAS.image;
    let end = isRepeat ? at + links.length : endOf(patterns.image, text, at);
    if (end === at) [kind, end] = [HAS.link, endOf(patterns.link, text, at)];
    if (end === at) [kind, end] = [HAS.other, endOf(patterns.other, text, at)];
    if (end === at) return at;
    const markup = isRepeat ? links : text.slice(at, end);
    if (kind === HAS.link) this.links = markup;
    this.markup += markup;
    this.has |= kind;
    return end;
  }
}
