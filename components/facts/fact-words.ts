import { parseDate } from '@/lib/model/date';
import type { PageFacts, ShownFact } from '@/lib/model/page-facts';
import type { PriceRange } from '@/lib/model/query';
import { formatPrice, formatStamp, type MessageKey, t } from '@/lib/platform/i18n';
import { isOnSale } from '@/lib/query/offers';
import { stockText } from './stock-words';

export function priceText({ price, currency, priceKind }: PageFacts): string {
  if (price === undefined) return '';
  const text = formatPrice(price, currency);
  return priceKind === 'lowest' ? t('priceFrom', { price: text }) : text;
}

export const priceBeforeText = (facts: PageFacts): string =>
  isOnSale(facts) ? formatPrice(facts.regularPrice ?? 0, facts.currency) : '';

export function rangeText({ currency, min, max }: PriceRange): string {
  const [from, to] = [min, max].map((price) => (price === undefined ? '' : formatPrice(price, currency)));
  if (from && to) return from === to ? from : `${from} – ${to}`;
  return from ? t('priceFrom', { price: from }) : to ? t('priceUpTo', { price: to }) : currency || t('noCurrency');
}

const dateText = (written = ''): string => (written && parseDate(written) ? formatStamp(parseDate(written)) : written);

interface FactWords {
  title: MessageKey;
  text(facts: PageFacts): string;
}

/** Undefined for a fact that is part of another's text. */
const WORDS: Record<ShownFact, FactWords | undefined> = {
  price: { title: 'factPrice', text: priceText },
  regularPrice: { title: 'priceBefore', text: priceBeforeText },
  priceKind: undefined,
  currency: undefined,
  availability: { title: 'factStock', text: ({ availability = '' }) => stockText(availability) },
  sku: { title: 'factSku', text: ({ sku = '' }) => sku },
  gtin: { title: 'factGtin', text: ({ gtin = '' }) => gtin },
  brand: { title: 'factBrand', text: ({ brand = '' }) => brand },
  author: { title: 'factAuthor', text: ({ author = '' }) => author },
  published: { title: 'factPublished', text: ({ published }) => dateText(published) },
  modified: { title: 'factModified', text: ({ modified }) => dateText(modified) },
};

export const wordsFor = (facts: ShownFact[]): (FactWords & { fact: ShownFact })[] =>
  facts.flatMap((fact) => (WORDS[fact] ? { fact, ...WORDS[fact] } : []));
