import { displayHost } from '@/lib/address/display';
import { bareHost, isLocalHost, isPlaceholderHost } from '@/lib/address/hosts';
import type { Rewrite } from '@/lib/address/rewrite';
import { hostOf, originOf, webUrl } from '@/lib/address/url';
import { isOlderThan } from './date';
import type { FileRecord } from './file';
import { type Halt, resumesAutomatically } from './halt';
import { type BUDGETS, PAST_SCAN_MS } from './limits';
import type { OwnColumn } from './page-facts';
import type { Query } from './query';
import type { CrawlLimits, Exploration, OpenPage, PageHints } from './source';
import type { Refusal, RequestFailure } from './status';

interface StateFacts {
  /** It has gone through all its files, and can have a list. */
  ended?: true;
  /** It has work left, which a grant of access can help with. */
  open?: true;
  /** It gave no answer, so a new click tries again rather than showing it. */
  failed?: true;
  /** The site answers, so sources beyond the sitemap may work. */
  reachable?: true;
}

const FACTS = {
  running: { open: true },
  paused: { open: true },
  complete: { ended: true, reachable: true },
  partial: { ended: true, reachable: true },
  'needs-access': { open: true },
  none: { reachable: true },
  refused: { failed: true, reachable: true },
  closed: { failed: true, reachable: true },
  error: { failed: true },
} satisfies Record<string, StateFacts>;
export type ScanState = keyof typeof FACTS;
export const STATES: Record<ScanState, StateFacts> = FACTS;

export type Budget = keyof typeof BUDGETS;

/** What the user pointed at. */
export type Target =
  /** A page of the site, and the sitemaps that the open tab gives away. A typed one that proves a sitemap means only that. */
  | {
      kind: 'site';
      url: string;
      isSitemap: boolean;
      links: string[];
      hints?: PageHints;
      typed?: boolean;
      login?: boolean;
    }
  /** With `login`, the address came with a name and password, which are never part of a record. */
  | { kind: 'sitemap'; url: string; login?: boolean }
  /** Files from this computer. `url` is the first one's name, and the scan has no origin. */
  | { kind: 'files'; url: string };

/** What the user has said that a site means. A rescan takes it over. */
export interface Corrections {
  /** Hosts whose files are first looked for at the same path on the scanned site. */
  readHere?: string[];
  /** Its indexes list pages. */
  asPages?: boolean;
  /** Sitemaps that it lists as pages. */
  addedFiles?: string[];
}

export interface Scan extends Corrections {
  id: number;
  /** Counts the scan's transactions, so that readers can ask for what changed. */
  rev: number;
  /** The revision at which a robots.txt record last changed. */
  robotsRev: number;
  origin: string;
  target: Target;
  /** The page on which the scan was last opened, where that is not the target. */
  page?: OpenPage;
  state: ScanState;
  halt?: Halt;
  budget: Budget;
  /** Child files older than this many days are skipped. */
  days?: number;
  /** An index of this site was seen to be older than a child's entries, so its dates skip nothing. */
  staleIndex: boolean;
  /** Further origins whose robots.txt the user wants read, for the verdicts on their URLs. */
  checkedOrigins?: string[];
  /** The user's own name for it. */
  name?: string;
  /** Never cleared automatically. */
  pinned?: boolean;
  /** By `filterKey`, the filters under which its pages' text was saved, or all that changed since that was last done. */
  exportedWith?: string[];
  /** Opened from a saved file. */
  imported?: boolean;
  /** Started by a watch, with nobody there. */
  watched?: boolean;
  crawl?: CrawlLimits;
  /** Started from the table of sites. */
  bulk?: boolean;
  /** The sources that the scan before had, and that are read once the sitemaps are. */
  toRepeat?: Exploration[];
  /** The scan before had asked the archive, which only a click on it does. */
  leftArchive?: boolean;
  cookies: boolean;
  gentle: boolean;
  requests: number;
  startedAt: number;
  updatedAt: number;
  storedBytes: number;
  /** The length of the list, as last counted. */
  listed?: number;
}

export type RobotsStatus =
  | { kind: 'rules'; text: string; truncated: boolean; finalUrl?: string }
  /** A 4xx answer, or an HTML page. */
  | { kind: 'no-rules'; status: number; signIn?: boolean; finalUrl?: string }
  | RequestFailure
  | Refusal;

