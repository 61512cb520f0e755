import type { JSX } from 'preact';
import { displayHost } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import { t } from '@/lib/platform/i18n';
import { openPanelInTab } from '@/lib/platform/tabs';
import { describeChanges } from '@/lib/platform/watch-alerts';
import { allNews, hasUnseenFailure, type Watch } from '@/lib/sites/watch';

const MOST_SITES = 3;

function itemsOf(watch: Watch): { text: string; scanId: number; againstId?: number }[] {
  const { lastRun } = watch;
  return [
    ...allNews(watch).map((news) => ({ ...news, text: describeChanges(news.counts) })),
    ...(lastRun && hasUnseenFailure(watch) ? [{ scanId: lastRun.scanId, text: t('watchFailed') }] : []),
  ];
}

/** What the badge on other tabs stands for. */
export function WatchNews({ watches }: { watches: Watch[] }): JSX.Element {
  const telling = watches.filter((watch) => itemsOf(watch).length);
  return (
    <>
      {' '}
      {telling.slice(0, MOST_SITES).flatMap((watch) =>
        itemsOf(watch).map(({ text, scanId, againstId }) => (
          <p key={scanId} class="notice neutral small">
            <strong>{displayHost(hostOf(watch.origin))}</strong>{' '}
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
      {telling.length > MOST_SITES && (
        <p class="small">
          <button type="button" class="link" data-testid="more-watch-news" onClick={() => openPanelInTab(0)}>
            {t('moreNews', { count: telling.length - MOST_SITES })}
          </button>
        </p>
      )}
    </>
  );
}
