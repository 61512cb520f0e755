// Every finding with its severity. Those that do equal harm are shown in this order.

import type { XmlFault } from '@/lib/model/file';
import type { PageCheck } from '@/lib/model/page-check';
import type { FileStatus } from '@/lib/model/status';
import type { Inbound } from '@/lib/pages/links';
import type { PageFinding } from '@/lib/pages/verdicts';

/** An error loses pages or has a file rejected, a warning does harm, and a note is something that engines accept, or unknown. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

const OF_ROBOTS = { 'site-blocked': 'error', 'relative-sitemap-line': 'warning' } as const;

const OF_FILES = {
  'dead-sitemap': 'error',
  'sitemap-blocked': 'error',
  'cut-file': 'error',
  'malformed-xml': 'error',
  'wrong-namespace': 'error',
  'wrong-status': 'error',
  'too-large': 'error',
  'news-too-many': 'error',
  'local-address': 'error',
  'page-as-sitemap': 'error',
  'escaped-sitemap': 'error',
  'relative-sitemap': 'error',
  'nested-index': 'error',
  'odd-tag': 'warning',
  'empty-sitemap': 'warning',
  'behind-login': 'note',
  'stale-index': 'note',
  'undeclared-sitemap': 'note',
} as const;

const OF_ROWS = {
  'invalid-address': 'error',
  'relative-address': 'error',
  'no-scheme': 'error',
  'other-host': 'error',
  'long-address': 'error',
  'blocked-by-robots': 'warning',
  'other-scheme': 'warning',
  'badly-escaped': 'warning',
  'double-slash': 'warning',
  'two-spellings': 'warning',
  'sitemap-as-page': 'warning',
  'unreadable-date': 'warning',
  'non-w3c-date': 'warning',
  'future-date': 'warning',
  duplicate: 'note',
  'outside-folder': 'note',
  'identical-dates': 'note',
  'bad-hint': 'note',
} as const;

/** These need each entry's hreflang, image, video and news elements. */
const OF_DETAILS = {
  'news-incomplete': 'error',
  'video-incomplete': 'error',
  'image-incomplete': 'error',
  'video-is-page': 'warning',
  'bad-hreflang': 'warning',
  'hreflang-no-return': 'warning',
  'news-too-old': 'note',
} as const;

const OF_PAGES: Record<PageFinding, Severity> = {
  'page-gone': 'error',
  'soft-404': 'error',
  'page-failed': 'error',
  'lands-on-home': 'warning',
  'page-noindex': 'warning',
  'page-redirected': 'warning',
  'page-canonical': 'warning',
  'page-unchecked': 'note',
};

/** These set listed pages beside each other, or beside their entries. */
const OF_AUDITED_ROWS = {
  'orphan-page': 'warning',
  'hreflang-mismatch': 'warning',
  'lastmod-mismatch': 'warning',
  'duplicate-title': 'warning',
  'no-link-found': 'note',
} as const;

/** These concern pages that the list may lack. */
const OF_LINKS = { 'broken-link': 'error', 'not-in-sitemap': 'warning', 'link-unchecked': 'note' } as const;

export type LinkFinding = keyof typeof OF_LINKS;
export type AuditedRowFinding = keyof typeof OF_AUDITED_ROWS;
export type AuditFinding = LinkFinding | AuditedRowFinding;
export type RobotsFinding = keyof typeof OF_ROBOTS;
export type FileFinding = keyof typeof OF_FILES;
export type SitemapFinding = keyof typeof OF_ROWS;
export type DetailFinding = keyof typeof OF_DETAILS;
export type RowFinding = SitemapFinding | DetailFinding | PageFinding | AuditedRowFinding;
export type FindingCode = RobotsFinding | FileFinding | RowFinding | LinkFinding;

export const SEVERITY: Record<FindingCode, Severity> = {
  ...OF_ROBOTS,
  ...OF_FILES,
  ...OF_PAGES,
  ...OF_LINKS,
  ...OF_AUDITED_ROWS,
  ...OF_ROWS,
  ...OF_DETAILS,
};

export const ROBOTS_FINDINGS = Object.keys(OF_ROBOTS) as RobotsFinding[];
export const FILE_FINDINGS = Object.keys(OF_FILES) as FileFinding[];
export const LINK_FINDINGS = Object.keys(OF_LINKS) as LinkFinding[];
export const AUDITED_ROW_FINDINGS = Object.keys(OF_AUDITED_ROWS) as AuditedRowFinding[];
export const ROW_FINDINGS = Object.keys(OF_ROWS) as SitemapFinding[];
export const DETAIL_FINDINGS = Object.keys(OF_DETAILS) as DetailFinding[];

/** `repeated` is no fault: it shows the URLs that the count of the list took only once, whatever their sources. */
export type RowGroup = RowFinding | 'repeated';

export const isRowGroup = (code: string | undefined): code is RowGroup =>
  code === 'repeated' ||
  (code !== undefined && code in SEVERITY && !(code in OF_ROBOTS || code in OF_FILES || code in OF_LINKS));

/** One URL, file or line that a finding concerns. `detail` is the site's own text, or a code. */
export interface Instance {
  url: string;
  detail?: string;
  line?: number;
  status?: FileStatus;
  fault?: XmlFault;
  /** The page's answer, of which `detail` has the codes. */
  check?: PageCheck;
  /** The pages that link there. */
  linked?: Inbound;
  /** Two values that should agree. */
  versus?: { sitemap: string; page: string } | { index: string; sitemap: string };
  /** The search crawlers that a rule keeps out. */
  crawlers?: string[];
}

/** `count` is of lines of robots.txt, of files, or of distinct URLs. */
export type Finding = (
  | { about: 'robots'; code: RobotsFinding }
  | { about: 'files'; code: FileFinding }
  | { about: 'links'; code: LinkFinding }
  | { about: 'rows'; code: RowFinding }
) & {
  count: number;
  examples: Instance[];
  /** The pages whose links are unknown, after an audit. */
  unreadPages?: number;
};

export const countOfSeverity = (findings: Finding[], severity: Severity): number =>
  findings.filter(({ code }) => SEVERITY[code] === severity).length;
