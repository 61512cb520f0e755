import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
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

/** A button that shows more buttons in a popover, which any of them closes. */
export function Menu({ label, name, testId, look, opens, disabled, children }: Props): JSX.Element {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  // Where the button is while the menu is open. The oldest supported browsers lack CSS anchor positioning.
  const [anchor, setAnchor] = useState<DOMRect>();

  const moveFocus = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!anchor || !step) return;
    event.preventDefault();
    const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(':enabled:not(fieldset)')];
    all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside.
    <div class="menu" onKeyDown={moveFocus}>
      <button
        type="button"
        ref={button}
        class={look}
        data-testid={testId}
        aria-label={name}
        title={name}
        aria-expanded={anchor !== undefined}
        disabled={disabled}
        popovertarget={id}
      >
        {label}
      </button>
      {/* biome-ignore lint/a11y: the clicks come from the buttons inside, by pointer or key. */}
      <div
        id={id}
        popover="auto"
        class={`menu-items ${opens}`}
        style={
          anchor && { '--top': `${anchor.top}px`, '--right': `${anchor.right}px`, '--bottom': `${anchor.bottom}px` }
        }
        onBeforeToggle={({ newState }) => newState === 'open' && setAnchor(button.current?.getBoundingClientRect())}
        // The browser gives the focus back to the button only if it is still inside, so the items go afterwards.
        onToggle={({ newState }) => newState === 'closed' && setAnchor(undefined)}
        onClick={({ target, currentTarget }) => (target as Element).closest('button') && currentTarget.hidePopover()}
      >
        {anchor && children}
      </div>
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
