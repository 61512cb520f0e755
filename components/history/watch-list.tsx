import type { JSX } from 'preact';
import { displayHost } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import type { Panel } from '@/lib/app/panel/panel';
import { formatTime, t } from '@/lib/platform/i18n';
import { describeChanges } from '@/lib/platform/watch-alerts';
import { allNews, hasUnseenFailure, type Watch } from '@/lib/sites/watch';
import { NotifySwitch } from './notify-switch';
import { WatchFailure, watchText } from './watch-notes';

function WatchItem({ panel, watch }: { panel: Panel; watch: Watch }): JSX.Element {
  const { origin, lastRun, runningId } = watch;
  return (
    <li class="watch stack" data-testid="watch" data-origin={origin} data-last={lastRun?.state}>
      <strong class="clipped">{displayHost(hostOf(origin))}</strong>
      <p class="muted small">
        {runningId !== undefined
          ? t('watchRunning')
          : lastRun
            ? t('lastRun', { time: formatTime(lastRun.at) })
            : t('neverRun')}{' '}
        {watchText(watch)}
      </p>
      {allNews(watch).map(({ scanId, againstId, counts }) => (
        <p key={scanId}>
          <button type="button" class="link" data-testid="watch-news" onClick={() => panel.open(scanId, againstId)}>
            {describeChanges(counts)}
          </button>
        </p>
      ))}
      <WatchFailure panel={panel} watch={watch} />
      <div class="line">
        <button
          type="button"
          class="chip"
          data-testid="run-watch"
          disabled={runningId !== undefined}
          onClick={() => panel.history.runWatch(origin)}
        >
          {t('checkNow')}
        </button>
        <button type="button" class="chip" data-testid="unwatch" onClick={() => panel.history.unwatch(origin)}>
          {t('unwatch')}
        </button>
      </div>
    </li>
  );
}

export function WatchList({ panel }: { panel: Panel }): JSX.Element | null {
  const hasWord = (watch: Watch): number => Number(allNews(watch).length > 0 || hasUnseenFailure(watch));
  const watches = panel.history.watches.value.toSorted((a, b) => hasWord(b) - hasWord(a));
  if (!watches.length) return null;
  return (
    <section class="history stack">
      <h2>{t('watches')}</h2>
      <ul>
        {watches.map((watch) => (
          <WatchItem key={watch.origin} panel={panel} watch={watch} />
        ))}
      </ul>
      <NotifySwitch />
    </section>
  );
}
