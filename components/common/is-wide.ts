import { signal } from '@preact/signals';

const media = matchMedia('(min-width: 900px)');

/** There is room for columns and side panes. The style sheets use the same width. */
export const isWide = signal(media.matches);

media.addEventListener('change', ({ matches }) => {
  isWide.value = matches;
});
