import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWide } from '@/components/common/is-wide';
import { Working } from '@/components/common/working';
import { ActionBar } from '@/components/export/action-bar';
import { WatchLine, WatchMenu } from '@/components/history/watch-line';
import { migrationLayout } from '@/components/migration/migration-layout';
import { PlanForm } from '@/components/migration/plan-form';
import { UndoButton } from '@/components/migration/undo-button';
import type { ScreenProps } from '@/components/panel/screen-props';
import { type Column, type Layout, listLayout } from '@/components/urls/columns';
import { WorkArea } from '@/components/urls/work-area';
import { displayAddress } from '@/lib/address/display';
import { hasFilters, type Snapshot } from '@/lib/app/list/snapshot';
import { type CompareResult, groupCounts } from '@/lib/compare/comparison';
import { type CompareRequest, differences, isSameComparison, shownGroups } from '@/lib/compare/request';
import type { ChangeGroup, RowChange } from '@/lib/model/change';
import { isEqual } from '@/lib/model/equal';
import { t } from '@/lib/platform/i18n';
import { totalOf } from '@/lib/sites/news';
import { AgainstPicker } from './against-picker';
import { changeLabel, mixText, pageChangeText } from './change-words';
import { CheckChanged } from './check-changed';
import { ComparisonHead, GroupChips } from './comparison-head';
import { MatchingOptions, MatchingToggle } from './matching-options';
import { OwnListForm } from './own-list-form';
import { PeriodView } from './period-view';
import { Trend } from './trend';
import { WaitingNews } from './waiting-news';
import './changes.css';

/** What became of a row stands in place of its date, and the values on a line of its own. */
function changesLayout(snapshot: Snapshot, { fresh }: CompareResult, groups: ChangeGroup[]): Layout {
  const layout = listLayout({ ...snapshot, summary: { ...snapshot.summary, sources: {} } }, isWide.value);
  const change: Column = {
    id: 'change',
    title: 'viewChanges',
    text: (row) => (row.change ? changeLabel(row.change) : ''),
  };
  const target = ({ change: { movedFrom } = {} }: { change?: Partial<RowChange> }): string =>
    movedFrom ? t('movedFrom', { url: displayAddress(movedFrom, fresh.scan.origin) }) : '';
  return {
    ...layout,
    originOf: () => fresh.scan.origin,
    columns: [change, ...(isWide.value ? layout.columns : [])],
    note:
      layout.note || groups.some((group) => ['price', 'stock', 'edited', 'moved'].includes(group))
        ? (row) => [target(row), pageChangeText(row.change?.page) || layout.note?.(row)].filter(Boolean).join(' · ')
        : undefined,
  };
}

function emptyText({ shown, snapshot }: ScreenProps, { mode, counts }: CompareResult, request: CompareRequest): string {
  if (mode === 'history' && !snapshot.summary.firstSitemap) return t('changesNoSitemap');
  if (hasFilters(snapshot) && !Object.values(counts).some(Boolean)) return t('emptyFiltered');
  if (mode === 'migration' && shownGroups(request, mode).join() === 'ambiguous')
    return t(hasFilters(snapshot) ? 'groupEmpty' : 'nothingToReview');
  if (request.groups?.length === 1 || request.arrival) return t('groupEmpty');
  if (counts.unknown) return t('nothingKnown');
  if (differences(counts)) return t('onlyDates');
  if (mode === 'history' && totalOf(shown.changes.log.waiting.value)) return t('logOnlyEarlier');
  if (hasFilters(snapshot)) return t('noDifferencesFiltered', { count: counts.matched });
  return `${t('noDifferences', { count: counts.matched })} ${snapshot.counts.blocked ? t('blockedIncluded') : ''}`;
}

/** Has a component of its own, so that each step of progress draws nothing else. */
function Comparing({ shown: { changes } }: ScreenProps): JSX.Element {
  return <Working text={t('comparing')} share={changes.progress.value ?? 0} onStop={() => changes.stop()} />;
}

/** The result on hand is for another matching, and the new one takes a while. */
const isRematching = ({ shown, snapshot }: ScreenProps): boolean =>
  shown.staleness.isStale.value && !isSameComparison(snapshot.compared, shown.changes.request.value);

