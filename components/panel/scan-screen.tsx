import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FilesView } from '@/components/files/files-view';
import { UrlsView } from '@/components/urls/urls-view';
import type { Panel } from '@/lib/app/panel';
import type { PanelScan } from '@/lib/app/panel-scan';
import type { Snapshot } from '@/lib/list/list-service';
import { t } from '@/lib/platform/i18n';
import { PanelHead } from './panel-head';
import { Tabs } from './tabs';

export interface ScreenProps {
  panel: Panel;
  shown: PanelScan;
  snapshot: Snapshot;
}

export function ScanScreen(props: ScreenProps): JSX.Element {
  const { shown, snapshot } = props;
  const [view, setView] = useState<'urls' | 'files'>('urls');
  const state = shown.link.fault.value ? 'error' : snapshot.state;
  const tabs = [
    { id: 'urls', label: t('viewUrls') },
    { id: 'files', label: t('viewFiles') },
  ] as const;
  return (
    <main class="panel" data-testid="scan" data-id={shown.link.scanId} data-state={state} data-urls={snapshot.shown}>
      <PanelHead {...props} state={state} />
      <Tabs tabs={tabs} current={view} onPick={(id) => setView(id)} />
      <div class="view" id="view" role="tabpanel" aria-labelledby={`view-${view}`}>
        {view === 'urls' ? <UrlsView {...props} onShowFiles={() => setView('files')} /> : <FilesView {...props} />}
      </div>
    </main>
  );
}
