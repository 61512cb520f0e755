import type { JSX } from 'preact';
import { useOnScreen } from '@/components/changes/use-on-screen';
import { filterText } from '@/components/narrow/filter-chips';
import { gapText, siteProblem } from '@/components/sites/site-columns';
import type { Panel } from '@/lib/app/panel/panel';
import { formatTime, t } from '@/lib/platform/i18n';
import { hasUnseenGap } from '@/lib/sites/news';
import type { TrackedSite } from '@/lib/sites/site';
import type { Watch } from '@/lib/sites/watch';

/** When a watch runs, and what it reads. */
export const watchText = ({ interval, nextRunAt, filter, pages }: Watch, origin: string): string =>
  [
    t(interval === 'daily' ? 'watchedDaily' : 'watchedWeekly', { time: formatTime(nextRunAt) }),
    filter && t('watchOnly', { filter: filterText(filter, origin) }),
    pages > 0 && t('watchReadsPages', { count: pages }),
  ]
    .filter(Boolean)
    .join(' ');

/** What the site's newest scan lacks, and the click that accepts it. */
export function WatchFailure({ panel, site }: { panel: Panel; site: TrackedSite }): JSX.Element | null {
  const { origin, gap, journal } = site;
  const isUnseen = hasUnseenGap(site);
  useOnScreen(() => isUnseen && panel.history.command({ kind: 'saw-gap', origins: [origin] }), [isUnseen, origin]);
  if (!gap || !journal) return null;
  return (
    <p class="small breaks" data-testid="gap">
      <span class="bad">{site.figures?.cause?.kind === 'moved' ? siteProblem(site) : gapText(gap, origin)}</span>{' '}
      <button
        type="button"
        class="link"
        data-testid="watch-failure"
        onClick={() => panel.open(journal.scanId).then(() => panel.scan.value?.showView('files'))}
      >
        {t('showDetails')}
      </button>
      {gap.acceptable && (
        <>
          {' · '}
          <button
            type="button"
            class="link"
            data-testid="accept-run"
            onClick={() => panel.history.command({ kind: 'accept', origins: [origin] })}
          >
            {t('acceptRun')}
          </button>
        </>
      )}
    </p>
  );
}
