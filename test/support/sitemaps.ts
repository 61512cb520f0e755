// The files that test sites serve.
import { gzipSync } from 'node:zlib';
import type { Site } from './site';

/** `extra` is further XML inside the entry. */
export type Listed = string | { loc: string; lastmod?: string; extra?: string };

const NAMESPACES = [
  'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"',
  'xmlns:xhtml="http://www.w3.org/1999/xhtml"',
  'xmlns:image="http://www.google.com/schemas/sitemap-image/1.1"',
].join(' ');

function xml(root: string, tag: string, items: Listed[]): string {
  const lines = items.map((item) => {
    const { loc, lastmod, extra = '' }: Exclude<Listed, string> = typeof item === 'string' ? { loc: item } : item;
    const date = lastmod ? `<lastmod>${lastmod}</lastmod>` : '';
    return `<${tag}><loc>${loc.replaceAll('&', '&amp;')}</loc>${date}${extra}</${tag}>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} ${NAMESPACES}>\n${lines.join('')}</${root}>\n`;
}

export const urlset = (entries: Listed[]): string => xml('urlset', 'url', entries);
export const sitemapIndex = (files: Listed[]): string => xml('sitemapindex', 'sitemap', files);

export const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();

/** `prefix1` to `prefixN`. */
export const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${prefix}${at + 1}`);

export interface Parts {
  urls: string[];
  /** The body of `/part-N.xml`, counted from 1. */
  body(part: number): string;
}

/** Serves a robots.txt that declares `/index.xml`, which lists `/part-1.xml` and so on. */
export function serveParts(site: Site, parts: number, urlsEach: number): Parts {
  const urlsOf = (part: number): string[] => numbered(site.url(`/part-${part}/page-`), urlsEach);
  const body = (part: number): string => urlset(urlsOf(part));
  const paths = numbered('/part-', parts).map((name) => `${name}.xml`);
  site.serve({
    '/robots.txt': `Sitemap: ${site.url('/index.xml')}\n`,
    '/index.xml': sitemapIndex(paths.map((path) => site.url(path))),
    ...Object.fromEntries(paths.map((path, at) => [path, () => body(at + 1)])),
  });
  return { urls: paths.flatMap((_, at) => urlsOf(at + 1)), body };
}

/** Serves two gzipped parts, each large enough to start the second thread. Gives the text of the second. */
export function serveLargeGzip(site: Site): { urls: string[]; second: string } {
  const { urls } = serveParts(site, 2, 5000);
  const [first, second] = [urls.slice(0, 5000), urls.slice(5000)].map((part) =>
    urlset(part.map((loc) => ({ loc, extra: ' '.repeat(1000) }))),
  );
  site.serve({ '/part-1.xml': gzipSync(first), '/part-2.xml': gzipSync(second) });
  return { urls, second };
}
