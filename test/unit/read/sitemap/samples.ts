// Small files in the shapes that common generators write.
import { A, B, SITE } from './read';

const HEAD = '<?xml version="1.0" encoding="UTF-8"?>';
const NS = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const google = (prefix: string, schema: string): string =>
  `xmlns:${prefix}="http://www.google.com/schemas/sitemap-${schema}"`;

export const SAMPLES = {
  shopifyIndex: `${HEAD}\n<sitemapindex ${NS}>\n  <!-- Kept up to date by the shop. -->\n  <sitemap>\n    <loc>${SITE}/sitemap_products_1.xml?from=1&amp;to=99</loc>\n  </sitemap>\n</sitemapindex>\n`,
  shopify: `${HEAD}\n<urlset ${NS} ${google('image', 'image/1.1')}>\n  <url>\n    <loc>${A}</loc>\n    <lastmod>2026-03-05T10:00:00-05:00</lastmod>\n    <changefreq>daily</changefreq>\n    <image:image>\n      <image:loc>https://cdn.example/a.jpg?v=1</image:loc>\n      <image:title>Oak &amp; brass, größer</image:title>\n      <image:caption/>\n    </image:image>\n  </url>\n  <url>\n    <loc>${B}</loc>\n  </url>\n</urlset>`,
  wordpress: `${HEAD}\n<?xml-stylesheet type="text/xsl" href="${SITE}/wp-sitemap.xsl" ?>\n<urlset ${NS}><url><loc>${A}</loc><lastmod>2026-03-05T15:00:00+00:00</lastmod></url><url><loc>${B}</loc></url></urlset>\n`,
  yoast: `${HEAD}<?xml-stylesheet type="text/xsl" href="//shop.example/main-sitemap.xsl"?>\n<urlset xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" ${NS} ${google('image', 'image/1.1')}>\n\t<url>\n\t\t<loc>${A}</loc>\n\t\t<lastmod>2026-03-05T15:00:00+00:00</lastmod>\n\t\t<image:image>\n\t\t\t<image:loc>${A}.png</image:loc>\n\t\t\t<image:title><![CDATA[A <b>lamp</b> </url>]]></image:title>\n\t\t</image:image>\n\t</url>\n\t<url>\n\t\t<loc>${B}</loc>\n\t</url>\n</urlset>\n<!-- Made by a plugin -->`,
  rankMath: `${HEAD}\n<urlset ${NS} ${google('video', 'video/1.1')}>\n\t<url>\n\t\t<loc>${A}</loc>\n\t\t<lastmod>2026-03-05T16:00:00+01:00</lastmod>\n\t\t<video:video><video:title><![CDATA[Wiring]]></video:title><video:player_loc allow_embed="yes">https://video.example/1</video:player_loc><video:tag>oak</video:tag><video:tag>lamp</video:tag></video:video>\n\t</url>\n\t<url><loc>${B}</loc></url>\n</urlset>\n<!-- Served from cache -->`,
  hugo: `<?xml version="1.0" encoding="utf-8" standalone="yes"?>\n<urlset ${NS}\n  xmlns:xhtml="http://www.w3.org/1999/xhtml">\n  <url>\n    <loc>/a</loc>\n    <lastmod>2026-03-05T16:00:00&#43;01:00</lastmod>\n    <xhtml:link\n      rel="alternate"\n      hreflang="de"\n      href="/de/a"\n      />\n  </url><url>\n    <loc>/b</loc>\n  </url>\n</urlset>`,
  nextJs: `${HEAD}\n<urlset ${NS}>\n<url>\n<loc>${A}</loc>\n<lastmod>2026-03-05T15:00:00.123Z</lastmod>\n<changefreq>weekly</changefreq>\n<priority>0.8</priority>\n</url>\n<url>\n<loc>${B}</loc>\n</url>\n</urlset>\n`,
  news: `${HEAD}<urlset ${NS} ${google('n', 'news/0.9')}><url><loc>${A}</loc><n:news><n:publication><n:name>The Lamp</n:name><n:language>en</n:language></n:publication><n:publication_date>2026-03-05T15:00Z</n:publication_date><n:title>Lights on</n:title></n:news></url><url><loc>${B}</loc></url></urlset>`,
  rss: `${HEAD}<rss version="2.0"><channel><link>${SITE}/</link><image><url>${SITE}/logo.png</url></image><item><link>${A}</link><pubDate>Thu, 05 Mar 2026 15:00:00 +0000</pubDate><description><![CDATA[<item>]]></description></item><item><guid>${B}</guid></item></channel></rss>`,
  rdf: `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><items><rdf:Seq><rdf:li resource="${A}"/></rdf:Seq></items></channel><item rdf:about="${A}"><link>${A}</link><dc:date>2026-03-05T15:00:00Z</dc:date></item><item><link>${B}</link></item></rdf:RDF>`,
  atom: `<feed><link href="${SITE}/"/><entry><link rel="edit" href="${SITE}/edit"/><link href="${A}"/><published>2020-01-01</published><updated>2026-03-05T15:00:00Z</updated></entry><entry><id>${B}</id></entry></feed>`,
  text: `${A}\t2026-03-05 15:00:00\r\n\r\n# drafts\r\n${B}\r\n`,
};
