import { hierarchy, treemap } from 'd3-hierarchy';
import type { JSX } from 'preact';
import { formatNumber } from '@/lib/platform/i18n';
import { Bars, type Group, markProps } from './bars';

// Laid out narrower than it is drawn, which gives wide tiles with room for their names.
const SIZE: [number, number] = [380, 300];
const MOST_TILES = 24;
// Large enough for its name and a click.
const LEAST_SHARE = 0.035;

export function Treemap({ groups }: { groups: Group[] }): JSX.Element {
  const drawn = groups.slice(0, MOST_TILES);
  const total = drawn.reduce((sum, { count }) => sum + count, 0);
  const root = hierarchy<Partial<Group> & { children?: Group[] }>({ children: drawn }).sum(({ count }) =>
    count ? Math.max(count, total * LEAST_SHARE) : 0,
  );
  const tiles = treemap<typeof root.data>().size(SIZE).paddingInner(2)(root).leaves();
  const percent = (value: number, side: 0 | 1): string => `${(100 * value) / SIZE[side]}%`;
  return (
    <>
      <div class="treemap">
        {tiles.map(({ x0, y0, x1, y1 }, at) => {
          const group = drawn[at] as Group;
          return (
            <button
              key={group.name}
              {...markProps(group)}
              title={group.label}
              style={{
                left: percent(x0, 0),
                top: percent(y0, 1),
                width: percent(x1 - x0, 0),
                height: percent(y1 - y0, 1),
                '--depth': `${Math.round(22 + 50 * Math.sqrt(group.count / total))}%`,
              }}
            >
              <strong class="clipped">{group.label}</strong> <span>{formatNumber(group.count)}</span>
            </button>
          );
        })}
      </div>
      {groups.length > MOST_TILES && <Bars groups={groups.slice(MOST_TILES)} />}
    </>
  );
}
