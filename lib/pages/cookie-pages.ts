// Which pages may be requested with the user's cookies. A link may sign them out, fill their cart or delete a post, and
// its address does not tell. So cookies never go with an address that only a link has brought.

import type { FileRecord } from '@/lib/model/file';
import { isSitemap } from '@/lib/model/source';
import { readStoredUrls } from '@/lib/scan/stored-urls';
import type { Store } from '@/lib/store/store';

/** Of the pages with which a run starts, those that no source beyond the sitemaps can have brought. */
export async function cookiePages(store: Store, files: FileRecord[], urls: string[]): Promise<Set<string>> {
  const queued = new Set(urls);
  if (files.every(isSitemap)) return queued;
  const listed = new Set<string>();
  await readStoredUrls(store, files.filter(isSitemap), {
    hasSeen: () => false,
    look({ text }) {
      for (const url of text.split('\n')) if (queued.has(url)) listed.add(url);
    },
  });
  return listed;
}
