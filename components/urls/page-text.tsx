import type { JSX } from 'preact';
import { t } from '@/lib/platform/i18n';
import './page-text.css';

// A longer text would hold up the panel while it is laid out.
const MOST_CHARS = 50_000;

/** As it is exported: nothing in it is a link or an image. */
export function PageText({ markdown }: { markdown: string }): JSX.Element {
  return (
    <>
      <h3 class="page-text-title muted">{t('pageText')}</h3>
      <p class="page-text" data-testid="page-text" dir="auto">
        {markdown.slice(0, MOST_CHARS)}
      </p>
      {markdown.length > MOST_CHARS && <p class="muted">{t('pageTextCut')}</p>}
    </>
  );
}
