import type { JSX } from 'preact';
import { hostOf } from '@/lib/model/address';
import { hasUnseenFailure, type Watch } from '@/lib/model/watch';
import { t } from '@/lib/platform/i18n';
import { openPanelInTab } from '@/lib/platform/tabs';
import { describeChanges } from '@/lib/platform/watch-alerts';

function itemsOf(watch: Watch): { text: string; scanId: number; againstId?: number }[] {
  const { news, lastRun } = watch;
  return [
    ...(news ? [{ ...news, text: describeChanges(news.counts) }] : []),
    ...(lastRun && hasUnseenFailure(watch) ? [{ scanId: lastRun.scanId, text: t('watchFailed') }] : []),
  ];
}

/** What the badge on other tabs stands for. */
export function WatchNews({ watches }: { watches: Watch[] }): JSX.Element {
  return (
    <>
      {watches.flatMap((watch) =>
        itemsOf(watch).map(({ text, scanId, againstId }) => (
          <p key={scanId} class="notice neutral small">
            <strong>{hostOf(watch.origin)}</strong>{' '}
            <button
              type="button"
              class="link"
              data-testid="watch-news"
              onClick={() => openPanelInTab(scanId, againstId)}
            >
              {text}
            </button>
          </p>
        )),
      )}
    </>
  );
}
