// The report's charts. They are SVG, because a printer leaves out backgrounds.

import type { JSX } from 'preact';
import { ticksOf } from '@/components/overview/date-chart';
import { dateCaveats } from '@/components/overview/overview-view';
import type { Audit } from '@/lib/app/list/report';
import { formatNumber, t } from '@/lib/platform/i18n';

const WIDTH = 340;
const MOST_BARS = 10;
const LINE = 30;

export function BarChart({
  title,
  items,
}: {
  title: string;
  items: { label: string; count: number }[];
}): JSX.Element | null {
  const drawn = items.slice(0, MOST_BARS);
  const most = Math.max(...drawn.map(({ count }) => count));
  if (!drawn.length) return null;
  return (
    <figure>
      <h3>{title}</h3>
      <svg viewBox={`0 0 ${WIDTH} ${drawn.length * LINE}`} role="img" aria-label={title}>
        {drawn.map(({ label, count }, at) => (
          <g key={label} transform={`translate(0 ${at * LINE})`}>
            <text y={13}>{label.length > 44 ? `${label.slice(0, 43)}…` : label}</text>
            <text x={WIDTH} y={13} text-anchor="end" font-weight="600">
              {formatNumber(count)}
            </text>
            <rect y={18} width={Math.max(3, (WIDTH * count) / most)} height={6} rx={3} />
          </g>
        ))}
      </svg>
      {items.length > MOST_BARS && <p class="muted">{t('andMore', { count: items.length - MOST_BARS })}</p>}
    </figure>
  );
}

export function DateFigure({ bars, dates }: Pick<Audit, 'bars' | 'dates'>): JSX.Element {
  const [left, height] = [46, 90];
  const most = Math.max(...bars.map(({ count }) => count));
  const step = (WIDTH - left) / bars.length;
  const ticks = ticksOf(bars);
  return (
    <figure>
      <h3>{t('columnDate')}</h3>
      {bars.length > 0 && !dates.identical && (
        <svg viewBox={`0 -8 ${WIDTH} ${height + 28}`} role="img" aria-label={t('columnDate')}>
          <text class="axis" x={left - 6} y={4} text-anchor="end">
            {formatNumber(most)}
          </text>
          <text class="axis" x={left - 6} y={height + 3} text-anchor="end">
            0
          </text>
          {bars.map(({ from, count }, at) => {
            const size = count && Math.max(1.5, (height * count) / most);
            return (
              <rect key={from} x={left + at * step + 1} y={height - size} width={step - 2} height={size} rx={1.5} />
            );
          })}
          <line x1={left} x2={WIDTH} y1={height} y2={height} />
          {ticks.map((tick, at) => {
            const share = at / Math.max(1, ticks.length - 1);
            return (
              <text
                key={tick}
                class="axis"
                x={left + share * (WIDTH - left)}
                y={height + 15}
                text-anchor={['start', 'middle', 'end'][2 * share]}
              >
                {tick}
              </text>
            );
          })}
        </svg>
      )}
      <p class="muted">{dateCaveats(dates)}</p>
    </figure>
  );
}
