import { bareHost } from '@/lib/address/hosts';
import { hasPrefix, isWebAddress, originOf, webUrl, writtenStart } from '@/lib/address/url';
import { type Entry, newEntry } from '@/lib/model/entry';
import { GARBLED } from '@/lib/read/bytes/text';
import { escapeXml } from './escapes';

const MAX_INVALID_CHARS = 500;
const MOST_ORIGINS = 50;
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
  !UNCLEAN.test(text)
    ? text
    : text
        .split(/[\r\n]/)
        .map((line) => line.replace(CONTROL, '').trim())
        .join('');

/** Makes entries of one file's addresses. */
export class EntryMaker {
  /** The start of the last valid address. Those that share it need no parsing. */
  private validStart = '\n';

  /** The first few origins that addresses were made for. */
  readonly origins = new Set<string>();
  /** An entry has a field twice, or a tag that the protocol does not know there. */
  sawOddTag = false;

  constructor(
    readonly fileUrl: string,
    private readonly siteOrigin = '',
  ) {}

  /** Takes a clean address and date. With a `base`, any text is a path. */
  make(kind: 'page' | 'sitemap', address: string, rawDate: string, base?: string): Entry {
    const entry = newEntry(kind, address, rawDate);
    // Half a character, as in &#xD800;, would be garbled when it is stored.
    if (address.includes(GARBLED) || !address.isWellFormed())
      return kind === 'page' ? newEntry('invalid', address.slice(0, MAX_INVALID_CHARS), rawDate) : entry;
    if (hasPrefix(address, this.validStart)) return entry;
    if (isWebAddress(address)) {
      this.validStart = writtenStart(address) ?? this.validStart;
      return this.noted(entry);
    }
    const withScheme = this.withScheme(address);
    const url = withScheme ?? (base && address ? webUrl(address, base)?.href : this.resolve(address, kind));
    if (!url) return newEntry(kind === 'page' ? 'invalid' : kind, address.slice(0, MAX_INVALID_CHARS), rawDate);
    return this.noted({
      ...entry,
      url,
      lacked: withScheme ? 'scheme' : 'origin',
      markup: `<written>${escapeXml(address)}</written>`,
    });
  }

  private noted(entry: Entry): Entry {
    if (this.origins.size < MOST_ORIGINS && entry.kind === 'page') this.origins.add(originOf(entry.url));
    return entry;
  }

  /** Only the site's own host, or the file's: any other word with a dot may as well be a file's name. */
  private withScheme(address: string): string | undefined {
    const [host = ''] = address.split(/[/?#]/, 1);
    const own = [this.siteOrigin, this.fileUrl].find(
      (each) => isWebAddress(each) && !host.includes('@') && bareHost(each) === bareHost(`http://${host}`),
    );
    return own && `${new URL(own).protocol}//${address}`;
  }

  /** A bare word such as "None" is junk, not a path; in an index, a bare file name is one. */
  resolve(address: string, kind: 'page' | 'sitemap'): string | undefined {
    const isPath = /^\.{0,2}\//.test(address) || (kind === 'sitemap' && /^[\w/-]+\.(?:xml|txt)\b/.test(address));
    const url = isPath ? webUrl(address, this.fileUrl) : undefined;
    return url && /^\/(?![/\\])/.test(address) ? url.origin + address : url?.href;
  }
}
