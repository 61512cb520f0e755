import type { JSX } from 'preact';
import { Icon } from '@/components/common/icon';
import { EMPTY_TITLES, STATE_LOOKS } from '@/components/status/describe';
import { HaltNotice } from '@/components/status/halt-notice';
import { StateNotice } from '@/components/status/state-notice';
import { hostOf } from '@/lib/model/address';
import type { ScanState } from '@/lib/model/scan';
import { t } from '@/lib/platform/i18n';
import type { ScreenProps } from './scan-screen';

export function PanelHead({ panel, shown, snapshot, state }: ScreenProps & { state: ScanState }): JSX.Element {
  const { summary, counts } = snapshot;
  const { scan, files, firstSitemap } = summary;
  const progress = `${t('filesOf', { read: files.read, count: files.total })} · ${t('urlCount', { count: counts.listed })}`;
  return (
    <header class="panel-head stack">
      <div class="line">
        <h1 class="grow clipped">{hostOf(scan.origin)}</h1>
        {scan.state === 'running' && (
          <button type="button" data-testid="stop" onClick={() => shown.link.send({ kind: 'stop' })}>
            {t('stop')}
          </button>
        )}
        <button type="button" data-testid="rescan" onClick={() => panel.rescan()}>
          {t('rescan')}
        </button>
      </div>
      <p class="status line" aria-live={state === 'running' ? 'off' : 'polite'}>
        <Icon {...STATE_LOOKS[state]} />
        {firstSitemap ? progress : <strong>{t(EMPTY_TITLES[state])}</strong>}
      </p>
      {panel.fault.value && <HaltNotice halt={panel.fault.value} />}
      <StateNotice summary={summary} state={state} link={shown.link} />
    </header>
  );
}
