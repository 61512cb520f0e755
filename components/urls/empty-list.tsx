import type { JSX } from 'preact';
import { AddressForm } from '@/components/common/address-form';
import { FileTree } from '@/components/files/file-tree';
import { useCounts } from '@/components/narrow/use-counts';
import type { ScreenProps } from '@/components/panel/screen-props';
import { OtherSources } from '@/components/sources/other-sources';
import { emptyReason } from '@/components/status/empty-reason';
import { hasFilters } from '@/lib/app/list/snapshot';
import { EMPTY_QUERY } from '@/lib/model/query';
import { STATES } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';
import { asTitleSearch } from '@/lib/query/text-filter';

/** Offered where the filter's words are in no address, but in some pages' names. */
function InNames(props: ScreenProps): JSX.Element | null {
  const { shown, snapshot } = props;
  const text = snapshot.has.titles ? asTitleSearch(snapshot.query.text) : undefined;
  const count = useCounts(props, [], async () => (text ? shown.list.countWith(text) : 0));
  if (!text || !count) return null;
  return (
    <>
      <p data-testid="in-names">{t('onlyInNames', { count })}</p>
      <button type="button" class="primary" data-testid="search-names" onClick={() => shown.setQuery({ text })}>
        {t('searchNames')}
      </button>
    </>
  );
}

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
      {isFiltered && <InNames {...props} />}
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
