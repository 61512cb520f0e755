import type { JSX } from 'preact';
import type { DataLoss } from '@/lib/app/data-loss';
import { t } from '@/lib/platform/i18n';
import { Notice } from './notice';

export function DataLossNotice({ loss }: { loss: DataLoss }): JSX.Element | null {
  if (!loss.happened.value) return null;
  return (
    <Notice tone="failure" text={t('dataLost')}>
      <button type="button" data-testid="dismiss-loss" onClick={() => loss.dismiss()}>
        {t('close')}
      </button>
    </Notice>
  );
}
