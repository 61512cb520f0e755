import type { JSX } from 'preact';

const TAIL_LETTERS = 16;
const RULER_PX = 100;

const ruler = Object.assign(new OffscreenCanvas(0, 0).getContext('2d') as OffscreenCanvasRenderingContext2D, {
  font: `${RULER_PX}px system-ui, sans-serif`,
});

/** Where it does not fit, it loses its middle: the start names the section, and neighbours differ at the end. */
export function MiddleCut({ text }: { text: string }): JSX.Element {
  const letters = [...text];
  if (letters.length <= 1.5 * TAIL_LETTERS)
    return (
      <span class="cut" dir="ltr">
        {text}
      </span>
    );
  // Of letters that are twice as wide, half as many.
  const tail = letters
    .slice(-TAIL_LETTERS)
    .join('')
    .replace(/^.*(?=(?:[\u2e80-\ud7ff].*){8})/u, '');
  // A flex box would need no measuring, but would put a line break into a copied path. Small type runs a little wider.
  const ems = (1.04 * ruler.measureText(tail).width) / RULER_PX;
  return (
    <span class="cut" dir="ltr">
      <span class="head" style={{ maxWidth: `calc(100% - ${ems}em)` }}>
        {text.slice(0, -tail.length)}
      </span>
      {tail}
    </span>
  );
}
