import { useCounts } from '@/components/narrow/use-counts';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Outlined } from '@/lib/query/overview';

/** With `atRest`, not while the scan runs, from which it would take time. */
export function useOutline(props: ScreenProps, atRest = false): Outlined | undefined {
  const { shown, snapshot } = props;
  const waits = atRest && snapshot.state === 'running';
  return useCounts(props, [], async () => (waits ? undefined : shown.list.outline()));
}
