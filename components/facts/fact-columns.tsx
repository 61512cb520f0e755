// What a row shows of its page's facts and own columns.

import type { JSX } from 'preact';
import type { Column } from '@/components/urls/columns';
import type { ShownRow } from '@/lib/app/list/shown-row';
import type { PageFacts } from '@/lib/model/page-facts';
import type { Sums } from '@/lib/pages/check-sums';
import { factsIn, ownValuesIn } from '@/lib/pages/said';
import { t } from '@/lib/platform/i18n';
import { priceBeforeText, priceText, wordsFor } from './fact-words';
import { stockText } from './stock-words';
import './facts.css';

const shortage = ({ availability = 'in-stock' }: PageFacts): string =>
  availability === 'in-stock' ? '' : stockText(availability);

function Stock({ facts: { availability = '' } }: { facts: PageFacts }): JSX.Element {
  const cannotBeBought = availability === 'out-of-stock' || availability === 'discontinued';
  return <span class={cannotBeBought ? 'bad' : undefined}>{stockText(availability)}</span>;
}

const PriceBefore = ({ facts }: { facts: PageFacts }): JSX.Element | null =>
  priceBeforeText(facts) ? <s title={t('priceBefore')}>{priceBeforeText(facts)}</s> : null;

export const PRICE: Column = { id: 'price', title: 'factPrice', text: ({ check }) => priceText(factsIn(check)) };

/** Under the price in a narrow list. "In stock" goes without saying there. */
export const OFFER: Pick<Required<Column>, 'text' | 'draw'> = {
  text: ({ check }) => [priceBeforeText(factsIn(check)), shortage(factsIn(check))].filter(Boolean).join(' '),
  draw: ({ check }) => (
    <>
      <PriceBefore facts={factsIn(check)} /> {shortage(factsIn(check)) && <Stock facts={factsIn(check)} />}
    </>
  ),
};

const DRAWN = { regularPrice: PriceBefore, availability: Stock };

export const factColumns = ({ facts, own }: Sums): Column[] => [
  ...wordsFor(facts).map(({ fact, title, text }): Column => {
    const Drawn = fact === 'regularPrice' || fact === 'availability' ? DRAWN[fact] : undefined;
    return {
      id: fact,
      title,
      text: ({ check }) => text(factsIn(check)),
      draw: Drawn && (({ check }) => <Drawn facts={factsIn(check)} />),
    };
  }),
  ...own.map(
    (name, at): Column => ({
      id: `own own-${at}`,
      title: { name },
      text: ({ check }) => new Map(Object.entries(ownValuesIn(check))).get(name) ?? '',
    }),
  ),
];

export const ownText = ({ check }: ShownRow): string =>
  Object.entries(ownValuesIn(check))
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join(' · ');
