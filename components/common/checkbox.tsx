import type { ComponentChildren, JSX } from 'preact';

interface Props {
  checked: boolean;
  testId: string;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Checkbox({ checked, testId, onChange, children }: Props): JSX.Element {
  return (
    <label class="switch line">
      <input
        type="checkbox"
        data-testid={testId}
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
