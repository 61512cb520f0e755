import './popup.css';

import type { JSX } from 'preact';
import { AddressForm } from '@/components/common/address-form';
import { CopyButton } from '@/components/common/copy-button';
import { DataLossNotice } from '@/components/status/data-loss-notice';
import { HaltNotice } from '@/components/status/halt-notice';
import { HostNote } from '@/components/status/host-note';
import { Notice } from '@/components/status/notice';
import { RulesNotice } from '@/components/status/rules-notice';
import { StateNotice } from '@/components/status/state-notice';
import { displayHost } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import type { Popup } from '@/lib/app/popup/popup';
import type { PopupScan, PopupView } from '@/lib/app/popup/popup-scan';
import { formatAge, t } from '@/lib/platform/i18n';
import { isAllBlocked } from '@/lib/rows/tally';
import { Parts } from './parts';
import { SourceButtons } from './source-buttons';
import { Verdict } from './verdict';
import { WatchNews } from './watch-news';

function Actions({ shown, view }: { shown: PopupScan; view: PopupView }): JSX.Element {
  const { counts, summary, state } = view;
  const hasMore = state === 'running' || summary.files.skipped > 0;
  const isWhole = summary.isWhole && !shown.link.fault.value;
  const isWaiting = shown.copier.state.value.kind === 'busy' && state === 'running';
  if (isAllBlocked(counts) && !hasMore)
    return (
      <CopyButton
        copier={shown.copier}
        testId="copy-blocked"
        label={t('copyBlocked', { count: counts.blocked })}
        onCopy={() => shown.copy({ show: 'all' })}
      />
    );
  return (
    <CopyButton
      copier={shown.copier}
      label={
        isWaiting
          ? t('copyWaiting')
          : hasMore
            ? t('copyAll')
            : t(isWhole ? 'copyCount' : 'copyPartial', { count: counts.listed })
      }
      disabled={!counts.listed && !hasMore}
      onCopy={() => shown.copy()}
    />
  );
}

export function PopupPage({ popup }: { popup: Popup }): JSX.Element {
  const tab = popup.tab.value;
  const shown = popup.scan.value;
  const view = shown?.view.value;
  const scan = view?.summary.scan;
  const fault = popup.fault.value;
  const state = fault || shown?.link.fault.value ? 'error' : view?.state;
  const unscannable = tab !== undefined && !tab.url && !shown;
  const found = Boolean(view?.summary.hasList);
  const address = scan?.origin ?? tab?.url;
  const likeTerm = shown?.parts.value.find(({ term }) => term)?.term;
  const onScan = (url: URL): void => void popup.scanAddress(url);

  return (
    <main
      class="popup stack"
      data-testid="scan"
      data-id={scan?.id}
      data-state={state}
      data-urls={view?.counts.listed ?? 0}
    >
      <header class="line">
        <h1 class="grow clipped">{address ? displayHost(hostOf(address)) : t('name')}</h1>
        {/* Up here, because everything below moves under the pointer when the verdict arrives. */}
        <button type="button" data-testid="open-panel" onClick={() => popup.showPanel()}>
          {t(unscannable ? 'openPanel' : found || !state || state === 'running' ? 'showUrls' : 'showDetails')}
        </button>
      </header>
      {/* Above the verdict, which grows as it arrives and would move Close from under the pointer. */}
      <DataLossNotice loss={popup.loss} />
      {unscannable ? (
        <p data-testid="unscannable">{t('unscannable')}</p>
      ) : (
        !fault && (
          <Verdict view={view} page={shown?.page.value} state={state ?? 'running'}>
            {likeTerm && (
              <button type="button" class="link" data-testid="like-this-page" onClick={() => popup.showPanel(likeTerm)}>
                {t('pagesLikeThis')}
              </button>
            )}
          </Verdict>
        )
      )}
      {fault && <HaltNotice halt={fault} />}
      {view && <RulesNotice counts={view.counts} />}
      {shown?.uncopied.value && <Notice text={t('notCopied')} />}
      {shown && view && state && <StateNotice summary={view.summary} state={state} link={shown.link} onScan={onScan} />}
      {shown && state === 'none' && scan?.target.kind === 'site' && <SourceButtons popup={popup} shown={shown} />}
      {(unscannable ||
        (tab && !tab.url && state !== 'running' && state !== 'needs-access') ||
        state === 'none' ||
        state === 'closed') && <AddressForm onScan={onScan} focused={unscannable} />}
      {shown && view && found && (
        <>
          <Parts shown={shown} view={view} />
          <HostNote summary={view.summary} counts={view.counts} link={shown.link} />
          <footer class="line">
            <Actions shown={shown} view={view} />
          </footer>
        </>
      )}
      {scan && state !== 'running' && state !== 'needs-access' && scan.startedAt < popup.openedAt && (
        <p class="muted small" data-testid="scan-age">
          {t('scannedAgo', { time: formatAge(popup.openedAt - scan.startedAt) })}{' '}
          <button type="button" class="link" data-testid="rescan" onClick={() => popup.rescan()}>
            {t('rescan')}
          </button>
        </p>
      )}
      <WatchNews count={popup.sitesWithNews.value} />
    </main>
  );
}
