import type { JSX } from 'preact';
import { useCounts } from '@/components/narrow/use-counts';
import type { ScreenProps } from '@/components/panel/screen-props';
import { DAY } from '@/lib/model/limits';
import { formatDayRange, formatNumber, formatTick, t } from '@/lib/platform/i18n';
import type { Bar } from '@/lib/query/dates';

const LEAST_BAR_PERCENT = 3;

/** A bar sets the range of dates. */
export function DateChart(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const query = shown.query.value;
  const bars = useCounts(props, ['days', 'datedOnly'], () => shown.list.histogram());
  if (!bars?.length) return <p class="muted small">{t(bars ? 'noDates' : 'counting')}</p>;
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <div class="chart">
      <p class="scale number">
        <span>{formatNumber(most)}</span>
        <span>0</span>
      </p>
      <div class="histogram">
        {bars.map(({ from, to, count }) => {
          const label = `${formatDayRange(from, to)}: ${t('urlCount', { count })}`;
          // A bar at the edge may reach past the range that its count was taken in.
          const range = { from: [from, query.from].sort()[1], to: [to, query.to || to].sort()[0] };
          return (
            <button
              key={from}
              type="button"
              data-testid="bar"
              data-count={count}
              aria-label={label}
              title={label}
              disabled={!count}
              onClick={() => shown.setQuery({ ...range, days: undefined })}
            >
              <span style={{ height: `${count && Math.max(LEAST_BAR_PERCENT, (100 * count) / most)}%` }} />
            </button>
          );
        })}
      </div>
      <p class="ends line number">
        {ticksOf(bars).map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </p>
    </div>
  );
}

/** Under the first, the middle and the last bar. */
export function ticksOf(bars: Bar[]): string[] {
  const isFine = bars.every(({ from, to }) => Date.parse(to) - Date.parse(from) < 7 * DAY);
  const marked = [bars[0], bars.length > 4 ? bars[bars.length >> 1] : undefined, bars.at(-1)];
  return [...new Set(marked.flatMap((bar) => (bar ? formatTick(bar.from, isFine) : [])))];
}
