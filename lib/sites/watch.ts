import type { BlindSpot } from '@/lib/compare/coverage';
import { differences } from '@/lib/compare/request';
import type { ChangeCounts, ChangeKind } from '@/lib/model/change';
import { DAY, LONG_RUN_MS, SITES_AT_ONCE } from '@/lib/model/limits';
import { EMPTY_QUERY, isEmptyQuery, type Query } from '@/lib/model/query';
import type { Corrections, ScanState, Target } from '@/lib/model/scan';

export const PERIODS = { daily: DAY, weekly: 7 * DAY } as const;
export type Period = keyof typeof PERIODS;

export interface News {
  scanId: number;
  againstId: number;
  counts: NewsCounts;
}

/** What a watch tells of. */
export interface WatchScope {
  filter?: Partial<Query>;
  ignoresDates?: boolean;
}

export interface Watch extends WatchScope {
  origin: string;
  target: Target;
  corrections?: Corrections;
  period: Period;
  /** The last scan that saw the whole site. */
  baselineId: number;
  nextRunAt: number;
  runningId?: number;
  /** A run that saw all that its baseline did is `complete`. One that lacks only what is gone is `acceptable` as a new baseline. */
  lastRun?: {
    at: number;
    scanId: number;
    state: ScanState;
    seen: boolean;
    blindSpot?: BlindSpot;
    acceptable?: boolean;
  };
  /** All changes since the user last looked. */
  news?: News;
  /** Unseen changes from before a sitemap was given up, which no later comparison could tell. */
  olderNews?: News[];
}

export type NewsCounts = Omit<ChangeCounts, 'ambiguous'>;

export const newsCount = (counts: NewsCounts): number => differences(counts) + counts.unknown;

export const allNews = ({ olderNews = [], news }: Watch): News[] => (news ? [...olderNews, news] : olderNews);

export const hasUnseenFailure = ({ lastRun }: Watch): boolean =>
  lastRun !== undefined && lastRun.state !== 'complete' && !lastRun.seen;

/** The scans that a watch needs kept. */
export const scansOf = (watch: Watch): (number | undefined)[] => [
  watch.baselineId,
  watch.runningId,
  watch.lastRun?.scanId,
  ...allNews(watch).flatMap(({ scanId, againstId }) => [scanId, againstId]),
];

/** The part of a query that names a part of a site. Undefined where that is all of it. */
export function watchFilter({
  text,
  folders,
  language,
  version,
  section,
  kind,
  files,
  hosts,
  langs,
  types,
}: Query): WatchScope['filter'] {
  const filter = { text: text.trim(), folders, language, version, section, kind, files, hosts, langs, types };
  return isEmptyQuery({ ...EMPTY_QUERY, ...filter }) ? undefined : filter;
}

/** The groups of a comparison that a watch counts. */
export const watchedGroups = ({ ignoresDates, news }: Watch): ChangeKind[] => [
  'added',
  'removed',
  ...(ignoresDates ? [] : ['changed' as const]),
  ...(news?.counts.unknown ? ['unknown' as const] : []),
];

/** How many more runs may start now. One that takes long no longer holds up the others. */
export const freeRuns = (watches: Watch[]): number =>
  SITES_AT_ONCE -
  watches.filter(
    ({ runningId, nextRunAt, period }) =>
      runningId !== undefined && Date.now() - nextRunAt + PERIODS[period] < LONG_RUN_MS,
  ).length;
