import type { JSX } from 'preact';
import { Chip } from '@/components/common/chip';
import { Icon } from '@/components/common/icon';
import { ActionBar } from '@/components/export/action-bar';
import { PricesOverview } from '@/components/facts/prices';
import { hasOffers } from '@/components/facts/use-offers';
import { FilterChips } from '@/components/narrow/filter-chips';
import { axisLabel } from '@/components/narrow/filter-words';
import { useCounts } from '@/components/narrow/use-counts';
import type { ScreenProps } from '@/components/panel/screen-props';
import { EmptyList } from '@/components/urls/empty-list';
import { hasFilters } from '@/lib/app/list/snapshot';
import { WITHOUT_FOLDER } from '@/lib/model/query';
import { formatNumber, formatStamp, t } from '@/lib/platform/i18n';
import type { Mark } from '@/lib/query/axes';
import type { DateQuality } from '@/lib/query/dates';
import type { Outlined } from '@/lib/query/overview';
import { Crawlers } from './crawlers';
import { DateChart } from './date-chart';
import { Parts } from './parts';
import { useOutline } from './use-outline';
import './overview.css';

function Choices({
  shown,
  axis,
  outline,
}: Pick<ScreenProps, 'shown'> & { axis: 'language' | 'version'; outline: Outlined }): JSX.Element | null {
  const marks = outline[axis];
  const chosen = shown.query.value[axis];
  if (marks.length < 2 && !chosen) return null;
  const isMain = ({ value }: Mark): number => Number(value === WITHOUT_FOLDER[axis]);
  return (
    <section class="stack">
      <h2>{t(`axes_${axis}`)}</h2>
      <div class="line wrap">
        {marks
          .toSorted((a, b) => isMain(b) - isMain(a))
          .map(({ value, count }) => (
            <button
              key={value}
              type="button"
              class={`chip ${value === chosen ? 'on' : ''}`}
              data-testid={axis}
              data-value={value}
              data-count={count}
              aria-pressed={value === chosen}
              title={value === WITHOUT_FOLDER[axis] ? t('withoutFolder') : value}
              onClick={() => shown.setQuery({ [axis]: value === chosen ? '' : value })}
            >
              {axisLabel(axis, value, outline.names)} <span class="muted">{formatNumber(count)}</span>
            </button>
          ))}
      </div>
    </section>
  );
}

/** What makes the chart say less than it seems to. */
export const dateCaveats = ({ dated, undated, future, identical }: DateQuality): string =>
  [
    !dated && t('noDates'),
    identical && t('datesAlike', { date: formatStamp(identical) }),
    dated && undated && t('undatedCount', { count: undated }),
    future && t('futureCount', { count: future }),
  ]
    .filter(Boolean)
    .join(' ');

function LastChanged(props: ScreenProps): JSX.Element {
  const quality = useCounts(props, [], () => props.shown.list.dateQuality());
  return (
    <section class="stack">
      <h2>{t('columnDate')}</h2>
      {quality && quality.dated > quality.future && !quality.identical && <DateChart {...props} />}
      {quality && dateCaveats(quality) && (
        <p class="muted small" data-testid="date-caveats">
          {dateCaveats(quality)}
        </p>
      )}
    </section>
  );
}

export function OverviewView(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const outline = useOutline(props);
  if (!snapshot.summary.hasList || (!snapshot.counts.listed && !snapshot.counts.blocked))
    return <EmptyList {...props} />;
  return (
    <>
      <div class="overview scrolls" data-testid={outline && 'overview'}>
        {outline ? (
          <>
            <div class="stack roomy">
              <Choices shown={shown} axis="language" outline={outline} />
              <Choices shown={shown} axis="version" outline={outline} />
              <Parts {...props} outline={outline} />
            </div>
            <div class="stack roomy">
              {hasOffers(snapshot) && <PricesOverview {...props} />}
              {snapshot.shown > 0 ? (
                <LastChanged {...props} />
              ) : (
                hasFilters(snapshot) && <p class="muted">{t('emptyFiltered')}</p>
              )}
              <Crawlers {...props} />
            </div>
          </>
        ) : (
          <p class="line muted">
            <Icon name="busy" /> {t('counting')}
          </p>
        )}
      </div>
      <ActionBar {...props} hasCheck={false}>
        <div class="settings line wrap small">
          {shown.query.value.text && (
            <Chip label={shown.query.value.text} onRemove={() => shown.setQuery({ text: '' })} />
          )}
          {shown.query.value.days !== undefined && (
            <Chip
              label={t('lastDays', { field: ` ${shown.query.value.days} ` })}
              onRemove={() => shown.setQuery({ days: undefined })}
            />
          )}
          {shown.query.value.show === 'blocked' && (
            <Chip label={t('verdict_blocked')} onRemove={() => shown.setQuery({ show: 'listed' })} />
          )}
          <FilterChips {...props} axes={[]} />
        </div>
      </ActionBar>
    </>
  );
}
