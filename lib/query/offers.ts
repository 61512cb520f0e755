// Prices and stock of the checked pages: filters, order and counts. Prices in different currencies are never compared.

import { AVAILABILITIES, type Availability, type PageFacts } from '@/lib/model/page-facts';
import type { PriceRange, Query } from '@/lib/model/query';
import type { Table } from '@/lib/rows/table';
import { keepWhere, type Narrower } from './select';

const MOST_BARS = 12;
// The dearest few share the last bar, or one piano would leave all else in the first.
const CHARTED_SHARE = 0.95;

export const isOnSale = ({ price, regularPrice }: PageFacts): boolean =>
  price !== undefined && regularPrice !== undefined && regularPrice > price;

const isInRange = ({ price, currency = '' }: PageFacts, range: PriceRange): boolean =>
  price !== undefined && currency === range.currency && price >= (range.min ?? price) && price <= (range.max ?? price);

export function offerNarrowers({ pageFacts }: Table, { stock, onSale, price }: Query): Narrower[] {
  if (!stock && !onSale && !price) return [];
  return [
    keepWhere((block, at) => {
      const facts = pageFacts.get(block.ids[at] ?? -1);
      return (
        facts &&
        (!stock || facts.availability === stock) &&
        (!onSale || isOnSale(facts)) &&
        (!price || isInRange(facts, price))
      );
    }),
  ];
}

export function factsOfRows(table: Table, rows: Uint32Array): PageFacts[] {
  const all: PageFacts[] = [];
  for (const row of rows) {
    const facts = table.pageFacts.get(table.idOf(row));
    if (facts) all.push(facts);
  }
  return all;
}

/** By currency, the commonest first. */
function byCurrency<Item extends PageFacts>(items: Item[]): [currency: string, items: Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const { price, currency = '' } = item;
    if (price !== undefined) groups.get(currency)?.push(item) ?? groups.set(currency, [item]);
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

/** One currency after the other. Rows without a price come last either way. */
export function sortedByPrice(table: Table, rows: Uint32Array, direction: 1 | -1): Uint32Array {
  const priced: { row: number; price: number; currency?: string }[] = [];
  const others = rows.filter((row) => {
    const { price, currency } = table.pageFacts.get(table.idOf(row)) ?? {};
    if (price !== undefined) priced.push({ row, price, currency });
    return price === undefined;
  });
  const inOrder = byCurrency(priced).flatMap(([, group]) => group.sort((a, b) => (a.price - b.price) * direction));
  const result = new Uint32Array(rows.length);
  result.set(inOrder.map(({ row }) => row));
  result.set(others, priced.length);
  return result;
}

export interface OfferCounts {
  /** Only the states that some page has. */
  stock: { availability: Availability; count: number }[];
  onSale: number;
}

/** One pass, since it runs at each refresh of a running check. */
export function countOffers(all: PageFacts[]): OfferCounts {
  const stock = AVAILABILITIES.map((availability) => ({ availability, count: 0 }));
  const byName = new Map<string | undefined, { count: number }>(stock.map((each) => [each.availability, each]));
  let onSale = 0;
  for (const facts of all) {
    const state = byName.get(facts.availability);
    if (state) state.count++;
    if (isOnSale(facts)) onSale++;
  }
  return { stock: stock.filter(({ count }) => count), onSale };
}

export interface PriceSpread extends Required<PriceRange> {
  count: number;
  median: number;
  /** Bands of equal width, each with the lowest and highest price that it holds. Empty ones have neither. */
  bars: { min?: number; max?: number; count: number }[];
}

function spreadOf(currency: string, prices: Float64Array): PriceSpread {
  const at = (share: number, round = Math.floor): number => prices[round((prices.length - 1) * share)] ?? 0;
  const min = at(0);
  const bars: PriceSpread['bars'] = Array.from({ length: MOST_BARS }, () => ({ count: 0 }));
  const width = (at(CHARTED_SHARE, Math.ceil) - min || at(1) - min || 1) / MOST_BARS;
  for (const price of prices) {
    const band = Math.min(MOST_BARS - 1, Math.floor((price - min) / width));
    bars[band] = { min: bars[band]?.min ?? price, max: price, count: (bars[band]?.count ?? 0) + 1 };
  }
  return { currency, count: prices.length, min, max: at(1), median: (at(0.5) + at(0.5, Math.ceil)) / 2, bars };
}

/** One for each currency, the commonest first. */
export const priceSpreads = (all: PageFacts[]): PriceSpread[] =>
  byCurrency(all).map(([currency, group]) =>
    spreadOf(currency, Float64Array.from(group, ({ price = 0 }) => price).sort()),
  );
