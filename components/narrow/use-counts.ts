import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Query } from '@/lib/model/query';

/** Asks the worker for counts whenever they may differ. `own` are the filters that they leave out. */
export function useCounts<T>({ snapshot }: ScreenProps, own: (keyof Query)[], ask: () => Promise<T>): T | undefined {
  const filters = Object.entries(snapshot.query).filter(
    ([name]) => name !== 'sort' && !own.includes(name as keyof Query),
  );
  // A pass over all rows for each new chunk would hold up a running scan, so that waits until the rows have doubled.
  const rows =
    snapshot.state === 'running' ? Math.floor(Math.log2(snapshot.counts.entries + 1)) : `edition ${snapshot.edition}`;
  return useAnswer(ask, [rows, JSON.stringify(filters), snapshot.comparison && snapshot.viewKey]);
}
