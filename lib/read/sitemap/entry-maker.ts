import { hasPrefix, isWebAddress, webUrl, writtenStart } from '@/lib/model/address';
import { type Entry, newEntry } from '@/lib/model/entry';
import { GARBLED } from '@/lib/read/bytes/text';

const MAX_INVALID_CHARS = 500;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const CONTROL = /[\x00-\x1f\x7f\ufeff]/g;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const UNCLEAN = /[\x00-\x1f\x7f\x85\xa0\u1680-\u205f\u3000\ufeff]|^ | $| {2}/;

/** A value on one line, without padding. */
export const cleanText = (text: string): string =>
  !UNCLEAN.test(text)
    ? text
    : text
        .replace(/[\s\x85]+/g, ' ')
        .replace(CONTROL, '')
        .trim();

/** An address that was wrapped over several lines is joined again. */
export const cleanAddress = (text: string): string =>
  text
    .split(/[\r\n]/)
    .map((line) => line.replace(CONTROL, '').trim())
    .join('');

/** Makes entries of one file's addresses. */
export class EntryMaker {
  /** The start of the last valid address. Those that share it need no parsing. */
  private validStart = '\n';

  constructor(private readonly fileUrl: string) {}

  /** Takes a clean address and date. */
  make(kind: 'page' | 'sitemap', address: string, rawDate: string): Entry {
    const entry = newEntry(kind, address, rawDate);
    if (address.includes(GARBLED))
      return kind === 'page' ? newEntry('invalid', address.slice(0, MAX_INVALID_CHARS), rawDate) : entry;
    if (hasPrefix(address, this.validStart)) return entry;
    if (isWebAddress(address)) {
      this.validStart = writtenStart(address) ?? this.validStart;
      return entry;
    }
    const resolved = this.resolve(address, kind);
    entry.url = resolved ?? address.slice(0, MAX_INVALID_CHARS);
    entry.relative = resolved !== undefined;
    if (!resolved && kind === 'page') entry.kind = 'invalid';
    return entry;
  }

  /** A bare word such as "None" is junk, not a path; in an index, a bare file name is one. */
  resolve(address: string, kind: 'page' | 'sitemap'): string | undefined {
    const isPath = /^\.{0,2}\//.test(address) || (kind === 'sitemap' && /^[\w/-]+\.(?:xml|txt)\b/.test(address));
    const url = isPath ? webUrl(address, this.fileUrl) : undefined;
    return url && /^\/(?![/\\])/.test(address) ? url.origin + address : url?.href;
  }
}
