// Docusaurus and other generators write one sitemap for each language, and name none of them in another. The open
// page's hreflang links say which folders there should be.

import { bareHost } from '@/lib/address/hosts';
import { parseLanguageCode } from '@/lib/address/language';
import { webUrl } from '@/lib/address/url';
import type { OpenPage } from '@/lib/model/source';
import { anySpelling } from '@/lib/rows/page-search';
import type { ChunkKey } from '@/lib/store/schema';
import type { UrlReader } from './stored-urls';

const segmentsOf = ({ pathname }: URL): string[] => pathname.split('/').filter(Boolean);

/** The folder that sets a page apart from its translation: /tool/fr/ for /tool/fr/intro beside /tool/intro. */
function languageFolder(page: URL, translation: URL): string {
  const [own, other] = [segmentsOf(page), segmentsOf(translation)];
  const shared = own.findIndex((segment, at) => segment !== other[at]);
  const at = shared < 0 ? own.length : shared;
  // The main language often has no folder of its own.
  const lacksFolder = own.slice(at).join('/') === other.slice(at + 1).join('/');
  const isFolder = at < own.length - 1 || page.pathname.endsWith('/') || parseLanguageCode(own[at] ?? '');
  return ['', ...own.slice(0, isFolder && !lacksFolder ? at + 1 : at), ''].join('/');
}

const folderPattern = (folder: string): string => `${anySpelling(folder.slice(0, -1))}(?![^/\\n?#])`;

/** Which of the folders of the open page's translations hold no listed URL. */
export class TranslationSearch implements UrlReader {
  readonly missing: string[];
  private readonly folders: string[];
  private readonly seen = new Set<string>();

  constructor(readonly page: OpenPage) {
    const url = new URL(page.url);
    const translations = (page.hints?.translations ?? [])
      .flatMap((each) => webUrl(each) ?? [])
      .filter(
        (each) => bareHost(each.href) === bareHost(page.url) && segmentsOf(each).join() !== segmentsOf(url).join(),
      );
    this.missing = [...new Set(translations.map((each) => languageFolder(each, url)))];
    this.folders = [...new Set([...this.missing, ...translations.map((each) => languageFolder(url, each))])];
  }

  get isDone(): boolean {
    return !this.missing.length;
  }

  hasSeen(key: ChunkKey): boolean {
    return this.seen.has(key.join());
  }

  /** One pattern for all folders, since a shop may have fifty markets and a million URLs. */
  look({ text }: { text: string }, { key }: { key: ChunkKey }): void {
    this.seen.add(key.join());
    for (let from = 0; !this.isDone; ) {
      const groups = this.missing.map((folder) => `(${this.ownPages(folder)})`);
      const pattern = new RegExp(`://(?<=^https?://)[^/\\n]+(?![^/\\n])(?:${groups.join('|')})`, 'gim');
      pattern.lastIndex = from;
      const match = pattern.exec(text);
      if (!match) return;
      this.missing.splice(
        match.slice(1).findIndex((group) => group !== undefined),
        1,
      );
      from = match.index;
    }
  }

  /** A page in /fr/ is none of the language that has the root. */
  private ownPages(folder: string): string {
    const inner = this.folders.filter((each) => each !== folder && each.startsWith(folder));
    return inner.map((each) => `(?!${folderPattern(each)})`).join('') + folderPattern(folder);
  }
}
