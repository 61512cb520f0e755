import type { JSX } from 'preact';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { ARRIVALS } from '@/lib/model/arrival';
import { formatNumber } from '@/lib/platform/i18n';
import { arrivalText } from './arrival-words';

/** How many of the checked old addresses reach their planned page, and how. */
export function Arrivals({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const counts = useAnswer(() => shown.list.arrivals(), [snapshot.viewKey]);
  if (!counts?.size) return null;
  return (
    <p class="small" data-testid="arrivals">
      {ARRIVALS.filter((arrival) => counts.has(arrival))
        .map((arrival) => `${arrivalText(arrival)}: ${formatNumber(counts.get(arrival) ?? 0)}`)
        .join(' · ')}
    </p>
  );
}
