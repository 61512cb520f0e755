// A shop whose pages can be read: small, all listed in the sitemap, and linked to each other.
import { type Reply, type Site, startSite } from '../support/site';
import { urlset } from '../support/sitemaps';
import { check } from './figures';

const RELATED = [1, 2, 3, 50, 700];
const MENU = [0, 1, 2, 3, 4];

const pathOf = (page: number): string => (page ? `/products/item-${page}` : '/');

export class PageShop {
  readonly sitemapUrl: string;
  /** When each page was asked for, in the order of the requests. */
  private times: number[] = [];
  private asked = new Set<number>();
  private beforeLast: (() => Promise<void>) | undefined;

  /** `size` counts the home page. */
  private constructor(
    readonly site: Site,
    readonly size: number,
  ) {
    this.sitemapUrl = site.url('/sitemap.xml');
    site.serve({
      '/robots.txt': `User-agent: *\nDisallow: /cart\nSitemap: ${this.sitemapUrl}`,
      '/sitemap.xml': urlset(Array.from({ length: size }, (_, page) => site.url(pathOf(page)))),
      '/': () => this.answer(0),
      '*': ({ url = '' }) => this.answer(Number(/^\/products\/item-(\d+)$/.exec(url)?.[1])),
    });
  }

  static async serve<T>(size: number, use: (shop: PageShop) => Promise<T>): Promise<T> {
    // An address, because the peers know none of the test browser's names.
    const site = await startSite('127.0.0.1');
    try {
      return await use(new PageShop(site, size));
    } finally {
      site.close();
    }
  }

  /**
   * Watches one reading, which must ask for each page once, and gives the times of its requests. The last page's answer
   * waits for `beforeLast`, which thus sees the reader at its fullest.
   */
  async watch(read: () => Promise<void>, beforeLast?: () => Promise<void>): Promise<number[]> {
    this.times = [];
    this.asked = new Set();
    this.beforeLast = beforeLast;
    await read();
    check('The number of pages read', String(this.asked.size), String(this.size));
    check('The number of requests for pages', String(this.times.length), String(this.size));
    return this.times;
  }

  private async answer(page: number): Promise<Reply> {
    if (!(page < this.size)) return { status: 404, body: '<!doctype html><h1>Not found</h1>' };
    this.asked.add(page);
    if (this.times.push(performance.now()) === this.size) await this.beforeLast?.();
    return this.html(page);
  }

  private html(page: number): string {
    const links = (pages: number[]): string => pages.map((to) => `<a href="${pathOf(to)}">Lamp ${to}</a>`).join(' ');
    const text = `Lamp ${page} is made of brass and glass, and burns for ${page % 40} hours on one filling. `;
    return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Lamp ${page} | Shop</title>
<meta name="description" content="${text}"><link rel="canonical" href="${this.site.url(pathOf(page))}"></head>
<body><nav>${links(MENU)}</nav><main><h1>Lamp ${page}</h1><p>${text.repeat(8)}</p></main>
<aside>${links(RELATED.map((step) => (page + step) % this.size))}</aside></body></html>`;
  }
}
