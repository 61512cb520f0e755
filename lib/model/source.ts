// Where URLs come from: the sitemaps, and the other sources, each of which starts only on the user's click.

export const OTHER_SOURCES = ['feed', 'page-map', 'crawl', 'archive'] as const;
export type OtherSource = (typeof OTHER_SOURCES)[number];
export type Source = 'sitemap' | OtherSource;

interface SourceFacts {
  /** What its requests are for. That decides their pace, and which answers are the server asking for less. */
  requests: 'sitemaps' | 'lists' | 'pages' | 'archive';
  /** It starts from one address, whose absence is a failure. Feeds are guessed. */
  hasStart: boolean;
  /** It says "nothing" with an empty answer, so every error is a failure. */
  alwaysAnswers: boolean;
}

export const SOURCES: Record<Source, SourceFacts> = {
  sitemap: { requests: 'sitemaps', hasStart: false, alwaysAnswers: false },
  feed: { requests: 'lists', hasStart: false, alwaysAnswers: false },
  'page-map': { requests: 'lists', hasStart: true, alwaysAnswers: false },
  crawl: { requests: 'pages', hasStart: true, alwaysAnswers: false },
  archive: { requests: 'archive', hasStart: true, alwaysAnswers: true },
};

interface ViaFacts {
  source: Source;
  /** Who says that there is a file: the site's own declaration, the user, a hint in a page, or nobody. */
  word: 'declared' | 'user' | 'hint' | 'none';
  /** The user has pointed at this very address, so it is read whatever became of robots.txt. */
  chosen?: true;
  /** Nobody has named it, so it is requested only where robots.txt allows that. */
  undeclared?: true;
}

/** How a scan learnt of a file. */
export const VIAS = {
  robots: { source: 'sitemap', word: 'declared' },
  index: { source: 'sitemap', word: 'declared' },
  user: { source: 'sitemap', word: 'user', chosen: true },
  local: { source: 'sitemap', word: 'user' },
  listed: { source: 'sitemap', word: 'user' },
  tab: { source: 'sitemap', word: 'hint', chosen: true },
  link: { source: 'sitemap', word: 'hint' },
  guess: { source: 'sitemap', word: 'none', undeclared: true },
  /** The second look. */
  look: { source: 'sitemap', word: 'none', undeclared: true },
  /** An earlier scan's look found it. */
  remembered: { source: 'sitemap', word: 'hint', undeclared: true },
  feed: { source: 'feed', word: 'hint' },
  'page-map': { source: 'page-map', word: 'hint' },
  crawl: { source: 'crawl', word: 'hint' },
  archive: { source: 'archive', word: 'hint' },
} as const satisfies Record<string, ViaFacts>;
export type Via = keyof typeof VIAS;

const ABOUT = new Map(Object.entries(VIAS).map(([via, facts]) => [via, { ...facts, ...SOURCES[facts.source] }]));

export const aboutVia = ({ via }: { via: Via }): ViaFacts & SourceFacts => ABOUT.get(via) as ViaFacts & SourceFacts;
export const sourceOf = ({ via }: { via: Via }): Source => VIAS[via].source;
export const isSitemap = (file: { via: Via }): boolean => sourceOf(file) === 'sitemap';

/** What a page tells about itself and about other sources. */
export interface PageHints {
  feeds: string[];
  /** The site's HTML sitemap. */
  pageMap?: string;
  canonical?: string;
  /** The addresses of its hreflang links. */
  translations?: string[];
  /** It shows a password field. */
  signIn?: boolean;
}

export interface OpenPage {
  url: string;
  hints?: PageHints | undefined;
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
