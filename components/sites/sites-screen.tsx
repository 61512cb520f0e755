import type { JSX } from 'preact';
import { HaltNotice } from '@/components/status/halt-notice';
import type { Panel } from '@/lib/app/panel/panel';
import type { SitesTable } from '@/lib/app/panel/sites-table';
import { formatTime, t } from '@/lib/platform/i18n';
import { openSitesInTab } from '@/lib/platform/tabs';
import type { SiteTable } from '@/lib/sites/site-table';
import { SitesForm } from './sites-form';
import { SitesGrid } from './sites-grid';
import './sites.css';

function Progress({ sites, table }: { sites: SitesTable; table: SiteTable }): JSX.Element {
  const count = table.rows.length;
  const done = table.rows.filter(({ digest }) => digest && digest.state !== 'paused').length;
  const isRunning = table.state === 'running';
  return (
    <>
      <p class="line small" data-testid="sites-progress" data-state={table.state}>
        <span class="grow muted">
          {table.state === 'done'
            ? t('sitesDone', { count, time: formatTime(table.startedAt) })
            : t('sitesProgress', { done, count })}
        </span>
        {table.state !== 'done' && (
          <button
            type="button"
            class="chip"
            data-testid={isRunning ? 'sites-stop' : 'sites-continue'}
            onClick={() => sites.command(isRunning ? 'stop' : 'continue')}
          >
            {t(isRunning ? 'stop' : 'continue')}
          </button>
        )}
        {!isRunning && (
          <button type="button" class="chip" data-testid="sites-edit" onClick={() => sites.edit()}>
            {t('sitesEdit')}
          </button>
        )}
      </p>
      {isRunning && <progress value={done} max={count} aria-label={t('fileReading')} />}
    </>
  );
}

export function SitesScreen({ panel }: { panel: Panel }): JSX.Element {
  const { sites } = panel;
  const table = sites.editing.value ? null : sites.table.value;
  const fault = sites.fault.value ?? panel.fault.value;
  const hasLists = table?.rows.some(({ digest }) => digest?.list);
  return (
    <main class="panel" data-testid="sites">
      <header class="sites-head stack">
        <div class="line">
          <h1 class="grow">{t('manySites')}</h1>
          {!panel.isTab && table && (
            <button type="button" class="link small" data-testid="sites-in-tab" onClick={openSitesInTab}>
              {t('openFullTab')}
            </button>
          )}
          <button type="button" data-testid="back" onClick={() => panel.choose(!panel.scan.value)}>
            {t('back')}
          </button>
        </div>
        {fault && <HaltNotice halt={fault} onContinue={() => sites.command('continue')} />}
        {table && <Progress sites={sites} table={table} />}
        {table === null && <SitesForm sites={sites} />}
      </header>
      {table && (
        <>
          <div class="scrolls flush">
            <SitesGrid panel={panel} />
          </div>
          <div class="action-bar">
            <div class="actions line wrap">
              <button type="button" class="primary grow" data-testid="export-sites" onClick={() => sites.saveTable()}>
                {t('saveSites')}
              </button>
              <button
                type="button"
                data-testid="export-site-urls"
                disabled={!hasLists}
                onClick={() => sites.saveUrls()}
              >
                {t('saveAllUrls')}
              </button>
              <button
                type="button"
                data-testid="watch-sites"
                title={t('watchAllHelp')}
                disabled={!sites.unwatched.length}
                onClick={() => sites.watchAll()}
              >
                {t(hasLists && !sites.unwatched.length ? 'watchingAll' : 'watchAll')}
              </button>
            </div>
          </div>
        </>
      )}
    </main>
  );
}
