import type { JSX } from 'preact';
import { filterText } from '@/components/narrow/filter-chips';
import { fileName } from '@/components/narrow/filter-words';
import { EMPTY_TITLES } from '@/components/status/describe';
import type { Panel } from '@/lib/app/panel/panel';
import { formatTime, t } from '@/lib/platform/i18n';
import type { Watch } from '@/lib/sites/watch';

/** When a watch runs, and what it counts. */
export const watchText = ({ origin, period, nextRunAt, filter, ignoresDates }: Watch): string =>
  [
    t(period === 'daily' ? 'watchedDaily' : 'watchedWeekly', { time: formatTime(nextRunAt) }),
    filter && t('watchOnly', { filter: filterText(filter, origin) }),
    ignoresDates && t('watchNoDates'),
  ]
    .filter(Boolean)
    .join(' ');

/** Why the last run was not compared, and the click that accepts it. */
export function WatchFailure({
  panel,
  watch: { origin, lastRun },
}: {
  panel: Panel;
  watch: Watch;
}): JSX.Element | null {
  if (!lastRun || lastRun.state === 'complete') return null;
  const { blindSpot: spot, state, scanId, acceptable } = lastRun;
  return (
    <p class="small breaks">
      <span class="bad">
        {state === 'partial' && spot && 'url' in spot
          ? t('watchLacks', { file: fileName(spot.url, origin) })
          : t('watchFailed')}
      </span>{' '}
      <button
        type="button"
        class="link"
        data-testid="watch-failure"
        onClick={() => panel.open(scanId).then(() => state === 'partial' && panel.scan.value?.showView('files'))}
      >
        {t(state === 'partial' ? 'showDetails' : EMPTY_TITLES[state])}
      </button>
      {acceptable && (
        <>
          {' · '}
          <button type="button" class="link" data-testid="accept-run" onClick={() => panel.history.acceptRun(origin)}>
            {t('acceptRun')}
          </button>
        </>
      )}
    </p>
  );
}
