import type { JSX } from 'preact';
import { AddressForm } from '@/components/common/address-form';
import { FileButton } from '@/components/common/file-button';
import { Icon } from '@/components/common/icon';
import { ScanList } from '@/components/history/scan-list';
import { DataLossNotice } from '@/components/status/data-loss-notice';
import { HaltNotice } from '@/components/status/halt-notice';
import { Notice } from '@/components/status/notice';
import type { Panel } from '@/lib/app/panel/panel';
import { t } from '@/lib/platform/i18n';

const OPEN_PROBLEMS = {
  'not-saved-scan': 'savedNotOurs',
  'newer-version': 'savedNewer',
  damaged: 'savedDamaged',
  'empty-folder': 'emptyFolder',
} as const;

/** The other ways in, and all that is stored. */
export function StartScreen({ panel }: { panel: Panel }): JSX.Element {
  const shown = panel.scan.value;
  const problem = panel.openProblem.value;
  const fault =
    panel.fault.value ?? panel.history.fault.value ?? (shown?.snapshot.value ? undefined : shown?.link.fault.value);
  return (
    <main class="welcome stack">
      <header class="line">
        <img src="/icons/128.png" width={28} height={28} alt="" />
        <h1 class="grow">{t('name')}</h1>
        {shown?.snapshot.value && (
          <button type="button" data-testid="back" onClick={() => panel.choose(false)}>
            {t('back')}
          </button>
        )}
      </header>
      <p class="muted">{t('welcome')}</p>
      {fault && <HaltNotice halt={fault} />}
      <DataLossNotice loss={panel.loss} />
      <AddressForm onScan={(url) => panel.scanAddress(url)} />
      <div class="drop line wrap" aria-live="polite">
        {panel.readingFiles.value ? (
          <>
            <Icon name="busy" /> {t('fileReading')}
          </>
        ) : (
          <>
            <span class="grow muted">{t('dropFiles')}</span>
            <FileButton
              label={t('chooseFiles')}
              accept=".xml,.gz,.txt,.lantern"
              multiple
              testId="local-files"
              onFiles={(files) => panel.scanFiles(files)}
            />
          </>
        )}
      </div>
      {problem && <Notice tone="failure" text={t(OPEN_PROBLEMS[problem])} />}
      <p>
        <button type="button" class="link" data-testid="open-sites" onClick={() => panel.sites.show(true)}>
          {t('manySitesLong')}
        </button>
      </p>
      <ScanList panel={panel} />
    </main>
  );
}
