// What every row needs of its details, found by searching their markup. Parsing it would take longer than all else.

import { isDefaultHreflang } from '@/lib/address/language';
import { isSameAddress } from '@/lib/address/same-page';
import { type Entry, MEDIA } from '@/lib/model/entry';
import { readDetails } from './details';
import { cleanText, type EntryMaker } from './entry-maker';
import { escapeXml, unescapeXml } from './escapes';
import { isFileName } from './file-name';

const opening = (name: string): RegExp => new RegExp(`${name}(?<=<(?:[^\\s<>/]+:)?${name})(?:\\s[^<>]*)?(?<!/)>`, 'gi');
const [NEWS, VIDEO, TITLE, CAPTION] = [opening('news'), opening('video'), opening('title'), opening('caption')];
const [IMAGE, LANGUAGE, PUBLISHED] = [opening('image'), opening('language'), opening('publication_date')];

const LOC = opening('loc');

const CONTENT = /[^<]*(?:<!\[CDATA\[[\s\S]*?\]\]>[^<]*)*/y;
const HREFLANG = /\shreflang\s*=\s*["']([^"']*)/;
// A short text is searched for without the tables that a long one needs first.
const URL_END_CHARS = 5;
// Anything longer describes the image. Shops put a product's whole name into the title, so that may be longer.
const [MOST_IMAGE_TITLE_CHARS, MOST_CAPTION_CHARS] = [200, 100];

/** The position after the first such tag, or 0. */
function after(tag: RegExp, markup: string, from = 0): number {
  tag.lastIndex = from;
  return tag.test(markup) ? tag.lastIndex : 0;
}

const textAt = (markup: string, start: number): string =>
  cleanText(unescapeXml(markup.slice(start, after(CONTENT, markup, start))));

/** The text of the first such element that has any. */
function textIn(tag: RegExp, markup: string, from: number): string {
  for (let start = after(tag, markup, from); start; start = after(tag, markup, start)) {
    const value = textAt(markup, start);
    if (value) return value;
  }
  return '';
}

/** The text of the first such element that can name a page. */
function nameIn(tag: RegExp, markup: string, from: number, mostChars: number): string {
  for (let start = after(tag, markup, from); start; start = after(tag, markup, start)) {
    const value = textAt(markup, start);
    if (value && value.length <= mostChars && !isFileName(value, markup)) return value;
  }
  return '';
}

/** The address of the first image, as it is written. */
export function firstImageIn(markup: string): string {
  const start = markup ? after(IMAGE, markup) : 0;
  return start ? textIn(LOC, markup, start) : '';
}

const isLanguage = (code: string): boolean => code !== '' && !isDefaultHreflang(code);

function ownLanguage({ url, markup }: Entry, maker: EntryMaker): string | undefined {
  const written = escapeXml(url);
  const ending = `${written.slice(-URL_END_CHARS)}"`;
  for (let at = markup.indexOf(ending); at >= 0; at = markup.indexOf(ending, at + 1)) {
    const start = at + URL_END_CHARS - written.length;
    if (markup[start - 1] !== '"' || markup.slice(start, at + URL_END_CHARS) !== written) continue;
    const tag = markup.slice(markup.lastIndexOf('<', start), markup.indexOf('>', at));
    const code = cleanText(unescapeXml(HREFLANG.exec(tag)?.[1] ?? ''));
    if (isLanguage(code)) return code;
  }
  return readDetails(markup, maker).alternates?.find((each) => isSameAddress(each.url, url) && isLanguage(each.lang))
    ?.lang;
}

/** Which details some markup has. Knowing that spares most searches. */
export const HAS = { link: 1, image: 2, other: 4 } as const;

/** Gives an entry its markup, with the title, the language and the date that stand in it. */
export function addMarkup(entry: Entry, markup: string, has: number, maker: EntryMaker): void {
  entry.markup += markup;
  const news = has & HAS.other ? after(NEWS, markup) : 0;
  const video = has & HAS.other ? after(VIDEO, markup) : 0;
  const lead = news || video;
  if (has > HAS.link)
    entry.title =
      (lead && nameIn(TITLE, markup, lead, markup.length)) ||
      nameIn(TITLE, markup, 0, MOST_IMAGE_TITLE_CHARS) ||
      nameIn(CAPTION, markup, 0, MOST_CAPTION_CHARS);
  entry.hasAlternates = (has & HAS.link) > 0 && HREFLANG.test(markup);
  const lang =
    (entry.hasAlternates ? ownLanguage(entry, maker) : undefined) ?? (news ? textIn(LANGUAGE, markup, news) : '');
  if (lang) entry.lang = lang.toLowerCase();
  if (news) entry.rawDate ||= textIn(PUBLISHED, markup, news);
  entry.media =
    (has & HAS.image && after(IMAGE, markup) ? MEDIA.image : 0) | (video ? MEDIA.video : 0) | (news ? MEDIA.news : 0);
}
