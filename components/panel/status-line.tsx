import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { useAnswer } from '@/components/common/use-answer';
import { emptyTitle, lookOf } from '@/components/status/describe';
import { PageLine } from '@/components/status/page-line';
import type { ScanState } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';
import { isAllBlocked } from '@/lib/rows/tally';
import type { ScreenProps } from './screen-props';

// Looking for the open page in a longer list would take time from the scan.
const MOST_SEARCHED_MEANWHILE = 20_000;

/** The scan in one line. Its count of files opens them. */
export function StatusLine({ shown, snapshot, state }: ScreenProps & { state: ScanState }): JSX.Element {
  const { summary, counts, query } = snapshot;
  const { scan, files } = summary;
  const open = useAnswer(() => shown.pageInTab(), [shown.pageUrl]);
  const waits = state === 'running' && counts.entries > MOST_SEARCHED_MEANWHILE;
  const page = useAnswer(
    async () => (waits ? undefined : open && shown.list.pageStatus(open)),
    [open, snapshot.edition, state],
    { asked: open?.url },
  );
  const isAllRead = files.read === files.total && state !== 'running';
  const hasFailed = files.failed > 0 && state === 'partial';
  const urls = isAllBlocked(counts)
    ? t('allBlocked', { count: counts.blocked })
    : t('urlCount', { count: counts.listed });
  const filesText = isAllRead
    ? t('fileCount', { count: files.total })
    : hasFailed
      ? t('filesFailed', { failed: files.failed, count: files.total })
      : t('filesRead', { read: files.read, count: files.total });
  return (
    <p class="status line" data-testid="status" aria-live={state === 'running' ? 'off' : 'polite'}>
      <Icon {...lookOf(state, snapshot)} />
      {summary.hasList ? (
        <span class="muted">
          {query.agent ? t('forAgent', { text: urls, agent: query.agent }) : urls}
          {isAllRead && counts.listed ? ` ${t('inWord')} ` : ' · '}
          <button type="button" class="link plain" data-testid="view-files" onClick={() => shown.showView('files')}>
            {filesText}
          </button>
          {hasFailed && scan.target.kind !== 'files' && (
            <>
              {' · '}
              <button
                type="button"
                class="link plain"
                data-testid="retry"
                onClick={() => shown.link.send({ kind: 'retry', cookies: false })}
              >
                {t('retry')}
              </button>
            </>
          )}
          <PageLine page={page} summary={summary} brief />
        </span>
      ) : (
        <strong>{emptyTitle(state, summary)}</strong>
      )}
    </p>
  );
}
