import type { CompareResult } from '@/lib/compare/comparison';
import type { CompareRequest } from '@/lib/compare/request';
import { isEmptyQuery, type Query } from '@/lib/model/query';
import type { ScanState } from '@/lib/model/scan';
import type { Summary } from '@/lib/model/summary';
import type { CheckSummary } from '@/lib/pages/checked-pages';
import type { DateQuality } from '@/lib/query/dates';
import type { AxisNames } from '@/lib/query/overview';
import type { FilterProblem } from '@/lib/query/text-filter';
import type { Counts } from '@/lib/rows/tally';

/** What the panel wants to see. */
export interface Request {
  query: Query;
  /** The filter text has run away before, and must not be run again. */
  stopped: boolean;
  /** The query is a remembered one, and may hold choices that this scan lacks. */
  remembered?: boolean;

  /** Shows a group of changes instead of the list. */
  comparison?: CompareRequest;
}

/** What the panel draws, but for the rows. */
export interface Snapshot {
  summary: Summary;
  /** The scan's state, or `running` until the counts here are final. */
  state: ScanState;
  caughtUp: boolean;

  counts: Counts;
  /** The query that the numbers here are for. */
  query: Query;
  /** How many rows the view has, and under a day limit how many of them have no date. */
  shown: number;
  undated: number;
  future: number;
  /** The remembered choices that `query` has lost, once that is decided. */
  dropped: string[] | undefined;
  /** Only under a filter by language or version. */
  names: AxisNames | undefined;
  has: { titles: boolean; alternates: boolean };
  /** Of the whole list; only under a date filter. */
  dates: DateQuality | undefined;
  problem: FilterProblem | undefined;
  /** The group of robots.txt that the verdicts follow. */
  group: string;
  contentSignals: string[];
  /** Once the scan is at rest; `gone` where the other side was deleted. */
  comparison: CompareResult | 'gone' | undefined;
  /** The request that `comparison` answers. */
  compared: CompareRequest | undefined;
  check: CheckSummary | undefined;
  /** The time between two requests for pages of this site. */
  pageGapMs: number;
  /** Change whenever the scan's rows, or the view's, may have. */
  edition: number;
  viewKey: string;
  selectMs: number;
}

/** The list lacks files that failed, are not read yet, or were unticked or skipped; or a comparison may lack changes. */
export const isPartial = ({ state, summary, comparison }: Snapshot): boolean =>
  typeof comparison === 'object'
    ? Boolean(comparison.old.blindSpot ?? comparison.fresh.blindSpot)
    : state === 'running' || !summary.isWhole;

/** Some rows are left out by the user's choice. */
export const hasFilters = ({ query }: Pick<Snapshot, 'query'>): boolean =>
  !isEmptyQuery({ ...query, sort: 'sitemap', agent: '' });

export const migrationOf = ({ comparison }: Pick<Snapshot, 'comparison'>): CompareResult | undefined =>
  comparison !== 'gone' && comparison?.mode === 'migration' ? comparison : undefined;
