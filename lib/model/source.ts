// Ways to find URLs beyond the sitemap. Each starts only on the user's click.

export const EXTRA_SOURCES = ['feed', 'page-map', 'crawl', 'archive'] as const;
export type ExtraSource = (typeof EXTRA_SOURCES)[number];

export const isExtra = (via: string): via is ExtraSource => (EXTRA_SOURCES as readonly string[]).includes(via);

/** What a page tells about other sources. */
export interface PageHints {
  feeds: string[];
  /** The site's HTML sitemap. */
  pageMap?: string;
}

export interface CrawlLimits {
  levels: number;
  pages: number;
}

/** What kept link following from going on. A `trap` is a calendar or endless parameters. */
export type Bound = keyof CrawlLimits | 'trap';

export type Exploration =
  /** Without `feeds`, the page is fetched to learn them. */
  | { source: 'feed'; pageUrl: string; feeds?: string[] }
  | { source: 'page-map'; url: string }
  | { source: 'crawl'; pageUrl: string; limits: CrawlLimits }
  | { source: 'archive'; endpoint: string; path: string }
  | { source: 'archive-more' };
