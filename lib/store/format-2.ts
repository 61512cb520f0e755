// Format 2 kept watches and the table of sites apart. Format 3 has one record for a site: see lib/sites/site.ts.

import { originOf } from '@/lib/address/url';
import type { Corrections, Target } from '@/lib/model/scan';

interface OldNews {
  scanId: number;
  againstId: number;
}

export interface OldWatch {
  origin: string;
  target: Target;
  corrections?: Corrections;
  period: string;
  filter?: object;
  ignoresDates?: boolean;
  baselineId: number;
  nextRunAt: number;
  runningId?: number;
  news?: OldNews;
  olderNews?: OldNews[];
}

export interface OldTable {
  state: string;
  rows: { target: Target; scanId?: number; digest?: { change?: { added: number; removed: number } } }[];
}

const KINDS = ['warning', 'cheaper', 'dearer', 'sold-out', 'in-stock', 'added', 'removed', 'moved', 'edited'];

const baselineAt = (scanId: number): object => ({ scanId, stamp: '', page: 1, isBaseline: true });

export function trackedSites(watches: OldWatch[], table: OldTable | undefined): object[] {
  const sites = new Map<string, object>();
  const add = (origin: string, fields: object): unknown =>
    sites.set(origin, { origin, listed: true, tallies: [], trend: [], seenAt: 0, ...sites.get(origin), ...fields });
  for (const { target, scanId, digest } of table?.rows ?? []) {
    const hasNews = Boolean(digest?.change?.added || digest?.change?.removed);
    add(originOf(target.url), {
      target,
      ...(digest && { figures: { ...digest, scanId } }),
      ...(scanId === undefined
        ? table?.state === 'running' && { queued: 'click' }
        : digest && { journal: baselineAt(scanId) }),
      ...(hasNews && { backlog: [{ scanId }] }),
    });
  }
  for (const { origin, target, corrections, period, filter, ignoresDates, nextRunAt, ...state } of watches) {
    const { baselineId, runningId, news, olderNews = [] } = state;
    add(origin, {
      target,
      corrections,
      watch: { interval: period, filter, kinds: ignoresDates ? KINDS : [...KINDS, 'redated'], pages: 0, nextRunAt },
      journal: baselineAt(baselineId),
      backlog: [...olderNews, ...(news ? [news] : [])].map(({ scanId, againstId }) => ({ scanId, againstId })),
      ...(runningId !== undefined && { run: { scanId: runningId, cause: 'alarm', startedAt: 0 } }),
    });
  }
  return [...sites.values()];
}
