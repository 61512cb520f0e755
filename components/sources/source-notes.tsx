import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatDuration, t } from '@/lib/platform/i18n';
import { missedLinksText } from './source-words';

/** How the sources beyond the sitemap are getting on, and what ended them. */
export function SourceNotes({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const { sources, scan, archiveHasMore } = snapshot.summary;
  const run = snapshot.check?.run;
  const links = run?.kind === 'links' && sources.crawl?.pending ? Math.max(0, run.total - run.done - 1) : 0;
  const pending = Object.values(sources).reduce((sum, source) => sum + source.pending, links);
  if (pending && scan.state === 'running') {
    return (
      <p class="muted small" data-testid="time-left">
        {t('pagesLeft', { count: pending, time: formatDuration(pending * snapshot.pageGapMs) })}
      </p>
    );
  }
  const offSite = (snapshot.summary.hasList && sources.feed?.offSite) || 0;
  const lacksArchive = scan.leftArchive && !sources.archive;
  const missed = missedLinksText(snapshot.summary);
  if (pending || !(missed || archiveHasMore || offSite || lacksArchive)) return null;
  return (
    <p class="muted small" data-testid="source-notes">
      {missed} {offSite > 0 && `${t('offSite', { count: offSite })} `}
      {lacksArchive && (
        <>
          {t('archiveNotRepeated')}{' '}
          <button type="button" class="link" data-testid="repeat-archive" onClick={() => shown.showView('sources')}>
            {t('askAgain')}
          </button>
        </>
      )}
      {archiveHasMore && (
        <button
          type="button"
          class="link"
          data-testid="archive-more"
          onClick={() => shown.link.send({ kind: 'explore', wanted: { source: 'archive-more' } })}
        >
          {t('archiveMore')}
        </button>
      )}
    </p>
  );
}
