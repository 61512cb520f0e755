import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { hasFilters } from '@/lib/app/list/snapshot';
import { t } from '@/lib/platform/i18n';
import { describeNews } from '@/lib/platform/watch-alerts';
import { startOf, totalOf } from '@/lib/sites/news';
import { comparisonShowsNews } from '@/lib/sites/period';
import { useOnScreen } from './use-on-screen';

/** Marks the news as seen where the comparison on screen shows all of it, and otherwise points to it. */
export function WaitingNews({
  shown,
  snapshot,
  isCompared,
}: ScreenProps & { isCompared: boolean }): JSX.Element | null {
  const { log, request } = shown.changes;
  const [site, period, waiting] = [log.site.value, log.period.value, log.waiting.value];
  const { against, groups } = request.value ?? {};
  const willShow =
    site !== undefined &&
    (period
      ? period === 'unseen' || site.tallies.every(({ at }) => at <= site.seenAt || at > startOf(period, site))
      : against?.kind === 'scan' &&
        !groups &&
        !hasFilters(snapshot) &&
        comparisonShowsNews(site, snapshot.summary.scan.id, against.scanId));
  const isShown = willShow && isCompared && snapshot.state !== 'running' && !shown.staleness.isStale.value;
  const newest = Math.max(0, ...log.tallies.value.map(({ at }) => at));
  useOnScreen(() => isShown && log.markSeen(0, newest), [isShown, newest]);
  if (willShow || !totalOf(waiting)) return null;
  return (
    <p class="small" data-testid="waiting-news">
      {t('logWaiting', { news: describeNews(waiting) })}{' '}
      <button type="button" class="link" data-testid="show-news" onClick={() => shown.changes.showPeriod('unseen')}>
        {t('logShow')}
      </button>
    </p>
  );
}
