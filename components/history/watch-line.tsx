import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatTime, t } from '@/lib/platform/i18n';
import { NotifySwitch } from './notify-switch';

/** Starts or ends the watch of the open scan's site. */
export function WatchLine({ panel: { history }, snapshot: { summary } }: ScreenProps): JSX.Element | null {
  const { origin } = summary.scan;
  const watch = history.watches.value.find((each) => each.origin === origin);
  if (!origin || (!watch && !summary.firstSitemap)) return null;
  return (
    <p class="line wrap muted small" data-testid="watch-line">
      {watch ? (
        <>
          {t(watch.period === 'daily' ? 'watchedDaily' : 'watchedWeekly', { time: formatTime(watch.nextRunAt) })}
          <button type="button" class="link" data-testid="unwatch" onClick={() => history.unwatch(origin)}>
            {t('unwatch')}
          </button>
        </>
      ) : (
        (['daily', 'weekly'] as const).map((period) => (
          <button
            key={period}
            type="button"
            class="quiet"
            data-testid={`watch-${period}`}
            title={t('watchHelp')}
            onClick={() => history.watch(summary, period)}
          >
            <Icon name="clock" />
            {t(period === 'daily' ? 'checkDaily' : 'checkWeekly')}
          </button>
        ))
      )}
      {watch && <NotifySwitch />}
    </p>
  );
}
