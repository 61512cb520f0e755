import type { JSX } from 'preact';
import { t } from '@/lib/platform/i18n';
import { Icon } from './icon';

interface Props {
  text: string;
  /** How much is done, from 0 to 1. */
  share?: number;
  onStop?(): void;
}

/** Stands in for a result that is being worked out. */
export function Working({ text, share, onStop }: Props): JSX.Element {
  return (
    <div class="scrolls stack working" data-testid="working">
      <div class="line">
        <Icon name="busy" />
        <p class="grow muted breaks" role="status">
          {text}
        </p>
        {onStop && (
          <button type="button" data-testid="stop-working" onClick={onStop}>
            {t('stop')}
          </button>
        )}
      </div>
      {share !== undefined && <progress value={share} aria-label={text} />}
    </div>
  );
}
