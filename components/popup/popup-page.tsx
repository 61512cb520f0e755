import type { JSX } from 'preact';
import { AddressForm } from '@/components/common/address-form';
import { CopyButton } from '@/components/common/copy-button';
import { DataLossNotice } from '@/components/status/data-loss-notice';
import { HaltNotice } from '@/components/status/halt-notice';
import { RulesNotice } from '@/components/status/rules-notice';
import { StateNotice } from '@/components/status/state-notice';
import type { Popup } from '@/lib/app/popup/popup';
import { hostOf } from '@/lib/model/address';
import { isHeldByPopup } from '@/lib/model/scan';
import { formatAge, t } from '@/lib/platform/i18n';
import { Verdict } from './verdict';
import { WatchNews } from './watch-news';
import './popup.css';

export function PopupPage({ popup }: { popup: Popup }): JSX.Element {
  const tab = popup.tab.value;
  const shown = popup.scan.value;
  const view = shown?.view.value;
  const scan = view?.summary.scan;
  const fault = popup.fault.value;
  const state = fault || shown?.link.fault.value ? 'error' : scan?.state;
  const listed = view?.counts.listed ?? 0;
  const unscannable = tab !== undefined && !tab.url && !shown;
  // Copy reads on from these by itself, so they need no notice.
  const heldBack = scan !== undefined && isHeldByPopup(scan);
  const hasMore = heldBack || state === 'running' || Boolean(view?.summary.files.skipped);
  const isWhole = view?.summary.isWhole === true && !shown?.link.fault.value;
  const found = Boolean(view?.summary.hasList);
  const address = scan?.origin ?? tab?.url;

  return (
    <main class="popup stack" data-testid="scan" data-id={scan?.id} data-state={state} data-urls={listed}>
      <header class="line">
        <img src="/icons/48.png" width={20} height={20} alt="" />
        <h1 class="grow clipped">{address ? hostOf(address) : t('name')}</h1>
        {/* Up here, because everything below moves under the pointer when the verdict arrives. */}
        <button type="button" data-testid="open-panel" onClick={() => popup.showPanel()}>
          {t(unscannable ? 'openPanel' : found || !state || state === 'running' ? 'showUrls' : 'showDetails')}
        </button>
      </header>
      {unscannable ? (
        <p data-testid="unscannable">{t('unscannable')}</p>
      ) : (
        !fault && <Verdict view={view} state={state ?? 'running'} hasMore={hasMore} />
      )}
      {fault && <HaltNotice halt={fault} />}
      {view && <RulesNotice counts={view.counts} />}
      <DataLossNotice loss={popup.loss} />
      {shown && view && state && !heldBack && <StateNotice summary={view.summary} state={state} link={shown.link} />}
      {(unscannable || state === 'none' || state === 'closed') && (
        <AddressForm onScan={(url) => popup.scanAddress(url)} />
      )}
      {shown && found && (
        <footer class="line">
          <CopyButton
            copier={shown.copier}
            label={hasMore ? t('copyAll') : t(isWhole ? 'copyCount' : 'copyPartial', { count: listed })}
            partial={!isWhole}
            disabled={!listed && !hasMore}
            onCopy={() => shown.copy()}
          />
        </footer>
      )}
      {scan && state !== 'running' && state !== 'needs-access' && scan.startedAt < popup.openedAt && (
        <p class="muted small" data-testid="scan-age">
          {t('scannedAgo', { time: formatAge(popup.openedAt - scan.startedAt) })}{' '}
          <button type="button" class="link" data-testid="rescan" onClick={() => popup.rescan()}>
            {t('rescan')}
          </button>
        </p>
      )}
      <WatchNews watches={popup.watches.value} />
    </main>
  );
}
