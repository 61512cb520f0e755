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
import { addMarkup, HAS } from './glance';

const SPACE = '[ \\t\\r\\n]';
const FORBIDDEN = '\\0-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff';
/** Needs neither unescaping nor cleaning. */
const PLAIN = "[!-%'-;=?-~]*";
const REFERENCE =
  '&(?:amp|lt|gt|quot|apos|#0{0,2}(?:3[2-9]|[4-9]\\d|[1-9]\\d{2,3})|#x(?:0{0,2}[2-9a-fA-F]|[1-9a-cA-C][\\da-fA-F]{1,2})[\\da-fA-F]);';
/** Any text of `usual` characters with `others` among them, written so that no failure backtracks far. */
const run = (usual: string, others: string): string => `${usual}*(?:(?:${others})${usual}*)*`;
const CDATA = `<!\\[CDATA\\[${run(`[^\\]<${FORBIDDEN}]`, '\\](?!\\]>)|<(?!!\\[CDATA\\[)')}\\]\\]>`;
const TEXT = run(`[^<>&${FORBIDDEN}]`, `${REFERENCE}|${CDATA}|(?<!\\]\\])>`);
const NAME = '[a-z][\\w-]*';
const quoted = (quote: string): string => quote + run(`[^<>&${quote}${FORBIDDEN}]`, REFERENCE) + quote;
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
const compiled = new Map<string, RegExp[]>();

/** The patterns for images, links and other details, with these prefixes or else with any. */
function detailPatterns(prefixes: string[] | undefined): RegExp[] {
  const prefix = prefixes ? `(?:${prefixes.filter((each) => /^[a-z][\w-]*$/.test(each)).join('|') || '(?!)'})` : NAME;
  const details = (names: string, depth: number): RegExp =>
    new RegExp(`(?:${element(prefix, names, depth)}${SPACE}*)+`, 'y');
  const patterns = compiled.get(prefix) ?? [
    details('image', 1),
    details('link', 0),
    details('(?:video|news|mobile)', 2),
  ];
  if (compiled.size < 50) compiled.set(prefix, patterns);
  return patterns;
}

const OPENING = '<url>';

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** Reads the run of entries at `start`, and gives the position after it. `prefixes` are the only ones that it may have. */
export function readUsualEntries(
  text: string,
  start: number,
  entries: Entry[],
  maker: EntryMaker,
  prefixes?: string[],
): number {
  const [imagePattern, linkPattern, otherPattern] = detailPatterns(prefixes) as [RegExp, RegExp, RegExp];
  let done = start;
  // The translations of a page follow each other with the same links, which need to be checked only once.
  let links = '';
  while (text.startsWith(OPENING, done)) {
    const values: (string | undefined)[] = [undefined, undefined, undefined, undefined];
    let markup = '';
    let has = 0;
    let at = done + OPENING.length;
    for (;;) {
      FIELDS.lastIndex = at;
      const match = FIELDS.exec(text) as RegExpExecArray;
      for (let slot = 0; slot < NAMES.length; slot++) {
        const rest = match[2 * slot + 2];
        const value =
          rest === undefined
            ? match[2 * slot + 1]
            : (slot ? cleanText : cleanAddress)(unescapeXml(rest.slice(1, Math.max(0, rest.lastIndexOf('<')))));
        if (value === undefined) continue;
        if (values[slot] !== undefined) return done;
        values[slot] = value;
      }
      const from = at;
      at = FIELDS.lastIndex;
      if (match[2 * NAMES.length + 1]) break;
      const afterImages = endOf(imagePattern, text, at);
      const isRepeat = links !== '' && text.slice(afterImages, afterImages + links.length) === links;
      const afterLinks = endOf(linkPattern, text, afterImages + (isRepeat ? links.length : 0));
      const end = afterLinks > at ? afterLinks : endOf(otherPattern, text, at);
      if (end === from) return done;
      if (afterLinks > afterImages) links = text.slice(afterImages, afterLinks);
      has |=
        (afterImages > at ? HAS.image : 0) |
        (afterLinks > afterImages ? HAS.link : 0) |
        (end > afterLinks ? HAS.other : 0);
      markup += text.slice(at, end);
      at = end;
    }
    if (!values[0] || at - done > MAX_ENTRY_CHARS) return done;
    const entry = maker.make('page', values[0], values[1] ?? '');
    entry.changefreq = values[2] ?? '';
    entry.priority = values[3] ?? '';
    if (markup) addMarkup(entry, markup, has, maker);
    entries.push(entry);
    done = at;
  }
  return done;
}
