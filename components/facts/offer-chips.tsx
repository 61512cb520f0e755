import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Query } from '@/lib/model/query';
import { formatNumber, t } from '@/lib/platform/i18n';
import { stockText } from './stock-words';
import { useOfferCounts } from './use-offers';

/** The brief form offers only "out of stock" and "on sale". A chosen one stands among the other filters' chips. */
export function OfferChips({ isBrief, ...props }: ScreenProps & { isBrief?: boolean }): JSX.Element {
  const { shown, snapshot } = props;
  const { stock = [], onSale = 0 } = useOfferCounts(props) ?? {};
  const chip = (testId: string, label: string, count: number, filter: Partial<Query>): JSX.Element | false =>
    count > 0 &&
    count < snapshot.shown && (
      <button
        key={testId}
        type="button"
        class="chip"
        data-testid={testId}
        data-count={count}
        onClick={() => shown.setQuery(filter)}
      >
        {label} <span class="muted">{formatNumber(count)}</span>
      </button>
    );
  return (
    <>
      {stock
        .filter(({ availability }) => !isBrief || availability === 'out-of-stock')
        .map(({ availability, count }) =>
          chip(`only-${availability}`, stockText(availability), count, { stock: availability }),
        )}
      {chip('only-on-sale', t('onSale'), onSale, { onSale: true })}
    </>
  );
}
