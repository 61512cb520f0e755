import type { JSX } from 'preact';
import { ChangesView } from '@/components/changes/changes-view';
import { Working } from '@/components/common/working';
import { FilesView } from '@/components/files/files-view';
import { FindingsView } from '@/components/findings/findings-view';
import { useFindings } from '@/components/findings/use-findings';
import { OverviewView } from '@/components/overview/overview-view';
import { OwnColumnsView } from '@/components/own-columns/own-columns-view';
import { OtherSources } from '@/components/sources/other-sources';
import { UrlsView } from '@/components/urls/urls-view';
import { countOfSeverity } from '@/lib/findings/finding';
import { formatNumber, t } from '@/lib/platform/i18n';
import { PanelHead } from './panel-head';
import type { ScreenProps } from './screen-props';
import { Tabs } from './tabs';

export function ScanScreen(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const view = shown.view.value;
  const tab = view === 'sources' || view === 'files' || view === 'columns' ? undefined : view;
  const { isOtherList, isStale } = shown.staleness;
  const findings = useFindings(props);
  const state = shown.link.fault.value ? 'error' : snapshot.state;
  const marks = (['error', 'warning'] as const).map((severity) => {
    const count = countOfSeverity(findings ?? [], severity);
    return (
      count > 0 && (
        <span
          key={severity}
          class={`pill ${severity}`}
          role="img"
          aria-label={t(`count_${severity}`, { count })}
          title={t(`count_${severity}`, { count })}
        >
          {formatNumber(count)}
        </span>
      )
    );
  });
  const tabs = [
    { id: 'urls', label: t('viewUrls') },
    { id: 'overview', label: t('viewOverview') },
    { id: 'findings', label: t('viewFindings'), marks },
    { id: 'changes', label: t('viewChanges') },
  ] as const;
  return (
    <main
      class={`panel ${snapshot.summary.hasList ? 'has-list' : ''}`}
      data-testid="scan"
      data-id={shown.link.scanId}
      data-state={state}
      data-urls={snapshot.shown}
    >
      <PanelHead {...props} state={state} />
      <Tabs tabs={tabs} current={tab} onPick={(id) => shown.showView(id)} />
      <div
        class={`view ${isStale.value ? 'stale' : ''}`}
        id="view"
        role="tabpanel"
        aria-labelledby={tab && `view-${tab}`}
        aria-label={
          tab ? undefined : t(view === 'files' ? 'viewFiles' : view === 'columns' ? 'ownColumns' : 'findMore')
        }
      >
        {view === 'overview' && (isOtherList.value ? <Working text={t('counting')} /> : <OverviewView {...props} />)}
        {view === 'urls' && (isOtherList.value ? <Working text={t('counting')} /> : <UrlsView {...props} />)}
        {view === 'sources' && (
          <div class="scrolls stack">
            <p>
              <button type="button" onClick={() => shown.showView('urls')}>
                {t('back')}
              </button>
            </p>
            <OtherSources {...props} />
          </div>
        )}
        {view === 'columns' && <OwnColumnsView {...props} />}
        {view === 'files' && <FilesView {...props} />}
        {view === 'findings' && <FindingsView {...props} findings={findings} />}
        {view === 'changes' && <ChangesView {...props} />}
      </div>
    </main>
  );
}
