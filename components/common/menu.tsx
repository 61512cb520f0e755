import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import './menu.css';

interface Props {
  label: ComponentChildren;
  /** For a button that shows only an icon. */
  name?: string;
  testId: string;
  look?: string;
  opens: 'down' | 'up';
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that shows more buttons. Any of them closes it, and so do Escape and a click elsewhere. */
export function Menu({ label, name, testId, look, opens, disabled, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!open) return;
    const closer = new AbortController();
    const { signal } = closer;
    const buttons = (): HTMLElement[] => [...(root.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    const close = (): void => {
      setOpen(false);
      buttons()[0]?.focus();
    };
    const leave = ({ target }: Event): void => void (root.current?.contains(target as Node) || setOpen(false));
    const key = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') close();
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const all = buttons();
      all.at((all.indexOf(document.activeElement as HTMLElement) + step) % all.length)?.focus();
    };
    addEventListener('pointerdown', leave, { signal });
    addEventListener('focusin', leave, { signal });
    addEventListener('keydown', key, { signal });
    root.current
      ?.querySelector('.menu-items')
      ?.addEventListener('click', ({ target }) => (target as Element).closest('button') && close(), { signal });
    return () => closer.abort();
  }, [open]);

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class={look}
        data-testid={testId}
        aria-label={name}
        title={name}
        aria-expanded={open}
        disabled={disabled}
        onClick={() => setOpen(!open)}
      >
        {label}
      </button>
      {open && <div class={`menu-items ${opens}`}>{children}</div>}
    </div>
  );
}

export function MenuItem({
  testId,
  onPick,
  children,
}: {
  testId: string;
  onPick(): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" data-testid={testId} onClick={onPick}>
      {children}
    </button>
  );
}
