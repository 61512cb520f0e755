// Every column of the exports. Names and their order are released: new ones go last.

export const COLUMNS = {
  /** What every row has. */
  entry: ['url', 'lastmod', 'lastmod_raw', 'source', 'robots', 'changefreq', 'priority'],
  /** One for each kind of comparison. */
  history: ['change', 'previous_lastmod', 'only_in'],
  migration: ['change', 'new_url', 'match'],
  list: ['change'],
  /** Where sources beyond the sitemap were read. */
  sources: ['found_by', 'in_sitemap'],
  /** After a live check. */
  check: ['check', 'status', 'final_url', 'noindex', 'canonical'],
  /** What every row has too, after all of the above. */
  about: ['title', 'image', 'language', 'section', 'rule'],
  /** After those, where there was a live check. */
  page: ['description', 'checked_as'],
  /** Last of all, between two scans of a site whose pages were checked. */
  pageChanges: ['page_change', 'previous_price', 'previous_availability'],
  /** Last of all, in a migration. */
  ambiguous: ['candidates'],
  /** All columns of the findings. */
  findings: ['finding', 'severity', 'url', 'detail', 'line', 'linked_from', 'links', 'crawlers', 'title', 'fix'],
  /** All columns of the lists of images and of alternates. */
  images: ['url', 'image', 'title'],
  alternates: ['url', 'language', 'alternate'],
  /** All columns of a redirect map. */
  redirects: ['old_url', 'new_url', 'match', 'candidates'],
  /** All columns of the table of many sites. */
  sites: [
    'site',
    'state',
    'whole',
    'sitemap',
    'urls',
    'newest',
    'errors',
    'warnings',
    'ai_crawlers',
    'ai_barred',
    'added',
    'removed',
    'unknown',
  ],
} as const;

export type ColumnName<Group extends keyof typeof COLUMNS = keyof typeof COLUMNS> = (typeof COLUMNS)[Group][number];

/** In a workbook. All other columns are text. */
export const COLUMN_TYPES: Partial<Record<ColumnName, 'number' | 'date'>> = {
  lastmod: 'date',
  previous_lastmod: 'date',
  newest: 'date',
  priority: 'number',
  previous_price: 'number',
  line: 'number',
  links: 'number',
  urls: 'number',
  errors: 'number',
  warnings: 'number',
  added: 'number',
  removed: 'number',
  unknown: 'number',
};

/** A row by column name. A value that the site did not give is empty. */
export type Cells = Partial<Record<ColumnName, string>>;
