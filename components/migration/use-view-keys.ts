import { useLayoutEffect } from 'preact/hooks';

/** Single keys that act while the focus is in the open view, but not in a field or a menu. */
export function useViewKeys(actionFor: (key: string) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    const view = document.getElementById('view');
    const onKeyDown = (event: KeyboardEvent): void => {
      const isElsewhere = (event.target as Element).closest('input:not([type=checkbox]), textarea, select, .menu');
      if (isElsewhere || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const action = actionFor(event.key.toLowerCase());
      if (!action) return;
      event.preventDefault();
      action();
    };
    view?.addEventListener('keydown', onKeyDown);
    return () => view?.removeEventListener('keydown', onKeyDown);
  });
}
