import type { JSX } from 'preact';

export function Meter({ share }: { share: number }): JSX.Element {
  return (
    <span class="meter">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
