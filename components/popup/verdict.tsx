import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { EMPTY_TITLES, STATE_LOOKS } from '@/components/status/describe';
import { emptyReason } from '@/components/status/empty-reason';
import { PageLine } from '@/components/status/page-line';
import type { PopupView } from '@/lib/app/popup/popup-scan';
import { shortAddress } from '@/lib/model/address';
import { rulesText, type ScanState } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';

function Found({ view, state, hasMore }: { view: PopupView; state: ScanState; hasMore: boolean }): JSX.Element {
  const { scan, firstSitemap = '', otherSitemaps, files, robots } = view.summary;
  const { listed, blocked, unchecked } = view.counts;
  const where = shortAddress(firstSitemap, scan.origin);
  return (
    <>
      {firstSitemap && (
        <p class="clipped muted" title={firstSitemap}>
          <a href={firstSitemap} target="_blank" rel="noreferrer">
            {where}
          </a>{' '}
          {otherSitemaps > 0 && t('andMore', { count: otherSitemaps })}
        </p>
      )}
      <p class="count">
        {t('urlCount', { count: listed })}{' '}
        <span class="muted">
          {files.read === files.total
            ? t('inFiles', { count: files.total })
            : t(hasMore ? 'inFilesSoFar' : 'inSomeFiles', { read: files.read, count: files.total })}
        </span>
      </p>
      {state === 'complete' && !listed && <p>{emptyReason(view.counts, files.skipped)}</p>}
      {blocked > 0 && listed > 0 && <p class="muted">{t('moreBlocked', { count: blocked })}</p>}
      {unchecked > 0 && !view.counts.tooManyRules && rulesText(robots) !== undefined && (
        <p class="muted" data-testid="elsewhere">
          {t('elsewhere', { count: unchecked })}
        </p>
      )}
      <PageLine page={view.page} summary={view.summary} />
    </>
  );
}

export function Verdict({
  view,
  state,
  hasMore,
}: {
  view: PopupView | undefined;
  state: ScanState;
  hasMore: boolean;
}): JSX.Element {
  const found = view?.summary.hasList === true;
  return (
    <section class="verdict stack">
      <h2 class="line" aria-live="polite">
        <Icon {...STATE_LOOKS[found && state !== 'running' && state !== 'partial' ? 'complete' : state]} />
        {t(found ? (view.summary.firstSitemap ? 'titleFound' : 'titleOtherSources') : EMPTY_TITLES[state])}
      </h2>
      {view && found && <Found view={view} state={state} hasMore={hasMore} />}
    </section>
  );
}
