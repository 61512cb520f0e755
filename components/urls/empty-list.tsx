import type { JSX } from 'preact';
import { AddressForm } from '@/components/common/address-form';
import { FileTree } from '@/components/files/file-tree';
import type { ScreenProps } from '@/components/panel/scan-screen';
import { emptyReason } from '@/components/status/empty-reason';
import { t } from '@/lib/platform/i18n';
import { EMPTY_QUERY } from '@/lib/query/query';

/** An empty list always says why. */
export function EmptyList(props: ScreenProps): JSX.Element {
  const { panel, shown, snapshot } = props;
  const { state, counts, summary } = snapshot;
  if (!summary.firstSitemap) {
    return (
      <div class="scrolls stack roomy">
        {state !== 'running' && state !== 'needs-access' && <AddressForm onScan={(url) => panel.scanAddress(url)} />}
        <FileTree {...props} />
      </div>
    );
  }
  const isFiltered = counts.listed > 0 || shown.query.value.show !== 'listed';
  const isFinal = state === 'complete' || counts.entries > 0;
  return (
    <div class="scrolls stack empty" data-testid="empty">
      <p class="muted">
        {isFiltered ? t('emptyFiltered') : isFinal ? emptyReason(counts, summary.files.skipped) : t('emptySoFar')}
      </p>
      {isFiltered && (
        <button type="button" onClick={() => shown.setQuery({ ...EMPTY_QUERY, days: undefined })}>
          {t('clearFilters')}
        </button>
      )}
    </div>
  );
}
