import type { JSX } from 'preact';
import type { Copier, CopyState } from '@/lib/app/copier';
import { t } from '@/lib/platform/i18n';
import { Icon } from './icon';

interface Props {
  copier: Copier;
  label: string;
  testId?: string;
  /** Another button is the main one, and this one shows only its icon. */
  isMinor?: boolean;
  disabled?: boolean;
  onCopy(): void;
}

export const COPY_ICONS = { idle: 'copy', busy: 'busy', copied: 'check', failed: 'alert', empty: 'alert' } as const;

export function copyResult(state: CopyState): string {
  if (state.kind === 'copied') return t(state.partial ? 'copiedPartial' : 'copied', { count: state.count });
  return state.kind === 'failed' ? t('copyFailed') : state.kind === 'empty' ? t('copyEmpty') : '';
}

export function CopyButton({ copier, label, testId = 'copy', isMinor, disabled, onCopy }: Props): JSX.Element {
  const state = copier.state.value;
  const result = copyResult(state);
  return (
    <>
      <button
        type="button"
        class={isMinor ? undefined : 'primary grow'}
        title={isMinor ? result || label : undefined}
        data-testid={testId}
        disabled={disabled}
        onClick={onCopy}
      >
        <Icon name={COPY_ICONS[state.kind]} /> {isMinor ? <span class="unseen">{label}</span> : result || label}
      </button>
      <span class="unseen" role="status">
        {result}
      </span>
    </>
  );
}
