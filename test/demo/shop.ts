// A shop in three languages with the sitemaps of a real one, and their usual mistakes.

import { gzipSync } from 'node:zlib';
import type { Site } from '../support/site';
import { daysAgo, type Listed, sitemapIndex, urlset } from '../support/sitemaps';
import { COLLECTIONS, INFO_PAGES, LANGUAGES, POSTS, PRIVATE_PAGES, PRODUCTS, type ShopPage } from './catalogue';
import { lampImage, pageHtml } from './pages';

const RULES = [
  'User-agent: *',
  'Disallow: /cart',
  'Disallow: /account/',
  'Disallow: /*?sort=',
  '',
  'User-agent: CCBot',
  'Disallow: /',
];

const inLanguage = (language: string): ShopPage[] =>
  PRODUCTS.map((page) => ({ ...page, path: `/${language}${page.path}` }));

const FILES: Record<string, ShopPage[]> = {
  '/sitemaps/products.xml.gz': PRODUCTS,
  // The featured product is listed a second time.
  '/sitemaps/collections.xml': [...COLLECTIONS, ...PRODUCTS.slice(0, 1)],
  ...Object.fromEntries(LANGUAGES.map((language) => [`/sitemaps/products-${language}.xml.gz`, inLanguage(language)])),
  '/sitemaps/blog.xml': POSTS,
  '/sitemaps/pages.xml': [...INFO_PAGES, ...PRIVATE_PAGES],
};

function entryOf(site: Site, { path, title, age, translated, image }: ShopPage): Listed {
  const alternate = (language: string, to: string): string =>
    `<xhtml:link rel="alternate" hreflang="${language}" href="${site.url(to)}"/>`;
  const own = path.slice(path.indexOf('/products/'));
  const alternates = translated
    ? alternate('en', own) + LANGUAGES.map((language) => alternate(language, `/${language}${own}`)).join('')
    : '';
  const images = image
    ? `<image:image><image:loc>${site.url(image)}</image:loc><image:title>${title}</image:title></image:image>`
    : '';
  return { loc: site.url(path), lastmod: age === undefined ? undefined : daysAgo(age), extra: alternates + images };
}

/** Makes `site` the demo shop. Gives the URLs that a scan should list. */
export function serveShop(site: Site, journalUrl?: string): string[] {
  const index = Object.entries(FILES).map(([path, pages]) => {
    const xml = urlset(pages.map((page) => entryOf(site, page)));
    site.serve({ [path]: path.endsWith('.gz') ? gzipSync(xml) : xml });
    return { loc: site.url(path), lastmod: daysAgo(Math.min(...pages.flatMap(({ age }) => age ?? []))) };
  });
  site.serve({
    '/robots.txt': [...RULES, '', `Sitemap: ${site.url('/sitemap_index.xml')}`, ''].join('\n'),
    '/sitemap_index.xml': sitemapIndex(index),
  });
  for (const [at, page] of Object.values(FILES).flat().entries()) {
    site.serve({
      [page.path]: () =>
        pageHtml(
          page,
          LANGUAGES.find((language) => page.path.startsWith(`/${language}/`)),
          journalUrl,
        ),
    });

    if (page.image) site.serve({ [page.image]: lampImage(at) });
  }
  return [...PRODUCTS, ...LANGUAGES.flatMap(inLanguage), ...COLLECTIONS, ...POSTS, ...INFO_PAGES].map(({ path }) =>
    site.url(path),
  );
}
