// What a page asks for its own product, and whether it can be had.

import type { Availability } from '@/lib/model/page-facts';
import { hasType, type Item, isItem, itemsOf, MOST_VALUES, termOf, textsOf, type Value, valuesOf } from './item';
import { currencyIn, type Price, parseDeclaredPrice } from './price';

export interface Offer {
  price?: number | undefined;
  /** The top of a range. */
  highPrice?: number | undefined;
  regularPrice?: number | undefined;
  currency?: string | undefined;
  availability?: Availability | undefined;
  /** It writes a price that is ambiguous, or several. */
  isUnclear?: boolean;
}

/** The best first: a product is in stock if any of its variants is. */
const STOCK_TERMS: Record<Availability, RegExp> = {
  'in-stock': /^(?:instock|limitedavailability|onlineonly|instoreonly|madetoorder|available(?:fororder)?)$/,
  'pre-order': /^pre(?:order|sale)$/,
  'back-order': /^backorder$/,
  'out-of-stock': /^(?:outofstock|soldout|oos|reserved)$/,
  discontinued: /^discontinued$/,
};
const REGULAR_TYPE = /^(?:strikethroughprice|listprice|regularprice)$/;
const MOST_SPECIFICATIONS = 10;

export function bestAvailability(written: (string | undefined)[]): Availability | undefined {
  const terms = written.map((each) => termOf(each ?? '').replace(/[\s_-]/g, ''));
  return (Object.keys(STOCK_TERMS) as Availability[]).find((each) =>
    terms.some((term) => STOCK_TERMS[each].test(term)),
  );
}

/** Shops write 0 for "on request". */
function amountOf(written: Value | undefined, currency: string | undefined): Price | undefined {
  if (written === undefined) return undefined;
  if (isItem(written)) {
    // A MonetaryAmount, which Salesforce's shops wrap in "sales".
    const [amount = written] = itemsOf(written, 'sales');
    const [value] = valuesOf(amount, 'value').filter((each) => !isItem(each));
    return amountOf(value, currencyIn(textsOf(amount, 'currency')[0] ?? '') ?? currency);
  }
  const price = typeof written === 'number' ? { value: written } : parseDeclaredPrice(written, currency);
  return price && price.value > 0 && Number.isFinite(price.value)
    ? { ...(currency && { currency }), ...price }
    : undefined;
}

const currencyOf = (item: Item): string | undefined =>
  currencyIn(textsOf(item, 'pricecurrency')[0]?.toUpperCase() ?? '');
const priceTypeOf = (item: Item): string => termOf(textsOf(item, 'pricetype')[0] ?? '');

/** Not shipping, a fee, an instalment or a members' price. */
const isForTheProduct = (specification: Item): boolean =>
  !hasType(specification, /charge/) &&
  valuesOf(specification, 'validformembertier', 'pricecomponenttype', 'billingduration').length === 0;

function readOffer(offer: Item, outerCurrency: string | undefined): Offer {
  const specifications = itemsOf(offer, 'pricespecification').slice(0, MOST_SPECIFICATIONS).filter(isForTheProduct);
  const plain = specifications.filter((each) => !priceTypeOf(each));
  const sources = [
    ...specifications.filter((each) => priceTypeOf(each) === 'saleprice'),
    offer,
    // A price per litre is the product's only where no other is given.
    ...plain.filter((each) => !each.properties.has('referencequantity')),
    ...plain,
  ];
  const pricesIn = (item: Item): Value[] => valuesOf(item, 'lowprice', 'price', 'minprice');
  const source = sources.find((each) => pricesIn(each).length > 0) ?? offer;
  const currency = [source, offer, ...specifications].map(currencyOf).find(Boolean) ?? outerCurrency;
  const amount = (item: Item | undefined, ...names: string[]): number | undefined =>
    item && amountOf(valuesOf(item, ...names)[0], currency)?.value;
  const [written] = pricesIn(source);
  const price = amountOf(written, currency);
  const regular = specifications.find((each) => REGULAR_TYPE.test(priceTypeOf(each)));
  const [first, second] = valuesOf(source, 'price')
    .slice(0, 2)
    .map((each) => amountOf(each, currency)?.value);
  const hasTwo = first !== undefined && second !== undefined && first !== second;
  return {
    price: hasTwo ? undefined : price?.value,
    highPrice: amount(source, 'highprice', 'maxprice'),
    regularPrice: amount(regular, 'price') ?? amount(offer, 'struckprice', 'price'),
    currency: currency ?? price?.currency,
    availability: bestAvailability(textsOf(offer, 'availability').slice(0, 1)),
    isUnclear: hasTwo || (!price && typeof written === 'string' && /[1-9]/.test(written)),
  };
}

