import type { PageFinding } from './page-check';

/** Findings about files, the gravest first. */
export const FILE_FINDINGS = [
  'dead-sitemap',
  'cut-file',
  'malformed-xml',
  'wrong-status',
  'too-large',
  'local-address',
  'page-as-sitemap',
  'escaped-sitemap',
  'behind-login',
  'nested-index',
  'stale-index',
  'undeclared-sitemap',
] as const;

/** Findings about URLs, the gravest first. */
export const ROW_FINDINGS = [
  'blocked-by-robots',
  'invalid-address',
  'relative-address',
  'no-scheme',
  'badly-escaped',
  'sitemap-as-page',
  'other-host',
  'other-scheme',
  'outside-folder',
  'duplicate',
  'hreflang-no-return',
  'unreadable-date',
  'non-w3c-date',
  'future-date',
  'identical-dates',
] as const;

export type FileFinding = (typeof FILE_FINDINGS)[number];
export type SitemapFinding = (typeof ROW_FINDINGS)[number];
export type RowFinding = SitemapFinding | PageFinding | 'not-in-sitemap';
/** `repeated` is no fault: it shows the URLs that the count of the list took only once, whatever their sources. */
export type RowGroup = RowFinding | 'repeated';

/** `count` is of files, or of distinct URLs. */
export type Finding =
  { about: 'files'; code: FileFinding; count: number } | { about: 'rows'; code: RowFinding; count: number };
