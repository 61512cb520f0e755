import { type ChangeCounts, differences } from './change';
import { DAY } from './limits';
import type { Corrections, ScanState, Target } from './scan';

export const PERIODS = { daily: DAY, weekly: 7 * DAY } as const;
export type Period = keyof typeof PERIODS;

export interface Watch {
  origin: string;
  target: Target;
  corrections?: Corrections;
  period: Period;
  /** The last scan that saw the whole site. */
  baselineId: number;
  nextRunAt: number;
  runningId?: number;
  /** A run that lacks no more than its baseline's dead sitemaps counts as `complete`. Any other has failed. */
  lastRun?: { at: number; scanId: number; state: ScanState; seen: boolean };
  /** All changes since the user last looked. */
  news?: { scanId: number; againstId: number; counts: ChangeCounts };
}

export const newsCount = (counts: ChangeCounts): number => differences(counts) + counts.unknown;

export const hasUnseenFailure = ({ lastRun }: Watch): boolean =>
  lastRun !== undefined && lastRun.state !== 'complete' && !lastRun.seen;

/** The scans that a watch needs kept. */
export const scansOf = ({ baselineId, runningId, lastRun, news }: Watch): (number | undefined)[] => [
  baselineId,
  runningId,
  lastRun?.scanId,
  news?.scanId,
  news?.againstId,
];