function Body(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const { changes } = shown;
  const { comparison: result, compared: request } = snapshot;
  if (changes.askingForList.value) return <OwnListForm {...props} />;
  const period = changes.log.period.value;
  if (period) return <PeriodView key={period} {...props} period={period} />;
  if (changes.isStopped.value) {
    return (
      <div class="scrolls stack empty" data-testid="comparison-stopped">
        <p>{t('comparisonStopped')}</p>
        <button type="button" data-testid="resume-comparing" onClick={() => changes.resume()}>
          {t('compare')}
        </button>
      </div>
    );
  }
  if (snapshot.state === 'running')
    return changes.progress.value === undefined ? <Working text={t('changesLater')} /> : <Comparing {...props} />;
  if (shown.staleness.isOtherList.value || isRematching(props)) return <Comparing {...props} />;
  if (!request || !result || result === 'gone') {
    return (
      <div class="scrolls stack empty" data-testid="no-comparison">
        <p>{t(result ? 'otherScanGone' : 'firstScan')}</p>
        <button type="button" data-testid="own-list" onClick={() => shown.changes.askForList()}>
          {t('compareOwnList')}
        </button>
      </div>
    );
  }
  const groups = shownGroups(request, result.mode).filter((group) => groupCounts(result)[group]);
  const layout = result.mode === 'migration' ? migrationLayout(props, result) : changesLayout(snapshot, result, groups);
  const empty = (
    <div class="scrolls empty">
      <p class="muted" data-testid="empty">
        {emptyText(props, result, request)}
      </p>
    </div>
  );
  return (
    <>
      <WorkArea {...props} layout={layout} empty={empty}>
        <GroupChips {...props} request={changes.request.value ?? request} result={result} />
        {result.mode === 'migration' && <UndoButton review={changes.review} />}
      </WorkArea>

      <ActionBar {...props}>
        {groups.length > 1 && result.mode !== 'migration' && (
          <p class="muted small" data-testid="copy-mixes">
            {mixText(result.mode, groups, groupCounts(result))}
          </p>
        )}
      </ActionBar>
    </>
  );
}

export function ChangesView(props: ScreenProps): JSX.Element {
  const { panel, shown, snapshot } = props;
  const { changes } = shown;
  const [showsMatching, setShowsMatching] = useState(false);
  if (changes.isPlanning.value) return <PlanForm {...props} />;
  const request = changes.request.value;
  const isOtherList = shown.staleness.isOtherList.value;
  // The head stays during a swap, so that its button keeps the focus and its options stay open.
  const isSwapping = isOtherList && isEqual(snapshot.compared?.against, request?.against);
  const isHidden =
    changes.askingForList.value || changes.isStopped.value || changes.log.period.value || (isOtherList && !isSwapping);
  const result = isHidden || snapshot.comparison === 'gone' ? undefined : snapshot.comparison;
  const against = request?.against;
  const other = panel.history.scans.value?.find(({ id }) => against?.kind === 'scan' && id === against.scanId);
  const isHistory =
    !changes.askingForList.value &&
    against?.kind !== 'list' &&
    !against?.isMigration &&
    (!other || other.origin === snapshot.summary.scan.origin);
  return (
    <>
      <div class="compare stack">
        <div class="line">
          {result?.mode === 'migration' && (
            <span class="muted side" data-testid="other-side">
              {t(request?.swapped ? 'newSite' : 'oldSite')}
            </span>
          )}
          <AgainstPicker {...props} />
          {isHistory && <WatchMenu {...props} />}
          {request && result && result.mode !== 'history' && (
            <MatchingToggle
              result={result}
              matching={request.matching}
              isOpen={showsMatching}
              onToggle={setShowsMatching}
            />
          )}
        </div>
        {request && result && result.mode !== 'history' && showsMatching && (
          <MatchingOptions
            changes={changes}
            matching={request.matching}
            canSwap={result.mode === 'migration'}
            rules={isSwapping ? [] : result.rules}
            gains={isRematching(props) || isSwapping ? undefined : result.gains}
          />
        )}
        {isHistory && <WatchLine {...props} />}
        {isHistory && <Trend {...props} />}
        {isHistory && <WaitingNews {...props} isCompared={result !== undefined} />}
        {(result?.pages || changes.log.period.value) && !request?.swapped && <CheckChanged {...props} />}
        {request && result && <ComparisonHead {...props} request={request} result={result} isSwapping={isSwapping} />}
      </div>
      <Body {...props} />
    </>
  );
}
