import type { JSX } from 'preact';
import { AddressForm } from '@/components/common/address-form';
import { HaltNotice } from '@/components/status/halt-notice';
import type { Panel } from '@/lib/app/panel';
import { t } from '@/lib/platform/i18n';
import { ScanScreen } from './scan-screen';
import './panel.css';

export function PanelPage({ panel }: { panel: Panel }): JSX.Element | null {
  const shown = panel.scan.value;
  const fault = panel.fault.value ?? shown?.link.fault.value;
  const snapshot = shown?.snapshot.value;
  if (shown && snapshot) return <ScanScreen key={shown.link.scanId} panel={panel} shown={shown} snapshot={snapshot} />;
  if (shown !== null && !shown?.deleted.value && !fault) return null;
  return (
    <main class="welcome stack">
      <img src="/icons/128.png" width={56} height={56} alt="" />
      <h1>{t('name')}</h1>
      <p>{t('welcome')}</p>
      {fault && <HaltNotice halt={fault} />}
      <AddressForm onScan={(url) => panel.scanAddress(url)} />
    </main>
  );
}
