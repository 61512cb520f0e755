// Decides from the start of a text whether it is a sitemap, and of which format.
import type { Flaw, SitemapFormat } from '@/lib/model/file';
import { MAX_PROLOG_CHARS } from '@/lib/model/limits';
import { columnsOf } from './text-list';

export type Sniffed =
  | { kind: 'sitemap'; format: SitemapFormat; start: number; flaws: Flaw[] }
  | { kind: 'not-sitemap'; body: 'html' | 'empty' | 'other'; head: string };

const ROOTS: Record<string, SitemapFormat> = {
  urlset: 'urlset',
  sitemapindex: 'index',
  rss: 'rss',
  rdf: 'rss',
  feed: 'atom',
};
const ROOTLESS: Record<string, SitemapFormat> = { url: 'urlset', sitemap: 'index' };
const TAG =
  /<!--|<(?:!doctype\s+|[\w.-]{1,40}:)?(html|head|body|script|style|pre|code|textarea|urlset|sitemapindex|rss|rdf|feed|url|sitemap)(?=[\s>/])/gi;
const QUOTING = ['script', 'style', 'pre', 'code', 'textarea'];
// In a page, or without a root, a tag's name alone proves nothing: an entry must follow.
const OPENS_ENTRIES = /(?:<[^<>]*>\s*){1,2}<(?:[\w.-]+:)?loc[\s>]/iy;
const LISTED = /^(?:https?:\/\/[^\s</]*(?:\/[^<]*)?|\/[^\s<]*)$/i;
const HEADING = /^"?(?:urls?|loc|location|address|adresse|links?|pages?|sitemap)"?(?:$|\s*[,;:\t])/i;
// Words that follow a link, as opposed to the spaces in a file's name.
const SENTENCE = /\s\S+\s(?!.*\.\w{2,4}$)/;
const MOST_LINKS_IN_MESSAGE = 2;
const LOOKAHEAD_CHARS = 2048;
const PROLOG_PART = /\s*(?:<!--[\s\S]*?-->|<\?(?:xml|[\w-]+\s)[^>]*>|<!doctype[^[>]*(?:\[[\s\S]*?\]\s*)?>)/iy;

function indexAfter(text: string, closer: RegExp, from: number): number {
  closer.lastIndex = from;
  return closer.test(text) ? closer.lastIndex : text.length;
}

function opensEntries(text: string, at: number): boolean {
  OPENS_ENTRIES.lastIndex = 0;
  return OPENS_ENTRIES.test(text.slice(at, at + LOOKAHEAD_CHARS));
}

/** Stops at the first thing that XML does not allow before the root, so unclosed marks are searched only once. */
function hasJunk(prolog: string): boolean {
  let at = 0;
  PROLOG_PART.lastIndex = 0;
  while (PROLOG_PART.test(prolog)) at = PROLOG_PART.lastIndex;
  return prolog.slice(at).trim() !== '';
}

function findRoot(text: string, whole: boolean): Sniffed | 'html' | undefined {
  let html = false;
  TAG.lastIndex = 0;
  for (let tag = TAG.exec(text); tag; tag = TAG.exec(text)) {
    const name = tag[1]?.toLowerCase();
    if (!name || QUOTING.includes(name)) {
      TAG.lastIndex = indexAfter(text, new RegExp(name ? `</${name}` : '-->', 'gi'), TAG.lastIndex);
      continue;
    }
    const format = ROOTS[name] ?? ROOTLESS[name];
    html ||= !format;
    if (!format || tag[0][1] === '!') continue;
    if ((html || !ROOTS[name]) && !opensEntries(text, tag.index)) {
      if (!whole && text.length < tag.index + LOOKAHEAD_CHARS) return undefined;
      continue;
    }
    const junk = hasJunk(text.slice(0, tag.index));
    const flaws: Flaw[] = !ROOTS[name] ? ['no-root'] : junk ? ['junk-before-root'] : [];
    return { kind: 'sitemap', format, start: tag.index, flaws };
  }
  return html ? 'html' : undefined;
}

function isTextList(text: string): boolean {
  const lines = text.split(/[\r\n]+/).filter((line) => /^[^#]/.test(line.trim()) && /[^\s,;"]/.test(line));
  const addresses = lines.map((line) => columnsOf(line).address).filter((address) => LISTED.test(address));
  const isLink = (line: string): boolean => LISTED.test(columnsOf(line).address);
  const body = HEADING.test(lines[0] ?? '') ? lines.slice(1) : lines;
  // An error message opens with words or has a sentence, and may link to a status page or two.
  const hasWords =
    !isLink(body[0] ?? '') ||
    body.some((line) => SENTENCE.test(columnsOf(line).address) || (!isLink(line) && line.trim().includes(' ')));
  if (hasWords && addresses.length <= MOST_LINKS_IN_MESSAGE) return false;
  if (!isLink(body[0] ?? '') && addresses.length * 2 <= body.length) return false;
  // One path alone is more likely an error page that echoes the request.
  const enough = addresses[0]?.startsWith('/') ? 2 : 1;
  return addresses.length >= enough && addresses.length * 2 >= lines.length;
}

/** `head` starts with no white space. Gives undefined while more text could change the answer. */
export function sniff(head: string, ended: boolean): Sniffed | undefined {
  const text = head.slice(0, MAX_PROLOG_CHARS);
  const whole = ended || head.length >= MAX_PROLOG_CHARS;
  const textList: Sniffed = { kind: 'sitemap', format: 'text', start: 0, flaws: [] };
  if (/^https?:\/\/[^\s<]+[ \t]*[\r\n]\s*https?:/i.test(text)) return textList;
  const root = findRoot(text, whole);
  if (typeof root === 'object') return root;
  if (!whole) return undefined;
  if (!root && isTextList(text)) return textList;
  const html = root === 'html' || /<(?:h1|div|p|title|script|meta)[\s>]/i.test(text);
  return { kind: 'not-sitemap', body: html ? 'html' : text ? 'other' : 'empty', head: text };
}