/** The items that some items hold under a name, up to a limit for all of them together. */
function inside(items: Item[], name: string): Item[] {
  const found = new Set<Item>();
  for (const item of items) if (found.size < MOST_VALUES) for (const each of itemsOf(item, name)) found.add(each);
  return [...found];
}

/** The offers of a product and its variants. */
export function offersOf(products: Item[]): Offer[] {
  const variants = [...products, ...inside(products, 'hasvariant')];
  const offers = inside(variants, 'offers');
  const currency = offers.map(currencyOf).find(Boolean);
  // Some shops put the price on the product itself.
  return (offers.length > 0 ? [...offers, ...inside(offers, 'offers')] : variants).map((each) =>
    readOffer(each, currency),
  );
}

export function openGraphOffer(metas: Map<string, string>): Offer {
  const meta = (...names: string[]): string | undefined =>
    names.flatMap((name) => [metas.get(`product:${name}`), metas.get(`og:${name}`)]).find(Boolean);
  const currency = currencyIn(meta('price:currency', 'sale_price:currency')?.toUpperCase() ?? '');
  const listed = amountOf(meta('price:amount', 'price'), currency);
  const price = amountOf(meta('sale_price:amount'), currency) ?? listed;
  return {
    price: price?.value,
    regularPrice: (amountOf(meta('original_price:amount', 'price:standard_amount'), currency) ?? listed)?.value,
    currency: currency ?? price?.currency,
    availability: bestAvailability([meta('availability')]),
  };
}

export interface Pricing extends Pick<Offer, 'price' | 'regularPrice' | 'currency'> {
  isLowest?: boolean;
}

/** The lowest price of the first syntax that gives one. A page that contradicts itself has none. */
export function pricingOf(syntaxes: Offer[][], openGraph: Offer): Pricing {
  const declared = syntaxes.find((offers) => offers.some(({ price, isUnclear }) => price || isUnclear)) ?? [openGraph];
  const priced = declared.filter((offer): offer is Offer & { price: number } => offer.price !== undefined);
  const { currency } =
    priced.find((offer) => offer.currency === openGraph.currency && offer.currency) ?? priced[0] ?? {};
  const offers = priced.filter((offer) => (offer.currency ?? currency) === currency).sort((a, b) => a.price - b.price);
  const [lowest] = offers;
  if (!lowest || declared.some(({ isUnclear }) => isUnclear)) return {};
  const { price } = lowest;
  const isComparable = !currency || (openGraph.currency ?? currency) === currency;
  const other = isComparable ? openGraph : {};
  const known = offers.flatMap((offer) => [offer.price, offer.highPrice ?? 0, offer.regularPrice ?? 0]);
  // Half a cent, since one of the two may be rounded.
  if (other.price && (other.price < price - 0.005 || other.price > Math.max(...known) + 0.005)) return {};
  const before = [lowest.regularPrice, other.price === price ? other.regularPrice : undefined];
  return {
    price,
    regularPrice: before.find((each) => each !== undefined && each > price),
    currency: currency ?? other.currency,
    isLowest: offers.some((offer) => (offer.highPrice ?? offer.price) > price),
  };
}
