import type { JSX } from 'preact';
import { t } from '@/lib/platform/i18n';
import { Icon } from './icon';

/** A filter that is set. A click lifts it. */
export function Chip({ label, onRemove }: { label: string; onRemove(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="chip on"
      data-testid="chip"
      title={t('removeFilter', { filter: label })}
      onClick={onRemove}
    >
      <span class="clipped">{label}</span>
      <Icon name="close" />
    </button>
  );
}
