import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { missedLinksText } from '@/components/sources/source-words';
import { emptyTitle, lookOf } from '@/components/status/describe';
import { emptyReason } from '@/components/status/empty-reason';
import { PageLine } from '@/components/status/page-line';
import { shortAddress } from '@/lib/address/display';
import { webUrl } from '@/lib/address/url';
import type { PopupView } from '@/lib/app/popup/popup-scan';
import { SECOND } from '@/lib/model/limits';
import type { ScanState } from '@/lib/model/scan';
import { formatDuration, t } from '@/lib/platform/i18n';
import type { PageStatus } from '@/lib/rows/page-search';
import { isAllBlocked } from '@/lib/rows/tally';

const LONG_SCAN_MS = 5 * SECOND;

function Found({
  view,
  state,
  page,
  children,
}: {
  view: PopupView;
  state: ScanState;
  page: PageStatus | undefined;
  children: ComponentChildren;
}): JSX.Element {
  const { scan, files } = view.summary;
  const { counts, msLeft } = view;
  const { listed, blocked } = counts;
  const isRunning = state === 'running';
  const missed = !isRunning && missedLinksText(view.summary);
  return (
    <>
      {isAllBlocked(counts) ? (
        <p class="count blocked">{t('allBlocked', { count: blocked })}</p>
      ) : (
        <p class="count">
          {t('urlCount', { count: listed })}{' '}
          <span class="muted">
            {files.read === files.total && !isRunning
              ? t('inFiles', { count: files.total })
              : t(isRunning ? 'inFilesSoFar' : 'inSomeFiles', { read: files.read, count: files.total })}
          </span>
        </p>
      )}
      {isRunning && files.total > 2 && (
        <progress value={files.total - files.pending} max={files.total} aria-label={t('fileReading')} />
      )}
      {isRunning && msLeft > LONG_SCAN_MS && (
        <p class="muted" data-testid="time-left">
          {t('timeLeft', { time: formatDuration(msLeft) })}
        </p>
      )}
      {state === 'complete' && !listed && !blocked && <p>{emptyReason(counts, files.skipped)}</p>}
      {files.skipped > 0 && (
        <p class="warn" data-testid="day-limit">
          {t('skippedByLimit', { count: files.skipped, days: scan.days ?? 0 })}
        </p>
      )}
      {missed && (
        <p class="warn" data-testid="source-notes">
          {missed}
        </p>
      )}
      {blocked > 0 && listed > 0 && <p class="muted">{t('moreBlocked', { count: blocked })}</p>}
      {!(isRunning && page?.kind === 'unknown') && (
        <PageLine page={page} summary={view.summary}>
          {children}
        </PageLine>
      )}
    </>
  );
}

export function Verdict({
  view,
  state,
  page,
  children,
}: {
  view: PopupView | undefined;
  state: ScanState;
  page: PageStatus | undefined;
  children: ComponentChildren;
}): JSX.Element {
  const { hasList, firstSitemap, otherSitemaps = 0, scan } = view?.summary ?? {};
  return (
    <section class="verdict stack">
      <div class="line">
        <h2 class="line" aria-live="polite">
          <Icon {...lookOf(state, view)} />
          {hasList ? t(firstSitemap ? 'titleFound' : 'titleOtherSources') : emptyTitle(state, view?.summary)}
        </h2>
        {firstSitemap && (
          <p class="clipped muted grow" title={firstSitemap}>
            <a href={webUrl(firstSitemap)?.href} target="_blank" rel="noreferrer">
              {shortAddress(firstSitemap, scan?.origin ?? '')}
            </a>{' '}
            {otherSitemaps > 0 && t('andMore', { count: otherSitemaps })}
          </p>
        )}
      </div>
      {view && hasList && (
        <Found view={view} state={state} page={page}>
          {children}
        </Found>
      )}
    </section>
  );
}
