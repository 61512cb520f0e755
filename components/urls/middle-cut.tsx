import type { JSX } from 'preact';

const TAIL_LETTERS = 16;
const WIDE_LETTER = /[\u2e80-\ud7ff\uff00-\uffef]|\p{Extended_Pictographic}/gu;

/** Where it does not fit, it loses its middle: the start names the section, and neighbours differ at the end. */
export function MiddleCut({ text }: { text: string }): JSX.Element {
  const letters = [...text];
  if (letters.length <= 1.5 * TAIL_LETTERS)
    return (
      <span class="cut" dir="ltr">
        {text}
      </span>
    );
  const tail = letters
    .slice(-TAIL_LETTERS)
    .join('')
    .replace(/^.*(?=(?:[\u2e80-\ud7ff].*){8})/u, '');
  const width =
    tail.length * 0.92 + (tail.match(WIDE_LETTER)?.length ?? 0) + (tail.match(/[A-Zmw]/g)?.length ?? 0) * 0.4;
  return (
    <span class="cut" dir="ltr">
      <span class="head" style={{ maxWidth: `calc(100% - ${width}ch)` }}>
        {text.slice(0, -tail.length)}
      </span>
      {tail}
    </span>
  );
}
