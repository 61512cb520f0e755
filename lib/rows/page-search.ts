// Whether the open page is listed. One pattern finds the few lines that end like its path, in any spelling, and only
// those are parsed: the parser would take seconds for a million.

import { addressKey, isSameAddress, pageKey, splitKey } from '@/lib/address/same-page';
import { isWebAddress, originOf } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import type { FileRecord } from '@/lib/model/file';
import { robotsOf, type ScanRecords } from '@/lib/model/scan';
import { isSitemap, type OpenPage } from '@/lib/model/source';
import { endsGuessing, meaningOf } from '@/lib/model/status';
import { escapeRegExp } from '@/lib/model/text';
import { hasAllSitemaps } from '@/lib/model/whole';
import { GARBLED } from '@/lib/read/bytes/text';
import { heldByRobots } from '@/lib/read/robots/gate';
import { EntryMaker } from '@/lib/read/sitemap/entry-maker';
import { unescapeXml } from '@/lib/read/sitemap/escapes';
import type { ChunkKey } from '@/lib/store/schema';
import type { Store } from '@/lib/store/store';
import type { Loaded } from './follower';
import type { Rows } from './tally';

export type PageStatus =
  /** `variant` is an equivalent address, and `canonical` the one that the page itself calls the real one. */
  | { kind: Found; url: string; file: string; blocked: boolean }
  /** `unknown` while files are unread, or where a garbled address may be the page's. */
  | { kind: 'not-listed' | 'unknown' };

const RANKS = ['listed', 'variant', 'canonical', 'alternate'] as const;
type Found = (typeof RANKS)[number];

const encoded = (letters: string): string =>
  Array.from(new TextEncoder().encode(letters), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');

const PATH_END = '(?=[\\n?#])';
/** A dot segment or a backslash can hide any path, so a line with one is always parsed. */
const UNRESOLVED = `/(?:\\.|%2e){1,2}(?:/|${PATH_END})|\\\\`;
// A pattern for all of a very long path would not compile.
const ENDING_LETTERS = 200;

function letterPattern(letter: string, at: number): string {
  if (letter === '/') return at ? '/+' : '/';
  const forms = [...new Set([letter, letter.normalize('NFD')])];
  const either = (form: string): string =>
    [...form].map((part) => `(?:${escapeRegExp(part)}|${encoded(part)})`).join('');
  return `(?:${forms.map(either).join('|')})`;
}

/** A pattern for a path, with any of its letters escaped. */
export const anySpelling = (text: string): string => [...text].slice(-ENDING_LETTERS).map(letterPattern).join('');

const pathPattern = (url: string): string => anySpelling(splitKey(pageKey(url)).path) || '//[^/\\n?#]+(?![^/\\n?#])';

const FOLDER_END = `/+(?:(?:${anySpelling('index.')}|${anySpelling('default.')})[\\w%]+)?`;

const ALTERNATE = /\shref\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const BEYOND_ASCII = /%[89a-fA-F]|\P{ASCII}/u;

/** The addresses that a chunk's alternates name, one on each line. A relative one starts from its file. */
function alternatesIn(markup: string, { url, finalUrl = url }: FileRecord): string {
  const [origin, maker] = [originOf(finalUrl), new EntryMaker(finalUrl)];
  const lines = Array.from(markup.matchAll(ALTERNATE), ([, double, single]) => `${(double ?? single)?.trim()}\n`);
  return unescapeXml(lines.join('')).replace(/^(?!https?:\/\/).+/gim, (address) =>
    /^\/(?![/\\])/.test(address) ? origin + address : maker.make('page', address, '', finalUrl).url,
  );
}

export class PageSearch {
  private readonly pattern: RegExp;
  private readonly keys: string[];
  private readonly seen = new Set<string>();
  private readonly withAlternates: ChunkOrigin[] = [];
  private sawGarbled = false;
  private best: { kind: Found; url: string; file: string } | undefined;

  constructor(readonly page: OpenPage) {
    const urls = [page.url, page.hints?.canonical ?? page.url];
    this.keys = urls.map(pageKey);
    this.pattern = new RegExp(
      `(?:(?:${[...new Set(urls.map(pathPattern))].join('|')})(?:${FOLDER_END})?${PATH_END}|${UNRESOLVED}).*`,
      'gi',
    );
  }

  /** The page is listed, in some spelling. */
  get isDone(): boolean {
    return this.best !== undefined && this.best.kind !== 'alternate';
  }

  hasSeen(key: ChunkKey): boolean {
    return this.seen.has(key.join());
  }

  look({ text, flags }: Pick<Rows, 'text' | 'flags'>, from: ChunkOrigin): void {
    if (this.best?.kind === 'listed' || !isSitemap(from.file) || this.hasSeen(from.key)) return;
    this.seen.add(from.key.join());
    this.sawGarbled ||= text.includes(GARBLED);
    if (flags.some((flag) => flag & FLAG.alternates)) this.withAlternates.push({ file: from.file, key: from.key });
    this.search(text, from.file, false);
  }

  /** Takes the records of all that it was shown. Alternates are loaded only before the page is called unlisted. */
  async status(store: Store, records: ScanRecords, caughtUp = true): Promise<PageStatus> {
    const isWhole = caughtUp && hasAllSitemaps(records);
    for (let next = this.withAlternates[0]; next && isWhole && !this.best; next = this.withAlternates[0]) {
      const extras = await store.extras(next.key);
      if (next !== this.withAlternates[0]) continue;
      this.search(alternatesIn(extras?.markup ?? '', next.file), next.file, true);
      this.withAlternates.shift();
    }
    const isLookCut = records.files.some(
      (file) => file.via === 'look' && (endsGuessing(file.status) || meaningOf(file.status) === 'down'),
    );
    const mayBeGarbled = this.sawGarbled && BEYOND_ASCII.test(addressKey(this.page.url));
    if (!this.best) return { kind: isWhole && !isLookCut && !mayBeGarbled ? 'not-listed' : 'unknown' };
    const robots = robotsOf(records, originOf(this.best.url));
    return {
      ...this.best,
      blocked: robots !== undefined && heldByRobots(robots, this.best.url)?.kind === 'disallowed',
    };
  }

  private search(lines: string, file: FileRecord, isAlternate: boolean): void {
    for (const { index } of lines.matchAll(this.pattern))
      this.consider(lines.slice(lines.lastIndexOf('\n', index) + 1, lines.indexOf('\n', index)), file, isAlternate);
  }

  private consider(url: string, file: FileRecord, isAlternate: boolean): void {
    const which = isWebAddress(url) ? this.keys.indexOf(pageKey(url)) : -1;
    if (which < 0) return;
    const kind = isAlternate
      ? 'alternate'
      : which
        ? 'canonical'
        : isSameAddress(url, this.page.url)
          ? 'listed'
          : 'variant';
    if (!this.best || RANKS.indexOf(kind) < RANKS.indexOf(this.best.kind)) this.best = { kind, url, file: file.url };
  }
}

type ChunkOrigin = Omit<Loaded, 'chunk'>;
