// The table of many sites. Each row is an ordinary scan, with a digest of it that spares the table all rows.

import type { ChangeCounts } from '@/lib/model/change';
import type { Stamp } from '@/lib/model/date';
import type { ScanState, Target } from '@/lib/model/scan';

export interface Digest {
  /** The scan's `updatedAt` when this was made. */
  at: number;
  state: ScanState;
  isWhole: boolean;
  /** The error with which robots.txt answered. */
  robotsStatus?: number;
  /** Every request ended at one other page. */
  isRedirected?: boolean;
  sitemap?: string;
  /** Absent without a list. */
  list?: { urls: number; blocked: number; isElsewhere: boolean; newest: Stamp; errors: number; warnings: number };
  /** How much of the list, or else of the home page, AI crawlers may read; and those that may read none. */
  ai?: { share: 'all' | 'some' | 'none'; barred: string[] };
  change?: Pick<ChangeCounts, 'added' | 'removed' | 'unknown'>;
}

export interface SiteRow {
  target: Target;
  scanId?: number;
  /** Absent until its scan has come to rest. */
  digest?: Digest;
}

export interface SiteTable {
  state: 'running' | 'stopped' | 'done';
  startedAt: number;
  rows: SiteRow[];
}

export type SitesCommand = 'stop' | 'continue';

export const stateOf = ({ scanId, digest }: SiteRow): ScanState | 'queued' =>
  digest?.state ?? (scanId === undefined ? 'queued' : 'running');
