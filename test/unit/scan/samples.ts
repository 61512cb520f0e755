import { type Routes, SITE } from './mock-network';

const whole = (path: string): string => new URL(path, SITE).href;

/** Each item is a path or address, with a date after a space where it has one. */
const entries = (tag: string, items: string[]): string =>
  items
    .map((item) => item.split(' '))
    .map(([path = '', date]) => `<${tag}><loc>${whole(path)}</loc>${date ? `<lastmod>${date}</lastmod>` : ''}</${tag}>`)
    .join('');

export const unclosed = (...items: string[]): string => `<urlset>${entries('url', items)}`;
export const urlset = (...items: string[]): string => `${unclosed(...items)}</urlset>`;
export const index = (...items: string[]): string => `<sitemapindex>${entries('sitemap', items)}</sitemapindex>`;
export const declares = (...paths: string[]): string => paths.map((path) => `Sitemap: ${whole(path)}\n`).join('');

/** A site whose /index.xml lists /0.xml, /1.xml and so on, each with one page: /p0, /p1. */
export function shop(files: number): Routes {
  const paths = Array.from({ length: files }, (_, at) => `/${at}.xml`);
  return {
    '/robots.txt': declares('/index.xml'),
    '/index.xml': index(...paths),
    ...Object.fromEntries(paths.map((path, at) => [path, urlset(`/p${at}`)])),
  };
}
