import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '@/components/common/icon';
import { isWide } from '@/components/common/is-wide';
import { MenuItem } from '@/components/common/menu';
import { TakeAway } from '@/components/export/take-away';
import { WatchLine } from '@/components/history/watch-line';
import type { ScreenProps } from '@/components/panel/screen-props';
import { type Layout, listLayout } from '@/components/urls/columns';
import { WorkArea } from '@/components/urls/work-area';
import type { ShownRow } from '@/lib/app/list/shown-row';
import type { Snapshot } from '@/lib/app/list/snapshot';
import type { CompareResult } from '@/lib/compare/comparison';
import { shortAddress } from '@/lib/model/address';
import { differences } from '@/lib/model/change';
import { parseDate } from '@/lib/model/date';
import { isEmptyQuery } from '@/lib/model/query';
import { formatStamp, t } from '@/lib/platform/i18n';
import { AgainstPicker } from './against-picker';
import { changeLabel } from './change-words';
import { ComparisonHead } from './comparison-head';
import { OwnListForm } from './own-list-form';
import './changes.css';

function changesLayout(snapshot: Snapshot, { mode, fresh }: CompareResult): Layout {
  const note = ({
    cells: { change = '', previous_lastmod: was = '', new_url: to, only_in: onlyIn },
  }: ShownRow): string => {
    if (to) return `→ ${shortAddress(to, fresh.scan.origin)}`;
    if (change === 'unknown' && mode === 'history') return t(onlyIn === 'old' ? 'unknownOnlyOld' : 'unknownOnlyNew');
    return change === 'changed' ? t('wasDated', { date: formatStamp(parseDate(was)) }) : changeLabel(mode, change);
  };
  const layout = listLayout(snapshot, isWide.value);
  return { ...layout, note: (row) => [note(row), snapshot.check && layout.note?.(row)].filter(Boolean).join(' · ') };
}

function Body(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const result = snapshot.comparison;
  if (shown.changes.askingForList.value) return <OwnListForm {...props} />;
  if (snapshot.state === 'running' || (shown.changes.request.value && result === undefined)) {
    return (
      <div class="scrolls">
        <p class="line muted">
          <Icon name="busy" />
          {t(snapshot.state === 'running' ? 'changesLater' : 'comparing')}
        </p>
      </div>
    );
  }
  if (!result || result === 'gone') {
    return (
      <div class="scrolls stack empty" data-testid="no-comparison">
        <p>{t(result ? 'otherScanGone' : 'firstScan')}</p>
        <button type="button" data-testid="own-list" onClick={() => shown.changes.askForList()}>
          {t('compareOwnList')}
        </button>
      </div>
    );
  }
  const isSame = result.counts.matched > 0 && !differences(result.counts) && !result.counts.unknown;
  const empty = (
    <div class="scrolls empty">
      <p class="muted" data-testid="empty">
        {isSame && shown.changes.request.value?.group !== 'matched'
          ? `${t('noDifferences', { count: result.counts.matched })} ${snapshot.counts.blocked ? t('blockedIncluded') : ''}`
          : t(isEmptyQuery(snapshot.query) ? 'groupEmpty' : 'emptyFiltered')}
      </p>
    </div>
  );
  return (
    <>
      <WorkArea {...props} layout={changesLayout(snapshot, result)} empty={empty} />

      <TakeAway
        {...props}
        checkScope={shown.changes.request.value?.group === 'all' && result.mode === 'migration' ? 'old' : 'view'}
        files={
          result.mode === 'migration' && (
            <MenuItem testId="export-redirects" onPick={() => shown.exporter.saveRedirects()}>
              {t('saveRedirects')}
            </MenuItem>
          )
        }
      />
    </>
  );
}

export function ChangesView(props: ScreenProps): JSX.Element {
  const { panel, shown, snapshot } = props;
  const { changes } = shown;
  const request = changes.request.value;
  const result = changes.askingForList.value || snapshot.comparison === 'gone' ? undefined : snapshot.comparison;
  const isNews = panel.history.watches.value.some(({ news }) => news?.scanId === shown.link.scanId);
  useEffect(() => void (isNews && panel.history.seen(shown.link.scanId, true)), [isNews]);
  return (
    <>
      <div class="compare stack">
        <AgainstPicker {...props} />
        {request && result && <ComparisonHead {...props} request={request} result={result} />}
        {(result?.mode ?? 'history') === 'history' && !changes.askingForList.value && <WatchLine {...props} />}
      </div>
      <Body {...props} />
    </>
  );
}
