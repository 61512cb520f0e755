// Prices and stock in Narrow and in Overview, always in one currency at a time.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Meter } from '@/components/common/meter';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { PriceRange } from '@/lib/model/query';
import { formatNumber, formatPrice, locale, t } from '@/lib/platform/i18n';
import type { PriceSpread } from '@/lib/query/offers';
import { rangeText } from './fact-words';
import { OfferChips } from './offer-chips';
import { useOfferCounts, usePriceSpreads } from './use-offers';
import './facts.css';

const LEAST_BAR_PERCENT = 3;

/** A bar sets the range of prices. */
function PriceChart({ shown, spread }: Pick<ScreenProps, 'shown'> & { spread: PriceSpread }): JSX.Element {
  const { bars, currency } = spread;
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <div class="chart">
      <p class="scale number">
        <span>{formatNumber(most)}</span>
        <span>0</span>
      </p>
      <div class="histogram">
        {bars.map(({ count, min, max }) => {
          if (!count) return <i />;
          const label = `${rangeText({ currency, min, max })}: ${t('urlCount', { count })}`;
          return (
            <button
              type="button"
              data-testid="price-bar"
              data-count={count}
              aria-label={label}
              title={label}
              onClick={() => shown.setQuery({ price: { currency, min, max } })}
            >
              <span style={{ height: `${Math.max(LEAST_BAR_PERCENT, (100 * count) / most)}%` }} />
            </button>
          );
        })}
      </div>
      <p class="ends line number">
        <span>{formatPrice(spread.min, currency)}</span>
        <span>
          {rangeText({ currency, min: bars.at(-1)?.min, max: bars.at(-1)?.count === 1 ? spread.max : undefined })}
        </span>
      </p>
    </div>
  );
}

/** Keeps what is typed, such as "12.", while the number that it stands for is the query's. */
function Bound({
  end,
  value,
  onChange,
}: {
  end: 'min' | 'max';
  value?: number;
  onChange(value?: number): void;
}): JSX.Element {
  const [typed, setTyped] = useState('');
  const numberOf = (text: string): number | undefined => (text ? Number(text) : undefined);
  const label = t(end === 'min' ? 'priceMin' : 'priceMax');
  return (
    <input
      type="number"
      min={0}
      step="any"
      data-testid={`price-${end}`}
      aria-label={label}
      placeholder={label}
      value={numberOf(typed) === value ? typed : (value ?? '')}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(numberOf(currentTarget.value));
      }}
    />
  );
}

export function PriceFilter(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const spreads = usePriceSpreads(props, true);
  const range = shown.query.value.price ?? (spreads[0] && { currency: spreads[0].currency });
  const currencies = [...new Set([...spreads, ...(range ? [range] : [])].map(({ currency }) => currency))];
  const set = (price: PriceRange): void =>
    shown.setQuery({ price: (price.min ?? price.max) !== undefined || currencies.length > 1 ? price : undefined });
  return (
    <>
      {range && (
        <div class="price-range line">
          {(['min', 'max'] as const).map((end) => (
            <Bound key={end} end={end} value={range[end]} onChange={(value) => set({ ...range, [end]: value })} />
          ))}
          {currencies.length > 1 ? (
            <select
              data-testid="price-currency"
              aria-label={t('currency')}
              value={range.currency}
              onChange={({ currentTarget }) => set({ currency: currentTarget.value })}
            >
              {currencies.map((currency) => (
                <option key={currency} value={currency}>
                  {currency || t('noCurrency')}
                </option>
              ))}
            </select>
          ) : (
            <span class="muted">{range.currency}</span>
          )}
        </div>
      )}
      <div class="line wrap">
        <OfferChips {...props} />
      </div>
    </>
  );
}

function StockShare(props: ScreenProps): JSX.Element | null {
  const stock = useOfferCounts(props)?.stock ?? [];
  const total = stock.reduce((sum, { count }) => sum + count, 0);
  const inStock = stock.find(({ availability }) => availability === 'in-stock')?.count ?? 0;
  if (!total) return null;
  // Rounded down, so that 100% means all.
  const share = (Math.floor((100 * inStock) / total) / 100).toLocaleString(locale, { style: 'percent' });
  return (
    <div>
      <p data-testid="in-stock-share">{t('shareInStock', { share, inStock, total })}</p>
      <Meter share={inStock / total} />
    </div>
  );
}

export function PricesOverview(props: ScreenProps): JSX.Element {
  const spreads = usePriceSpreads(props);
  const spread = spreads[0];
  const others = spreads.reduce((sum, each) => sum + (each === spread ? 0 : each.count), 0);
  const money = (price: number): string => formatPrice(price, spread?.currency);
  return (
    <section class="prices stack">
      <h2>{t('pricesAndStock')}</h2>
      {spread && (
        <p data-testid="price-spread">
          {spread.min < spread.max
            ? t('priceSpread', { min: money(spread.min), max: money(spread.max), median: money(spread.median) })
            : money(spread.min)}
          {others > 0 && <span class="muted small"> {t('otherCurrencies', { count: others })}</span>}
        </p>
      )}
      {spread && spread.min < spread.max && <PriceChart shown={props.shown} spread={spread} />}
      <StockShare {...props} />
      <div class="line wrap">
        <OfferChips {...props} />
      </div>
    </section>
  );
}
