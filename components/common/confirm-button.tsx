import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Asks once more, in place, before something that cannot be undone. */
export function ConfirmButton({
  label,
  question,
  testId,
  onConfirm,
}: {
  label: string;
  question: string;
  testId: string;
  onConfirm(): void;
}): JSX.Element {
  const [asking, setAsking] = useState(false);
  const click = ({ detail }: MouseEvent): void => {
    // The second half of a double click is no answer to the question.
    if (detail > 1) return;
    setAsking(!asking);
    if (asking) onConfirm();
  };
  return (
    <button
      type="button"
      class={asking ? 'bad' : ''}
      data-testid={testId}
      aria-live="polite"
      onClick={click}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onBlur={() => setAsking(false)}
    >
      {asking ? question : label}
    </button>
  );
}
