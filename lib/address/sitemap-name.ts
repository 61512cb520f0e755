// Whether an address looks like that of a sitemap, as opposed to a page.

import { webUrl } from './url';

/**
 * From the strongest: the `name` of a sitemap file (/post-sitemap.xml); just its `extension` (/spec.xml); a `word`
 * for a list (/feed/, /sitemap.php?page=2); or `none`.
 */
export type SitemapEvidence = 'name' | 'extension' | 'word' | 'none';

const SITEMAP = /site_?-?map|urllist/i;
const LIST_WORD = /^(?:feeds?|rss|atom|xml)$/i;
// "googlesitemap", "post-sitemap" and "sitemap_news_en" name lists. A longer slug is an article about them.
const MOST_WORDS = 3;
const MOST_NAME_CHARS = 512;

/** Takes a segment of the path, or a name or value in the query. "feedback" and "chicken-feed" are pages. */
function namesList(text: string): boolean {
  const words = text.replace(/\.\w+$/, '').match(/[a-z]+/gi) ?? [];
  if (SITEMAP.test(text)) return words.length <= MOST_WORDS;
  return /\.(?:xml|rss|atom|gz|txt)$/i.test(text) || (words.length > 0 && words.every((word) => LIST_WORD.test(word)));
}

export function sitemapEvidence(address: string): SitemapEvidence {
  const { pathname = '', search = '' } = webUrl(address) ?? {};
  const path = pathname.slice(-MOST_NAME_CHARS);
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (/\.xml\.gz$/i.test(name) || (/\.(?:txt|gz)$/i.test(name) && SITEMAP.test(name))) return 'name';
  if (/\.xml$/i.test(name)) return SITEMAP.test(path) ? 'name' : 'extension';
  return (path + search).split(/[/?&=]|%2f/i).some(namesList) ? 'word' : 'none';
}

export function mayBeSitemap(address: string): boolean {
  const evidence = sitemapEvidence(address);
  return evidence === 'name' || evidence === 'extension';
}

export const looksLikePage = (address: string): boolean => sitemapEvidence(address) === 'none';
