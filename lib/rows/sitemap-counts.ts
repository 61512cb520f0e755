import { isSitemap } from '@/lib/model/source';
import type { Table } from './table';
import { type Counts, isListed } from './tally';

export type SitemapCounts = Pick<Counts, 'entries' | 'invalid' | 'duplicates' | 'blocked' | 'listed'>;

/** The counts of the sitemaps alone. A URL that a feed or a link gave too is no duplicate. */
export function sitemapCounts({ blocks, tally }: Table): SitemapCounts {
  const counts = { entries: 0, invalid: 0, duplicates: 0, blocked: 0, listed: 0 };
  const seen = new Uint8Array(tally.urls.size);
  for (const block of blocks.filter(({ file }) => isSitemap(file))) {
    counts.entries += block.count;
    block.ids.forEach((id, at) => {
      if (id < 0) counts.invalid++;
      else if (seen[id]) counts.duplicates++;
      else if (isListed(block, at)) counts.listed++;
      else counts.blocked++;
      if (id >= 0) seen[id] = 1;
    });
  }
  return counts;
}
