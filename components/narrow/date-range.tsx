import type { JSX } from 'preact';
import { DateChart } from '@/components/overview/date-chart';
import type { ScreenProps } from '@/components/panel/screen-props';
import { t } from '@/lib/platform/i18n';

export function DateRange(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const query = shown.query.value;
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
      <DateChart {...props} />
    </>
  );
}
