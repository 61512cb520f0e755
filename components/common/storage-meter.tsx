import type { JSX } from 'preact';
import { MAX_SCANS_PER_SITE, STORAGE_BUDGET_BYTES } from '@/lib/model/limits';
import { formatBytes, t } from '@/lib/platform/i18n';

export function StorageMeter({ scans, bytes }: { scans: number; bytes: number }): JSX.Element {
  const used = t('storageUsed', { count: scans, used: formatBytes(bytes), budget: formatBytes(STORAGE_BUDGET_BYTES) });
  return (
    <div class="stack" data-testid="storage">
      <progress value={bytes} max={STORAGE_BUDGET_BYTES} aria-label={used} />
      <p class="muted">
        {used} {t('storageRule', { most: MAX_SCANS_PER_SITE })}
      </p>
    </div>
  );
}
