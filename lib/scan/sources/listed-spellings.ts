import { Spellings } from '@/lib/address/spellings';
import type { Entry } from '@/lib/model/entry';
import type { FileRecord } from '@/lib/model/file';
import { readStoredUrls, type UrlReader } from '@/lib/scan/stored-urls';
import type { ChunkKey } from '@/lib/store/schema';
import type { Store } from '@/lib/store/store';

/** How a scan's list spells its pages. A sitemap's addresses stay as they are, and the other sources follow them. */
export class ListedSpellings implements UrlReader {
  private readonly spellings = new Spellings();
  private readonly seen = new Set<string>();

  hasSeen(key: ChunkKey): boolean {
    return this.seen.has(key.join());
  }

  look({ text }: { text: string }, { key }: { key: ChunkKey }): void {
    this.seen.add(key.join());
    for (const url of text.split('\n')) this.spellings.learn(url);
  }

  async respell(entries: Entry[], { store, files }: { store: Store; files: FileRecord[] }): Promise<void> {
    if (entries.length) await readStoredUrls(store, files, this);
    for (const entry of entries) if (entry.kind === 'page') entry.url = this.spellings.spell(entry.url);
  }
}
