// A price in the text that an own column picks. Nothing declares it to be one, so its words must.

import { currencyIn, type Price, parsePrice } from './price';

export interface ShownPrice extends Price {
  isLowest: boolean;
}

/** Several currencies share each of these. */
const UNIT = /^(?:\p{Sc}|kr|rs|r|fr|lei|лв|р|元)$/iu;
const FROM = /^(?:from|starting|ab|dès|partir|partire|desde|da|vanaf|fra|från|od|от)$/i;
/** Any other word may make it another amount, as in "Save €20" and "Free shipping over €50". */
const LABEL =
  /^(?:price|preis|prix|precio|prezzo|preço|prijs|pris|cena|цена|regular|normaler|sale|our|now|only|jetzt|nur|at|[aà]|de)$/i;
/** As in "US $12". */
const COUNTRY = /^[A-Z]{1,2}$/;

const wordsIn = (text: string): string[] => text.match(/\p{L}+|\p{Sc}/gu) ?? [];
const isUnit = (word = ''): boolean => UNIT.test(word) || currencyIn(word) !== undefined;

const signOf = (currency: string): string =>
  new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }).format(0);

/** Among words, a number counts only beside a currency. Shops write 0 for "on request". */
export function parseShownPrice(text: string, pageCurrency?: string): ShownPrice | undefined {
  const price = parsePrice(text, pageCurrency);
  if (!price?.value) return undefined;
  const written = text.normalize('NFKC');
  const at = written.search(/\d/);
  const [before, after] = [wordsIn(written.slice(0, at)), wordsIn(written.slice(at))];
  const isAmount = !(before.length + after.length) || isUnit(before.at(-1)) || isUnit(after[0]);
  const isLabel = (word: string): boolean => isUnit(word) || [FROM, LABEL, COUNTRY].some((each) => each.test(word));
  if (!isAmount || !before.every(isLabel) || after.some((word) => /^(?:off|rabatt)$/i.test(word))) return undefined;
  // "$40" is not in euros, whatever the page declares.
  const [sign = ''] = /\p{Sc}/u.exec(written) ?? [];
  const declared = currencyIn(pageCurrency ?? '');
  return {
    value: price.value,
    currency: price.currency ?? (declared && signOf(declared).includes(sign) ? declared : undefined),
    isLowest: before.some((word) => FROM.test(word)),
  };
}
