import type { ComponentChildren, JSX } from 'preact';
import { t } from '@/lib/platform/i18n';

interface Props<Id> {
  tabs: readonly { id: Id; label: string; marks?: ComponentChildren }[];
  /** Undefined while a view is shown that has no tab. */
  current: Id | undefined;
  onPick(id: Id): void;
}

export function Tabs<Id extends string>({ tabs, current, onPick }: Props<Id>): JSX.Element {
  const move = (event: KeyboardEvent): void => {
    const at = tabs.findIndex(({ id }) => id === current);
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (!next) return;
    onPick(next.id);
    document.getElementById(`view-${next.id}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={t('views')} onKeyDown={move}>
      {tabs.map(({ id, label, marks }) => (
        <button
          key={id}
          id={`view-${id}`}
          data-testid={`view-${id}`}
          type="button"
          role="tab"
          aria-selected={id === current}
          aria-controls="view"
          tabIndex={id === (current ?? tabs[0]?.id) ? 0 : -1}
          onClick={() => onPick(id)}
        >
          {label}
          {marks}
        </button>
      ))}
    </div>
  );
}
