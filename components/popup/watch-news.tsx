import type { JSX } from 'preact';
import { useAnswer } from '@/components/common/use-answer';
import { hostOf } from '@/lib/model/address';
import { hasUnseenFailure } from '@/lib/model/watch';
import { t } from '@/lib/platform/i18n';
import { openPanelInTab } from '@/lib/platform/tabs';
import { describeChanges } from '@/lib/platform/watch-alerts';
import { Store } from '@/lib/store/store';

/** What the badge on other tabs stands for. */
export function WatchNews(): JSX.Element {
  const watches = useAnswer(() => new Store().watches(), []) ?? [];
  return (
    <>
      {watches
        .filter((watch) => watch.news || hasUnseenFailure(watch))
        .map(({ origin, news, lastRun }) => (
          <p key={origin} class="notice neutral small">
            <strong>{hostOf(origin)}</strong>{' '}
            <button
              type="button"
              class="link"
              data-testid="watch-news"
              onClick={() => openPanelInTab(news?.scanId ?? lastRun?.scanId ?? 0, news?.againstId)}
            >
              {news ? describeChanges(news.counts) : t('watchFailed')}
            </button>
          </p>
        ))}
    </>
  );
}
