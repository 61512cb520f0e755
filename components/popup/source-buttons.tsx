import type { JSX } from 'preact';
import { outcomeText, SOURCE_NAMES } from '@/components/sources/source-words';
import { displayHost } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import type { Popup } from '@/lib/app/popup/popup';
import type { PopupScan } from '@/lib/app/popup/popup-scan';
import { t } from '@/lib/platform/i18n';

const OFFERS = [
  ['feed', 'try-feeds'],
  ['crawl', 'try-links'],
  ['archive', 'try-archive'],
] as const;

/** The other ways to find URLs, each with its defaults. */
export function SourceButtons({ popup, shown }: { popup: Popup; shown: PopupScan }): JSX.Element {
  const endpoint = popup.archiveEndpoint.value;
  const { sources = {}, scan } = shown.view.value?.summary ?? {};
  const help = {
    feed: t('feedsHelp'),
    crawl: t('crawlHelp', { url: displayHost(hostOf(scan?.origin ?? '')) }),
    archive: t('archiveHelp', { site: hostOf(scan?.origin ?? ''), archive: hostOf(endpoint) }),
  };
  return (
    <section class="stack">
      <h2>{t('otherSources')}</h2>
      <div class="line wrap">
        {OFFERS.map(([source, testId]) => (
          <button
            key={source}
            type="button"
            class="chip"
            data-testid={testId}
            title={help[source]}
            onClick={() => shown.explore(source, endpoint)}
          >
            {t(SOURCE_NAMES[source])}
          </button>
        ))}
      </div>
      {OFFERS.map(
        ([source]) =>
          sources[source] && (
            <p key={source} class="muted small" role="status">
              {t(SOURCE_NAMES[source])}: {outcomeText(sources[source])}
            </p>
          ),
      )}
    </section>
  );
}
