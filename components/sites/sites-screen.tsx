import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { PERIOD_LABELS } from '@/components/changes/log-words';
import { Checkbox } from '@/components/common/checkbox';
import { Icon } from '@/components/common/icon';
import { Menu, MenuItem } from '@/components/common/menu';
import { NotifySwitch } from '@/components/history/notify-switch';
import { HaltNotice } from '@/components/status/halt-notice';
import type { Panel } from '@/lib/app/panel/panel';
import type { SitesTable } from '@/lib/app/panel/sites-table';
import { t } from '@/lib/platform/i18n';
import { openSitesInTab } from '@/lib/platform/tabs';
import { hasUnseenGap, PERIODS, type Period } from '@/lib/sites/news';
import { isBusy } from '@/lib/sites/table';
import { DigestMenu } from './digest-menu';
import { SitesForm, SitesProblemNotice } from './sites-form';
import { SitesGrid } from './sites-grid';
import './sites.css';

function Progress({ sites }: { sites: SitesTable }): JSX.Element | null {
  const count = sites.rows.value.length;
  const busy = sites.rows.value.filter(isBusy).length;
  const stopped = sites.stopped.value;
  const done = count - busy - stopped.length;
  if (done === count) return null;
  return (
    <>
      <p class="line small" data-testid="sites-progress" data-state={busy ? 'running' : 'stopped'}>
        <span class="grow muted">{t('sitesProgress', { done, count })}</span>
        <button
          type="button"
          class="chip"
          data-testid={busy ? 'sites-stop' : 'sites-continue'}
          onClick={() => (busy ? sites.command({ kind: 'stop' }) : sites.scan(stopped))}
        >
          {t(busy ? 'stop' : 'continue')}
        </button>
      </p>
      {busy > 0 && <progress value={done} max={count} aria-label={t('fileReading')} />}
    </>
  );
}

function Toolbar({ sites }: { sites: SitesTable }): JSX.Element {
  return (
    <div class="line wrap">
      <select
        data-testid="sites-period"
        aria-label={t('sitesPeriod')}
        value={sites.period.value}
        onChange={({ currentTarget }) => {
          sites.period.value = currentTarget.value as Period;
        }}
      >
        {PERIODS.map((period) => (
          <option key={period} value={period}>
            {t(PERIOD_LABELS[period])}
          </option>
        ))}
      </select>
      <button type="button" data-testid="sites-edit" onClick={() => sites.showForm(true)}>
        {t('sitesAdd')}
      </button>
      {sites.unwatched.value.length > 0 && (
        <button
          type="button"
          data-testid="watch-sites"
          title={t('watchAllHelp')}
          onClick={() => sites.watch(sites.unwatched.value, 'weekly')}
        >
          {t('watchAll')}
        </button>
      )}
    </div>
  );
}

function MoreMenu({ panel: { sites, isTab } }: { panel: Panel }): JSX.Element {
  return (
    <Menu label={<Icon name="more" tone="bold" />} name={t('more')} testId="sites-more" look="quiet" opens="down">
      {!isTab && (
        <MenuItem testId="sites-in-tab" onPick={openSitesInTab}>
          {t('openFullTab')}
        </MenuItem>
      )}
      {sites.rows.value.some(({ figures }) => figures?.list) && (
        <MenuItem testId="export-site-urls" onPick={() => sites.saveUrls()}>
          {t('saveAllUrls')}
        </MenuItem>
      )}
      <Checkbox
        testId="sites-details"
        checked={sites.showsDetails.value}
        onChange={(checked) => {
          sites.showsDetails.value = checked;
        }}
      >
        {t('sitesDetails')}
      </Checkbox>
      <NotifySwitch />
    </Menu>
  );
}

export function SitesScreen({ panel }: { panel: Panel }): JSX.Element {
  const { sites } = panel;
  const rows = sites.rows.value;
  const hasRows = rows.length > 0;
  const hasForm = sites.listed.value !== undefined && (!hasRows || sites.adding.value);
  const fault = sites.fault.value ?? panel.fault.value;
  // Unlike a count of news, a row says all there is to a gap.
  const gaps = rows.filter((row) => hasUnseenGap(row) && !isBusy(row)).map(({ origin }) => origin);
  useEffect(() => {
    if (gaps.length && !document.hidden) void sites.command({ kind: 'saw-gap', origins: gaps });
  }, [gaps.join()]);
  return (
    <main class="panel" data-testid="sites">
      <header class="sites-head stack">
        <div class="line">
          <h1 class="grow">{t('manySites')}</h1>
          <button type="button" data-testid="back" onClick={() => panel.choose(!panel.scan.value)}>
            {t('back')}
          </button>
          {hasRows && <MoreMenu panel={panel} />}
        </div>
        {fault && <HaltNotice halt={fault} onContinue={() => sites.command({ kind: 'scan', origins: [] })} />}
        {hasForm ? <SitesForm sites={sites} /> : hasRows && <Toolbar sites={sites} />}
        {!hasForm && <SitesProblemNotice sites={sites} />}
        <Progress sites={sites} />
      </header>
      {hasRows && (
        <>
          <div class="scrolls flush">
            <SitesGrid panel={panel} />
          </div>
          <div class="action-bar sites-bar">
            <div class="actions line wrap">
              <DigestMenu sites={rows} period={sites.period.value} />
              <button type="button" data-testid="sites-rescan" onClick={() => sites.scan(rows)}>
                {t('sitesRescan')}
              </button>
              <button type="button" class="last" data-testid="export-sites" onClick={() => sites.saveTable()}>
                {t('saveSites')}
              </button>
            </div>
          </div>
        </>
      )}
    </main>
  );
}
