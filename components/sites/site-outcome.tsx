import type { JSX } from 'preact';
import { entryText } from '@/components/changes/log-words';
import { Icon } from '@/components/common/icon';
import { useAnswer } from '@/components/common/use-answer';
import { WatchFailure } from '@/components/history/watch-notes';
import type { Panel } from '@/lib/app/panel/panel';
import { t } from '@/lib/platform/i18n';
import { describeNews } from '@/lib/platform/watch-alerts';
import type { LogEntry, NewsCounts } from '@/lib/sites/log';
import { totalOf } from '@/lib/sites/news';
import { isBusy, type SiteRow } from '@/lib/sites/table';
import { gapToName, siteLook, siteVerdict } from './site-columns';

interface Props {
  panel: Panel;
  row: SiteRow;
}

function Verdict({ panel, row }: Props): JSX.Element {
  const { kind, url } = (!isBusy(row) && row.figures?.cause) || {};
  return (
    <p data-testid="site-verdict">
      <Icon {...siteLook(row)} /> {siteVerdict(row)}
      {url && kind === 'moved' && (
        <>
          {' · '}
          <button type="button" class="link" data-testid="use-new-address" onClick={() => panel.sites.move(row, url)}>
            {t('siteUseNew')}
          </button>
        </>
      )}
    </p>
  );
}

/** A warning in words stands for one of those that are counted. */
const newsText = (news: NewsCounts, warning: LogEntry | undefined): string =>
  warning && news.warning
    ? [entryText(warning), describeNews({ ...news, warning: news.warning - 1 })].filter(Boolean).join(' · ')
    : describeNews(news);

/** What happened in the period, and whatever stands in the way of knowing it. */
export function SiteOutcome({ panel, row }: Props): JSX.Element {
  const { news, gap } = row;
  const scanId = panel.sites.scanOf(row);
  const warning = useAnswer(() => panel.sites.warningOf(row), [news?.warning, row.tallies.length]);
  const isFine = siteLook(row).tone === 'good';
  const namesGap = gapToName(row) !== undefined && !isBusy(row);
  const showNews = async (): Promise<void> => {
    await panel.open(scanId ?? 0);
    panel.scan.value?.showNews(panel.sites.period.value);
  };
  return (
    <>
      {news && totalOf(news) > 0 ? (
        <p>
          <button
            type="button"
            class={`link ${news.warning ? 'bad' : ''}`}
            data-testid="site-news"
            disabled={scanId === undefined}
            onClick={showNews}
          >
            {newsText(news, warning)}
          </button>
        </p>
      ) : (
        news && isFine && !gap && <p class="muted">{t('siteQuiet')}</p>
      )}
      {(!news || !isFine) && !namesGap && <Verdict panel={panel} row={row} />}
      {namesGap && <WatchFailure panel={panel} site={row} />}
    </>
  );
}
