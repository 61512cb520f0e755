import type { ComponentChildren, JSX } from 'preact';

interface Props {
  text: string;
  testId?: string;
  tone?: 'failure' | 'neutral';
  /** The next steps. */
  children?: ComponentChildren;
}

export function Notice({ text, tone, testId = 'notice', children }: Props): JSX.Element {
  return (
    <div class={`notice stack ${tone ?? ''}`} data-testid={testId}>
      <p role="status">{text}</p>
      {children && <div class="line wrap">{children}</div>}
    </div>
  );
}
