import type { JSX } from 'preact';
import type { Copier } from '@/lib/app/copier';
import { t } from '@/lib/platform/i18n';
import { Icon } from './icon';

interface Props {
  copier: Copier;
  label: string;
  /** The list lacks files that failed or are not read yet. */
  partial: boolean;
  disabled: boolean;
  onCopy(): void;
}

export function CopyButton({ copier, label, partial, disabled, onCopy }: Props): JSX.Element {
  const state = copier.state.value;
  const result =
    state.kind === 'copied'
      ? t(partial ? 'copiedPartial' : 'copied', { count: state.count })
      : state.kind === 'failed'
        ? t('copyFailed')
        : '';
  return (
    <>
      <button type="button" class="primary grow" data-testid="copy" disabled={disabled} onClick={onCopy}>
        <Icon name={({ idle: 'copy', busy: 'busy', copied: 'check', failed: 'alert' } as const)[state.kind]} />
        {result || label}
      </button>
      <span class="unseen" role="status">
        {result}
      </span>
    </>
  );
}
