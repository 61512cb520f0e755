import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '@/lib/platform/i18n';

interface Props {
  text: string;
  testId?: string;
  tone?: 'failure' | 'neutral';
  /** The next steps. */
  children?: ComponentChildren;
}

/** Above a list, the style sheet shows only the first sentence until more is asked for, unless something has failed. */
export function Notice({ text, tone, testId = 'notice', children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const [, first = text, rest] = /^(.+?\.) (?=[\p{Lu}/])(.+)/u.exec(text) ?? [];
  return (
    <div class={`notice stack ${tone ?? ''} ${open || tone === 'failure' ? 'open' : ''}`} data-testid={testId}>
      <p role="status">
        {first}{' '}
        {rest && (
          <>
            <span class="rest">{rest}</span>
            <button type="button" class="link why" onClick={() => setOpen(true)}>
              {t('more')}
            </button>
          </>
        )}
      </p>
      {children && <div class="line wrap">{children}</div>}
    </div>
  );
}
