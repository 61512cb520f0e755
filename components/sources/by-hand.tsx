import type { JSX } from 'preact';
import { t } from '@/lib/platform/i18n';

/** Plain links. Searches are never made for the user. */
export function ByHand({ origin }: { origin: string }): JSX.Element {
  const search = `site:${new URL(origin).hostname} filetype:xml`;
  return (
    <>
      <h3>{t('byHand')}</h3>
      <ul class="by-hand small breaks" data-testid="by-hand">
        <li>
          <a href={`https://www.google.com/search?q=${encodeURIComponent(search)}`} target="_blank" rel="noreferrer">
            {t('searchFor', { search })}
          </a>
        </li>
        <li>
          <a
            href={`https://search.google.com/search-console/sitemaps?resource_id=${encodeURIComponent(`${origin}/`)}`}
            target="_blank"
            rel="noreferrer"
          >
            {t('searchConsole')}
          </a>
        </li>
        <li>{t('apiHint')}</li>
      </ul>
    </>
  );
}
