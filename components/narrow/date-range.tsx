import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatDayRange, t } from '@/lib/platform/i18n';
import { useCounts } from './use-counts';

const LEAST_BAR_PERCENT = 4;

export function DateRange(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const query = shown.query.value;
  const bars = useCounts(props, ['days', 'datedOnly'], () => shown.list.histogram());
  const most = Math.max(1, ...(bars ?? []).map(({ count }) => count));
  const [first, last] = [bars?.[0]?.from, bars?.at(-1)?.to];
  return (
    <>
      <div class="line">
        {(['from', 'to'] as const).map((end) => (
          <input
            key={end}
            type="date"
            data-testid={`date-${end}`}
            aria-label={t(end === 'from' ? 'dateFrom' : 'dateTo')}
            value={query[end]}
            onChange={({ currentTarget }) => shown.setQuery({ [end]: currentTarget.value })}
          />
        ))}
      </div>
      {bars && first && last ? (
        <>
          <div class="histogram">
            {bars.map(({ from, to, count }) => {
              const label = `${formatDayRange(from, to)}: ${t('urlCount', { count })}`;
              // A bar at the edge may reach past the range that its count was taken in.
              const range = {
                from: [from, query.from].sort()[1],
                to: [to, query.to || to].sort()[0],
              };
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
            <span>{formatDayRange(first, first)}</span>
            <span>{formatDayRange(last, last)}</span>
          </p>
        </>
      ) : (
        <p class="muted small">{t(bars ? 'noDates' : 'counting')}</p>
      )}
    </>
  );
}
