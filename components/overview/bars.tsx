import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Meter } from '@/components/common/meter';
import type { Stamp } from '@/lib/model/date';
import { formatNumber, formatStamp, t } from '@/lib/platform/i18n';

const FIRST_BARS = 8;

/** A part of the site, or a folder in one. */
export interface Group {
  name: string;
  label: string;
  hint?: string;
  count: number;
  newest?: Stamp;
  chosen: boolean;
  pick(): void;
}

export const markProps = ({
  name,
  count,
  chosen,
  pick,
}: Group): ButtonHTMLAttributes<HTMLButtonElement> & Record<`data-${string}`, unknown> => ({
  type: 'button',
  'data-testid': 'section',
  'data-name': name,
  'data-count': count,
  'aria-pressed': chosen,
  onClick: pick,
});

export function Bars({ groups, below }: { groups: Group[]; below?: (group: Group) => ComponentChildren }): JSX.Element {
  const [limit, setLimit] = useState(FIRST_BARS);
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  const drawn = groups.filter(({ chosen }, at) => at < limit || chosen);
  return (
    <ul class="bars">
      {drawn.map((group) => (
        <li key={group.name}>
          <button {...markProps(group)} title={group.hint}>
            <span class="line">
              <span class="grow clipped">{group.label}</span>
              {group.newest ? (
                <span class="number" title={t('newestDate')}>
                  {formatStamp(group.newest)}
                </span>
              ) : null}
              <strong>{formatNumber(group.count)}</strong>
            </span>
            <Meter share={group.count / total} />
          </button>
          {below?.(group)}
        </li>
      ))}
      {drawn.length < groups.length && (
        <li>
          <button type="button" class="link small" onClick={() => setLimit(limit * 5)}>
            {t('showMore', { count: groups.length - drawn.length })}
          </button>
        </li>
      )}
    </ul>
  );
}
