import type { JSX } from 'preact';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { TrendPoint } from '@/lib/app/panel/history';
import { formatNumber, formatTime, t } from '@/lib/platform/i18n';

const HEIGHT = 22;
const EDGE = 4;
/** A change of a few URLs among thousands must not look like a cliff. */
const LEAST_RANGE = 0.01;

/** The site's count over its stored scans. A hollow point is a partial list, which the line leaves out. */
export function Trend({ panel: { history }, snapshot }: ScreenProps): JSX.Element | null {
  const { scan } = snapshot.summary;
  const points = useAnswer(() => history.trend(scan), [history.scans.value]) ?? [];
  const [first, last] = [points[0], points.at(-1)];
  const counts = points.map(({ listed }) => listed);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  if (!first || !last || least === most) return null;
  const x = ({ id }: TrendPoint): string =>
    `${2 + (96 * points.findIndex((each) => each.id === id)) / (points.length - 1)}%`;
  const y = ({ listed }: TrendPoint): number =>
    HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * (listed - least)) / Math.max(most - least, most * LEAST_RANGE);
  const text = ({ startedAt, listed, isWhole }: TrendPoint): string =>
    `${formatTime(startedAt)}: ${t('urlCount', { count: listed })}${isWhole ? '' : ` (${t('state_partial')})`}`;
  const end = ({ listed, isWhole }: TrendPoint): string => formatNumber(listed) + (isWhole ? '' : '+');
  const whole = points.filter(({ isWhole }) => isWhole);
  return (
    <p class="trend line number" data-testid="trend" data-counts={counts.join()}>
      {end(first)}
      <svg class="grow" height={HEIGHT} role="img" aria-label={points.map(text).join('; ')}>
        {whole.slice(1).map((point, at) => (
          <line key={point.id} x1={x(whole[at] ?? point)} y1={y(whole[at] ?? point)} x2={x(point)} y2={y(point)} />
        ))}
        {points.map((point) => (
          <circle
            key={point.id}
            class={point.isWhole ? '' : 'hollow'}
            cx={x(point)}
            cy={y(point)}
            r={point.id === scan.id ? 3.5 : 2.5}
          >
            <title>{text(point)}</title>
          </circle>
        ))}
      </svg>
      {t('trendEnd', { urls: end(last), count: points.length })}
    </p>
  );
}
