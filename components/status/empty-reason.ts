import { t } from '@/lib/platform/i18n';
import type { Counts } from '@/lib/rows/tally';

/** Why sitemaps that were read give an empty list. */
export function emptyReason({ entries, blocked }: Counts, skippedFiles: number): string {
  if (blocked) return t('emptyBlocked', { count: blocked });
  if (entries) return t('emptyInvalid');
  return t(skippedFiles ? 'emptySkipped' : 'emptySitemap');
}
