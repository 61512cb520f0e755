import type { JSX } from 'preact';
import { useAnswer } from '@/components/common/use-answer';
import type { SiteLog } from '@/lib/app/panel/site-log';
import { formatPrice, t } from '@/lib/platform/i18n';
import type { LogEntry } from '@/lib/sites/log';
import { pricesIn } from '@/lib/sites/period';
import { Day } from './day';
import { entryText } from './log-words';
import './changes.css';

const HEIGHT = 36;
const EDGE = 3;

/** One step for each price, since the log does not know when the first one began. */
function PriceChart({ history }: { history: LogEntry[] }): JSX.Element | null {
  const { prices, currency } = pricesIn(history);
  if (!prices.length) return null;
  const [least, most] = [Math.min(...prices), Math.max(...prices)];
  const y = (price: number): number => HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * (price - least)) / (most - least || 1);
  const texts = prices.map((price) => formatPrice(price, currency));
  return (
    <p class="price-chart line number small" data-testid="price-chart" data-prices={prices.join()}>
      {texts[0]}
      <svg
        class="grow"
        height={HEIGHT}
        viewBox={`0 0 ${prices.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={texts.join(' → ')}
      >
        <polyline points={prices.map((price, at) => `${at},${y(price)} ${at + 1},${y(price)}`).join(' ')} />
      </svg>
      {texts.at(-1)}
    </p>
  );
}

/** What the site's log knows of one page. */
export function PageHistory({ log, url }: { log: SiteLog; url: string }): JSX.Element | null {
  const history = useAnswer(() => log.historyOf(url), [url, log.tallies.value], { asked: url });
  if (!history?.length) return null;
  return (
    <div class="page-history" data-testid="page-history">
      <h3>{t('pageHistory')}</h3>
      <PriceChart history={history} />
      <dl>
        {history.toReversed().map((entry) => (
          <div key={`${entry.at} ${entry.kind} ${entry.url}`}>
            <dt>
              <Day at={entry.at} />
            </dt>
            <dd>{entryText(entry)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
