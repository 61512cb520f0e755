import type { JSX } from 'preact';
import { AddressForm } from '@/components/common/address-form';
import { FileTree } from '@/components/files/file-tree';
import type { ScreenProps } from '@/components/panel/screen-props';
import { OtherSources } from '@/components/sources/other-sources';
import { emptyReason } from '@/components/status/empty-reason';
import { hasFilters } from '@/lib/app/list/snapshot';
import { EMPTY_QUERY } from '@/lib/model/query';
import { STATES } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';

/** An empty list always says why. */
export function EmptyList(props: ScreenProps): JSX.Element {
  const { panel, shown, snapshot } = props;
  const { state, counts, summary } = snapshot;
  if (!summary.hasList) {
    return (
      <div class="scrolls stack roomy">
        {state !== 'running' && state !== 'needs-access' && <AddressForm onScan={(url) => panel.scanAddress(url)} />}
        {STATES[state].reachable && summary.scan.target.kind === 'site' && <OtherSources {...props} />}
        <FileTree {...props} />
      </div>
    );
  }
  const isFiltered = counts.entries > 0 && hasFilters(snapshot);
  const isFinal = state === 'complete' || counts.entries > 0;
  return (
    <div class="scrolls stack empty" data-testid="empty">
      <p class="muted">
        {isFiltered ? t('emptyFiltered') : isFinal ? emptyReason(counts, summary.files.skipped) : t('emptySoFar')}
      </p>
      {isFiltered && (
        <button type="button" onClick={() => shown.setQuery(EMPTY_QUERY)}>
          {t('clearFilters')}
        </button>
      )}
      {!isFiltered && counts.blocked > 0 && (
        <button type="button" data-testid="show-them" onClick={() => shown.setQuery({ show: 'blocked' })}>
          {t('showThemAnyway')}
        </button>
      )}
      {!isFiltered && !counts.blocked && state === 'complete' && summary.scan.origin && <OtherSources {...props} />}
    </div>
  );
}
