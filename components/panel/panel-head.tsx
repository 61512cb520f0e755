import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { WatchFailure } from '@/components/history/watch-notes';
import { SourceNotes } from '@/components/sources/source-notes';
import { DataLossNotice } from '@/components/status/data-loss-notice';
import { HaltNotice } from '@/components/status/halt-notice';
import { RulesNotice } from '@/components/status/rules-notice';
import { StateNotice } from '@/components/status/state-notice';
import { RECENT_SCAN_MS } from '@/lib/model/limits';
import { type ScanState, siteName } from '@/lib/model/scan';
import { formatTime, t } from '@/lib/platform/i18n';
import { openOptions, openPanelInTab } from '@/lib/platform/tabs';
import type { ScreenProps } from './screen-props';
import { StatusLine } from './status-line';

export function PanelHead({ panel, shown, snapshot, state }: ScreenProps & { state: ScanState }): JSX.Element {
  const { summary, counts } = snapshot;
  const { scan, firstSitemap } = summary;
  const site = panel.history.sites.value.find(({ origin, listed }) => listed && origin === scan.origin);
  const isOld = scan.name !== undefined || (state !== 'running' && Date.now() - scan.updatedAt > RECENT_SCAN_MS);
  return (
    <header class="panel-head stack">
      <div class="line">
        {site && (
          <button
            type="button"
            class="quiet to-sites"
            data-testid="back-to-sites"
            aria-label={t('manySites')}
            title={t('manySites')}
            onClick={() => panel.sites.show(true)}
          >
            <Icon name="left" />
          </button>
        )}
        <h1 class="grow">
          <button
            type="button"
            class="quiet site"
            data-testid="choose-site"
            title={t('chooseSite')}
            onClick={() => panel.choose(true)}
          >
            <span class="clipped">{siteName(scan)}</span>
            <Icon name="down" tone="muted" />
          </button>
        </h1>
        {scan.state === 'running' && shown.link.fault.value?.kind !== 'disk-full' && (
          <button type="button" data-testid="stop" onClick={() => shown.link.send({ kind: 'stop' })}>
            {t('stop')}
          </button>
        )}
        {scan.target.kind !== 'files' && (
          <button
            type="button"
            class="quiet"
            data-testid="rescan"
            aria-label={t('rescan')}
            title={t('rescan')}
            onClick={() => panel.rescan()}
          >
            <Icon name="rescan" />
          </button>
        )}
        <Menu label={<Icon name="more" tone="bold" />} name={t('more')} testId="more" look="quiet" opens="down">
          {!panel.isTab && (
            <MenuItem testId="open-full-tab" onPick={() => openPanelInTab(scan.id)}>
              {t('openFullTab')}
            </MenuItem>
          )}
          {scan.origin && (
            <MenuItem testId="open-sources" onPick={() => shown.showView('sources')}>
              {t('findMore')}
            </MenuItem>
          )}
          {!summary.hasList && (
            <MenuItem testId="view-files" onPick={() => shown.showView('files')}>
              {t('whatWasTried')}
            </MenuItem>
          )}
          <MenuItem
            testId="plan-redirects"
            onPick={() => {
              shown.showView('changes');
              shown.changes.plan(true);
            }}
          >
            {t('planRedirects')}
          </MenuItem>
          <MenuItem testId="open-sites" onPick={() => panel.sites.show(true)}>
            {t('manySites')}
          </MenuItem>
          <MenuItem testId="open-history" onPick={() => panel.choose(true)}>
            {t('storedScans')}
          </MenuItem>
          <MenuItem testId="open-options" onPick={openOptions}>
            {t('options')}
          </MenuItem>
        </Menu>
      </div>
      <StatusLine panel={panel} shown={shown} snapshot={snapshot} state={state} />
      {isOld && (
        <p class="muted small" data-testid="scan-age">
          {scan.name ? `${scan.name} · ` : ''}
          {t('scannedAt', { time: formatTime(scan.startedAt) })}
        </p>
      )}
      {summary.hasList && !firstSitemap && <p class="muted small">{t('titleOtherSources')}</p>}
      {site?.watch && site.journal?.scanId === scan.id && <WatchFailure panel={panel} site={site} />}
      <SourceNotes panel={panel} shown={shown} snapshot={snapshot} />
      {panel.fault.value && <HaltNotice halt={panel.fault.value} />}
      <RulesNotice counts={counts} />
      <DataLossNotice loss={panel.loss} />
      <StateNotice
        summary={summary}
        state={state}
        link={shown.link}
        onScan={(url) => panel.scanAddress(url)}
        hasStatusLine={summary.hasList}
      />
    </header>
  );
}
