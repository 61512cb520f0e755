import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ConfirmButton } from '@/components/common/confirm-button';
import { Icon } from '@/components/common/icon';
import { StorageMeter } from '@/components/common/storage-meter';
import { useAnswer } from '@/components/common/use-answer';
import { STATE_LOOKS } from '@/components/status/describe';
import type { Panel } from '@/lib/app/panel/panel';
import { type Scan, siteName } from '@/lib/model/scan';
import { formatBytes, formatTime, t } from '@/lib/platform/i18n';
import './history.css';

function ScanItem({ panel, scan, bytes }: { panel: Panel; scan: Scan; bytes: number }): JSX.Element {
  const { history } = panel;
  const { id, name, pinned = false, listed, state, startedAt } = scan;
  const [editing, setEditing] = useState(false);
  const isBaseline = history.sites.value.some(
    ({ watch, journal }) => watch && (journal?.isBaseline ? journal : journal?.against)?.scanId === id,
  );
  const opener = useRef<HTMLButtonElement>(null);
  // The name is stored as it is typed, so Enter only has to put the field away.
  const finishOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    setEditing(false);
    opener.current?.focus();
  };
  const facts = [
    name && formatTime(startedAt),
    listed !== undefined && t('urlCount', { count: listed }),
    state !== 'complete' && t(`state_${state === 'needs-access' ? 'waiting' : state}`),
    formatBytes(bytes),
    isBaseline && t('baseline'),
  ];
  return (
    <li class="stack" data-testid="stored-scan" data-id={id}>
      <div class="line">
        <button type="button" class="entry quiet grow" data-testid="open-scan" onClick={() => panel.open(id)}>
          <span class="line clipped">{name ?? formatTime(startedAt)}</span>
          <span class={`small ${state === 'complete' ? 'muted' : STATE_LOOKS[state].tone}`}>
            {facts.filter(Boolean).join(' · ')}
          </span>
        </button>
        <button
          type="button"
          class="quiet"
          data-testid="pin"
          aria-pressed={pinned}
          aria-label={t('pin')}
          title={t('pin')}
          onClick={() => history.change(id, { kind: 'label', pinned: !pinned })}
        >
          <Icon name="pin" tone={pinned ? 'pinned' : 'muted'} />
        </button>
        <button
          type="button"
          class="quiet"
          ref={opener}
          data-testid="edit-scan"
          aria-expanded={editing}
          aria-label={t('more')}
          title={t('more')}
          onClick={() => setEditing(!editing)}
        >
          <Icon name="more" tone="bold" />
        </button>
      </div>
      {editing && (
        <div class="editing line wrap">
          <input
            type="text"
            data-testid="scan-name"
            maxLength={80}
            aria-label={t('scanName')}
            placeholder={t('scanName')}
            defaultValue={name}
            onKeyDown={finishOnEnter}
            onInput={({ currentTarget }) => history.change(id, { kind: 'label', name: currentTarget.value })}
          />
          <button type="button" data-testid="save-scan" onClick={() => history.save(scan)}>
            <Icon name={history.savingId.value === id ? 'busy' : 'save'} />
            {t('saveScan')}
          </button>
          <ConfirmButton
            testId="delete-scan"
            label={t('delete')}
            question={t(isBaseline ? 'deleteBaselineSure' : 'deleteSure')}
            onConfirm={() => history.remove(id)}
          />
        </div>
      )}
    </li>
  );
}

export function ScanList({ panel }: { panel: Panel }): JSX.Element | null {
  const scans = panel.history.scans.value ?? [];
  const { bytes = 0, perByte = 0 } = useAnswer(() => panel.history.diskUse(), [scans]) ?? {};
  if (!scans.length) return null;
  const siteOf = (scan: Scan): string => (scan.origin ? siteName(scan) : t('localFiles', { name: siteName(scan) }));
  return (
    <section class="history stack">
      <h2>{t('storedScans')}</h2>
      {[...new Set(scans.map(siteOf))].map((site) => (
        <div key={site}>
          <h3 class="clipped">{site}</h3>
          <ul>
            {scans
              .filter((scan) => siteOf(scan) === site)
              .map((scan) => (
                <ScanItem key={scan.id} panel={panel} scan={scan} bytes={scan.storedBytes * perByte} />
              ))}
          </ul>
        </div>
      ))}
      <div class="small">
        <StorageMeter scans={scans.length} bytes={bytes} />
      </div>
    </section>
  );
}
