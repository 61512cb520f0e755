import type { JSX } from 'preact';
import { t } from '@/lib/platform/i18n';
import { openSitesInTab } from '@/lib/platform/tabs';

/** What the badge on other tabs stands for. `count` sites have news. */
export function WatchNews({ count }: { count: number }): JSX.Element | null {
  if (!count) return null;
  return (
    <p class="small">
      <button type="button" class="link" data-testid="watch-news" onClick={openSitesInTab}>
        {t('sitesWithNews', { count })}
      </button>
    </p>
  );
}
