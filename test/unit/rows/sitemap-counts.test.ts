import { expect, test } from 'vitest';
import { sitemapCounts } from '@/lib/rows/sitemap-counts';
import { listingOf } from '../query/source';

test.each(['feed', 'crawl'] as const)("what a %s gave is neither a sitemap's URL nor its duplicate", (via) => {
  const { table, records } = listingOf({
    '/other': ['/a', '/b', '/elsewhere'],
    '/sitemap.xml': ['/a', '/b', '/b', '/private/c', 'None'],
  });
  Object.assign(records.files[0] ?? {}, { via });
  expect(sitemapCounts(table)).toEqual({ entries: 5, invalid: 1, duplicates: 1, blocked: 1, listed: 2 });
});
