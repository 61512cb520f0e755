// A site with many faults, each planted a known number of times.
import type { Site } from './site';
import { daysAgo, numbered, sitemapIndex, urlset } from './sitemaps';

/** 1,200 sound products, 300 blocked ones and a few entries for each further fault. */
export function serveFaultySite({ url, serve }: Site): void {
  const products = numbered(url('/products/item-'), 1200).map((loc, at) => ({
    loc,
    lastmod: daysAgo((at % 40) + 0.5),
  }));
  const extra = `<xhtml:link rel="alternate" hreflang="de" href="${url('/products/item-2')}"/><changefreq>daily</changefreq><priority>0.8</priority><image:image><image:loc>${url('/lamp.jpg')}</image:loc></image:image>`;
  serve({
    '/robots.txt': `User-agent: *\nDisallow: /private/\nSitemap: ${url('/index.xml')}\nSitemap: ${url('/dead.xml')}\n`,
    '/index.xml': sitemapIndex(
      ['/products.xml', '/odd.xml', '/inner.xml', '/cut.xml', '/status.xml'].map((path) => url(path)),
    ),
    '/products.xml': urlset([
      { loc: url('/lamp'), lastmod: '2024-03-05T10:00:00+02:00', extra },
      ...products,
      ...numbered(url('/private/page-'), 300),
    ]),
    '/odd.xml': urlset([
      url('/products/item-1'),
      'mailto:nobody',
      '/relative',
      url('/more-sitemap.xml'),
      url('/away', 'elsewhere.test'),
      { loc: url('/unreadable'), lastmod: 'yesterday' },
      { loc: url('/future'), lastmod: daysAgo(-30) },
    ]),
    '/inner.xml': sitemapIndex([{ loc: url('/blog/map.xml'), lastmod: '2020-01-01' }]),
    '/blog/map.xml': urlset([{ loc: url('/blog/post'), lastmod: '2024-01-01' }, url('/outside')]),
    '/cut.xml': urlset([url('/cut')]).replace('</urlset>', ''),
    '/status.xml': { status: 404, body: urlset([url('/status')]) },
    '/more-sitemap.xml': urlset(numbered(url('/more-'), 2)),
  });
}
