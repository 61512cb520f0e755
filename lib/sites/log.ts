// What happened to a site. The log has one page for each scan that found anything, and outlives the scans.

/**
 * These concern the site as a whole. `left-out` names a file that is no longer waited for. With `after`, it names
 * one that the baseline lacked, and counts the URLs that may or may not be new.
 */
export const WARNINGS = ['sitemap-gone', 'shrunk', 'googlebot-blocked', 'left-out'] as const;

/** The gravest first. `rebuilt` stands for the new dates of nearly all pages. */
export const LOG_KINDS = [
  ...WARNINGS,
  'noindex',
  'price',
  'stock',
  'moved',
  'added',
  'back',
  'removed',
  'edited',
  'rebuilt',
  'redated',
] as const;
export type LogKind = (typeof LOG_KINDS)[number];

export interface LogEntry {
  kind: LogKind;
  url: string;
  /** When it was first found. */
  at: number;
  title?: string;
  /** Prices, availabilities, ISO dates, the old address of a moved page, or counts of URLs. */
  before?: string | number;
  after?: string | number;
  currency?: string;
  /** The sitemap that listed a new page, where the scan lacked another file. */
  file?: string;
  /** It lay outside the watched part. */
  outside?: true;
}

export interface LogPage {
  origin: string;
  page: number;
  entries: LogEntry[];
  /** How many more there were than a log holds. */
  omitted?: number;
}

/** What entries count as. */
export const NEWS_KINDS = [
  'warning',
  'cheaper',
  'dearer',
  'sold-out',
  'in-stock',
  'added',
  'removed',
  'moved',
  'edited',
  'redated',
] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];
export type NewsCounts = Partial<Record<NewsKind, number>>;

/** The entries of one page of the log that were found at one time. `size` counts all of them. */
export interface Tally {
  page: number;
  at: number;
  size: number;
  counts: NewsCounts;
}
