import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '@/components/common/file-button';
import { HaltNotice } from '@/components/status/halt-notice';
import { BACKUP_EXTENSION, Backup } from '@/lib/app/backup';
import { t } from '@/lib/platform/i18n';

const REFUSALS = { 'not-backup': 'backupNotOurs', 'newer-version': 'backupNewer', damaged: 'backupDamaged' } as const;

export function BackupSection(): JSX.Element {
  const [backup] = useState(() => new Backup());
  const opening = backup.opening.value;
  return (
    <section class="stack">
      <h2>{t('backup')}</h2>
      <p class="muted">{t('backupHelp')}</p>
      <p class="line wrap">
        <button type="button" data-testid="save-backup" disabled={backup.isBusy.value} onClick={() => backup.save()}>
          {t('backupSave')}
        </button>
        <FileButton
          label={t('backupOpen')}
          accept={`.${BACKUP_EXTENSION}`}
          testId="open-backup"
          onFiles={([file]) => file && backup.open(file)}
        />
      </p>
      {backup.isBusy.value && <progress aria-label={t('backup')} />}
      {backup.fault.value && <HaltNotice halt={backup.fault.value} />}
      {opening && (
        <p class={opening.kind === 'opened' ? undefined : 'bad'} role="alert" data-testid="backup-result">
          {opening.kind === 'opened'
            ? t('backupOpened', { count: opening.origins.length, entries: opening.entries })
            : t(REFUSALS[opening.kind])}
        </p>
      )}
      {backup.unscanned.value.length > 0 && (
        <p class="line wrap">
          <button type="button" class="primary" data-testid="scan-backup" onClick={() => backup.scan()}>
            {t('backupScan')}
          </button>
          <span class="muted">{t('backupScanHelp')}</span>
        </p>
      )}
    </section>
  );
}
