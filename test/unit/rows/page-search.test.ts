import { expect, test } from 'vitest';
import { PageSearch } from '@/lib/rows/page-search';
import { full, listOf, SITE } from '../query/source';

const { table } = listOf('/a/', SITE, '/möbel', 'http://www.shop.example/b/', '/private', '/c/?p=1', '/a');

function searched(page: string): PageSearch {
  const search = new PageSearch(full(page));
  for (const block of table.blocks) search.look(table.tally.urls, block, `${block.base}.xml`);
  return search;
}

test.each([
  ['/a#top', 'listed', '/a', '6.xml'],
  ['/', 'listed', SITE, '0.xml'],
  ['/m%C3%B6bel', 'listed', '/möbel', '0.xml'],
  ['/private', 'listed', '/private', '3.xml'],
  ['/b', 'variant', 'http://www.shop.example/b/', '3.xml'],
  ['/c?p=1&utm_source=x', 'variant', '/c/?p=1', '3.xml'],
])('finds the open page %s as %s', (page, kind, url, file) => {
  expect(searched(page).status(false)).toEqual({ kind, url: full(url), file, blocked: page === '/private' });
});

test('says "not listed" only once all files are read', () => {
  expect([true, false].map((allRead) => searched('/100%').status(allRead).kind)).toEqual(['not-listed', 'unknown']);
});
