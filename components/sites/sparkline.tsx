import type { JSX } from 'preact';
import { formatNumber, formatTime, t } from '@/lib/platform/i18n';
import type { TrackedSite } from '@/lib/sites/site';

const WIDTH = 80;
const HEIGHT = 18;
const EDGE = 2;
/** A change of a few URLs among thousands must not look like a cliff. */
const LEAST_RANGE = 0.05;

/** A site's size over time. */
export function Sparkline({ trend }: Pick<TrackedSite, 'trend'>): JSX.Element | null {
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last || first === last) return null;
  const counts = trend.map(({ urls }) => urls);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const scale = (HEIGHT - 2 * EDGE) / Math.max(most - least, most * LEAST_RANGE, 1);
  const points = trend.map(({ at, urls }) => [
    (WIDTH * (at - first.at)) / (last.at - first.at),
    HEIGHT / 2 - scale * (urls - (least + most) / 2),
  ]);
  return (
    <svg class="sparkline" width={WIDTH} height={HEIGHT} role="img">
      <title>
        {t('siteTrend', { first: formatNumber(first.urls), time: formatTime(first.at), last: formatNumber(last.urls) })}
      </title>
      <polyline points={points.join(' ')} />
    </svg>
  );
}
