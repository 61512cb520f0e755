import type { JSX } from 'preact';

const PATHS = {
  check: 'M3 8.5l3.2 3.2L13 4.8',
  busy: 'M8 2a6 6 0 1 1-6 6',
  progress: 'M8 2a6 6 0 0 1 0 12A6 6 0 0 1 8 2',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  alert: 'M8 2.2l6.2 11H1.8zM8 6.6v3M8 11.4v.1',
  lock: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
  none: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM5.5 8h5',
  clock: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3.2l2 1.3',
  copy: 'M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1',
  close: 'M4 4l8 8M12 4l-8 8',
  down: 'M4.5 6.5L8 10l3.5-3.5',
  left: 'M9.5 4.5L6 8l3.5 3.5',
  more: 'M3.2 8h.3M7.85 8h.3M12.5 8h.3',
  narrow: 'M2.5 4.5h11M4.5 8h7M6.5 11.5h3',
  open: 'M9 3h4v4M13 3L7.5 8.5M11 9.5V13H3V5h3.5',
  pin: 'M6 2.5h4v4l2 3H4l2-3zM8 9.5v4',
  save: 'M8 2.5V10M5 7.2l3 3 3-3M3 13.5h10',
  right: 'M6.5 4.5L10 8l-3.5 3.5',
  rescan: 'M13 8a5 5 0 1 1-1.6-3.7M12.2 1.8v3h-3',
  search: 'M7 2.8a4.2 4.2 0 1 0 0 8.4 4.2 4.2 0 0 0 0-8.4zM10.2 10.2l3.3 3.3',
} as const;

export type IconName = keyof typeof PATHS;

/** `progress` is filled as far as `done`. It does not spin, since drawing that would take a tenth of a long scan's time. */
export function Icon({ name, tone = '', done = 0 }: { name: IconName; tone?: string; done?: number }): JSX.Element {
  return (
    <svg class={`icon ${name === 'busy' ? 'busy' : ''} ${tone}`} viewBox="0 0 16 16" aria-hidden="true">
      {name === 'progress' && <path d={PATHS[name]} opacity={0.3} />}
      <path
        d={PATHS[name]}
        pathLength={1}
        stroke-dasharray={name === 'progress' ? `${0.15 + 0.75 * done} 1` : undefined}
      />
    </svg>
  );
}
