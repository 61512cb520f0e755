import { useLatestAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Query } from '@/lib/model/query';

/** Asks the worker for counts whenever they may differ. `own` are the filters that they leave out. */
export function useLatestCounts<T>(
  { shown, snapshot }: ScreenProps,
  own: (keyof Query)[],
  ask: () => Promise<T>,
): { answer: T | undefined; isStale: boolean } {
  const filtersOf = (query: Query): object =>
    Object.fromEntries(Object.entries(query).filter(([name]) => name !== 'sort' && !own.includes(name as keyof Query)));
  const filters = filtersOf(snapshot.query);
  // A pass over all rows for each new chunk would hold up a running scan, so that waits until the rows have doubled.
  const rows =
    snapshot.state === 'running' ? Math.floor(Math.log2(snapshot.counts.entries + 1)) : `edition ${snapshot.edition}`;
  return useLatestAnswer(ask, [rows, JSON.stringify(filters), snapshot.comparison && snapshot.viewKey], {
    asked: [filters, snapshot.compared],
    wanted: [filtersOf(shown.query.value), snapshot.compared && shown.changes.request.value],
  });
}

/** As `useLatestCounts`, but undefined in place of stale counts. */
export function useCounts<T>(props: ScreenProps, own: (keyof Query)[], ask: () => Promise<T>): T | undefined {
  const { answer, isStale } = useLatestCounts(props, own, ask);
  return isStale ? undefined : answer;
}