export interface RobotsRecord {
  scanId: number;
  origin: string;
  status: RobotsStatus;
}

/** All that is stored of a scan, but for its entries. */
export interface ScanRecords {
  scan: Scan;
  files: FileRecord[];
  robots: RobotsRecord[];
}

export const robotsOf = ({ robots }: ScanRecords, origin: string): RobotsStatus | undefined =>
  robots.find((record) => record.origin === origin)?.status;

/** The text to judge URLs by, or undefined where robots.txt could not be read. */
export function rulesText(status: RobotsStatus | undefined): string | undefined {
  if (status?.kind === 'rules') return status.text;
  return status?.kind === 'no-rules' ? '' : undefined;
}

/** What is remembered of a site from scan to scan. */
export interface Site {
  origin: string;
  /** Sitemaps that it does not declare, and that the usual guesses would miss. */
  undeclared?: string[];
  llms?: { found: boolean; at: number };
  staleIndex?: boolean;
  query?: Partial<Query>;
  /** The user has said that it is their own, so its pages may be requested faster. */
  own?: boolean;
  columns?: OwnColumn[];
  /** By the origin of an old site, the rewrites that lead from it to this one. */
  rewrites?: Record<string, Rewrite[]>;
  /** By the origins of an old and a new site. A list of the user's has none. */
  redirects?: Record<string, RedirectPlan>;
}

/** What the user has decided of a migration. */
export interface RedirectPlan {
  /** The learned rules that are switched off. */
  off: string[];
  choices: Record<string, string>;
  /** The origin that the site has after the launch, or '' where it keeps its own. */
  movesTo?: string;
  /** The ids of the two scans that were last matched, which no clearing deletes. An own list has none. */
  scans?: { old?: number; fresh?: number };
}

/** Whether the day limit spares the scan this file. */
export const isTooOld = (file: FileRecord, { days, staleIndex }: Pick<Scan, 'days' | 'staleIndex'>): boolean =>
  days !== undefined && !staleIndex && isOlderThan(file.indexDate, days, Date.now());

/** Whether reading on would mix today's files into a record of the past. */
export const isPast = ({ imported, state, updatedAt }: Scan): boolean =>
  imported === true || (state !== 'running' && Date.now() - updatedAt > PAST_SCAN_MS);

export const hasLogin = ({ target }: Scan): boolean => target.kind !== 'files' && target.login === true;

export const isLocalScan = ({ origin }: Scan): boolean => origin !== '' && isLocalHost(new URL(origin).hostname);

/** Whether a file's address names a host that the site cannot have meant. */
export function hasPlaceholderHost(url: string, scan: Scan): boolean {
  const host = webUrl(url)?.hostname;
  if (!host || !scan.origin || bareHost(url) === bareHost(scan.origin)) return false;
  return isLocalHost(host) ? !isLocalScan(scan) : isPlaceholderHost(host);
}

/** A typed address may be a page or a sitemap, and nothing else is read until its bytes have told. */
export const isTargetPending = (target: Target): boolean =>
  target.kind === 'site' && target.typed === true && target.isSitemap;

/** No open tab stands behind it. */
export const isTyped = (target: Target): boolean => target.kind !== 'site' || target.typed === true;

export const isHeldByPopup = ({ halt, budget }: Scan): boolean => halt?.kind === 'budget' && budget === 'popup';

export const rawSiteName = ({ origin, target }: Scan): string =>
  target.kind === 'files' ? target.url : hostOf(origin);

/** For people to read. Exports and their file names take `rawSiteName`. */
export const siteName = (scan: Scan): string => (scan.origin ? displayHost(rawSiteName(scan)) : rawSiteName(scan));

/** The record of a scan that has done nothing yet. */
export function newScan(target: Target, fields: Partial<Scan>): Omit<Scan, 'id'> {
  const now = Date.now();
  const origin = target.kind === 'files' ? '' : originOf(target.url);
  return {
    origin,
    target,
    state: 'running',
    budget: 'panel',
    staleIndex: false,
    gentle: false,
    cookies: false,
    startedAt: now,
    updatedAt: now,
    rev: 0,
    robotsRev: 0,
    requests: 0,
    storedBytes: 0,
    ...fields,
  };
}

/** More will be requested without anyone asking. */
export const isInProgress = (scan: Pick<Scan, 'state' | 'halt'> | undefined): boolean =>
  scan !== undefined && (scan.state === 'running' || resumesAutomatically(scan));
