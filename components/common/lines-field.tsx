import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '@/lib/platform/i18n';
import { Chip } from './chip';

// A text area lays out all of its text, which blocks the page for seconds at some megabytes.
const MOST_PASTED_CHARS = 50_000;

interface Props {
  label: string;
  testId: string;
  /** Is given all that was pasted and typed. */
  onText(text: string): void;
}

/** A text area that takes any number of lines. A long paste is kept beside it, as a chip. */
export function LinesField({ label, testId, onText }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [pastes, setPastes] = useState<{ text: string; count: number }[]>([]);
  useLayoutEffect(() => onText([...pastes.map(({ text }) => text), typed].join('\n')), [typed, pastes]);
  const takeLongPaste = (event: InputEvent): void => {
    const text = event.data ?? '';
    if (text.length <= MOST_PASTED_CHARS) return;
    event.preventDefault();
    const field = event.currentTarget as HTMLTextAreaElement;
    field.setRangeText('');
    setTyped(field.value);
    setPastes([...pastes, { text, count: text.match(/\S.*/g)?.length ?? 0 }]);
  };
  return (
    <>
      <label class="stack">
        <span class="muted">{label}</span>
        <textarea
          data-testid={testId}
          spellcheck={false}
          value={typed}
          onBeforeInput={takeLongPaste}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <div class="line wrap" role="status">
        {pastes.map(({ count }, at) => (
          <Chip key={at} label={t('pastedLines', { count })} onRemove={() => setPastes(pastes.toSpliced(at, 1))} />
        ))}
      </div>
    </>
  );
}
