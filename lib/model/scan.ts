import { isOlderThan } from './date';
import type { FileRecord, Refusal, RequestFailure } from './file';
import type { BUDGETS } from './limits';

export type ScanState =
  'running' | 'paused' | 'complete' | 'partial' | 'needs-access' | 'none' | 'refused' | 'closed' | 'error';

export type Budget = keyof typeof BUDGETS;

/** Why a scan is not running although it has work left. */
export type Halt =
  | { kind: 'user' }
  | { kind: 'budget' }
  | { kind: 'offline' }
  | { kind: 'refusals'; status: number; retryAt?: number }
  | { kind: 'disk-full' }
  | { kind: 'crash'; message: string };

/** What the user pointed at. */
export type Target =
  /** A page of the site, and the sitemaps that the open tab gives away. */
  { kind: 'site'; url: string; isSitemap: boolean; links: string[] } | { kind: 'sitemap'; url: string };

export interface Scan {
  id: number;
  /** Counts the scan's transactions, so that readers can ask for what changed. */
  rev: number;
  /** The revision at which a robots.txt record last changed. */
  robotsRev: number;
  origin: string;
  target: Target;
  state: ScanState;
  halt?: Halt;
  budget: Budget;
  /** Child files older than this many days are skipped. */
  days?: number;
  /** An index of this site was seen to be older than a child's entries, so its dates skip nothing. */
  staleIndex: boolean;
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
  | { kind: 'rules'; text: string; truncated: boolean }
  /** A 4xx answer, or an HTML page. */
  | { kind: 'no-rules'; status: number }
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
  staleIndex?: boolean;
}

/** Whether the day limit spares the scan this file. */
export const isTooOld = (file: FileRecord, { days, staleIndex }: Pick<Scan, 'days' | 'staleIndex'>): boolean =>
  days !== undefined && !staleIndex && isOlderThan(file.indexDate, days, Date.now());

export const haltFor = (error: unknown): Halt =>
  error instanceof Error && /quota|no space|disk.?full/i.test(`${error.name} ${error.message}`)
    ? { kind: 'disk-full' }
    : { kind: 'crash', message: String(error) };
