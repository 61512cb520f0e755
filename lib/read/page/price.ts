// A price as people write it: "1.299,00 €", "US$ 1,249.50", "CHF 1'299.–".

export interface Price {
  value: number;
  /** An ISO 4217 code. */
  currency?: string;
}

const MOST_CHARS = 200;
const CODES = new Set(Intl.supportedValuesOf('currency'));
/** Only signs that one currency has: "$", "¥" and "kr" name none. */
const SIGNS = new Map(
  Object.entries({
    ...{ '€': 'EUR', EURO: 'EUR', '£': 'GBP', '₹': 'INR', '₽': 'RUB', РУБ: 'RUB', '₴': 'UAH', ГРН: 'UAH' },
    ...{ '₩': 'KRW', 원: 'KRW', 円: 'JPY', '₺': 'TRY', TL: 'TRY', '₪': 'ILS', '₫': 'VND', '฿': 'THB', '₱': 'PHP' },
    ...{ ZŁ: 'PLN', KČ: 'CZK', FT: 'HUF', RP: 'IDR', RM: 'MYR', R$: 'BRL', US$: 'USD', CA$: 'CAD', A$: 'AUD' },
    ...{ AU$: 'AUD', NZ$: 'NZD', HK$: 'HKD', S$: 'SGD', MX$: 'MXN', NT$: 'TWD', 'E£': 'EGP' },
  }),
);
const WORD_OR_SIGN = /\p{L}+\p{Sc}?|\p{Sc}/gu;
const NUMBER = /(?:(?<![\p{L}.,])[.,])?\d+(?:[.,'’]\d+| \d{3}(?!\d))*/gu;
/** Groups of three, or of two before the last as in India; the decimal mark is another than the one between groups. */
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^\d*(?:[.,]\d+)?$/;
/** "99 99" is 99.99 in two parts, and not 99 said twice. */
const SAME_CENTS = /(?<![\d.,])(\d\d)[ \p{Sc}]\1(?!\d)/u;
const GROUP_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** The ISO code of the one currency that a text names by its code or its sign. */
export function currencyIn(text: string): string | undefined {
  const words = text.slice(0, MOST_CHARS).match(WORD_OR_SIGN) ?? [];
  // A code counts in capitals only, since "all", "top" and "try" are codes too.
  const named = new Set(
    words.flatMap((word) => {
      const code = word.replace(/\p{Sc}/u, '');
      return (CODES.has(code) ? code : SIGNS.get(word.toUpperCase())) ?? [];
    }),
  );
  return named.size === 1 ? [...named][0] : undefined;
}

const decimalsOf = (currency: string): number | undefined =>
  new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits;

function numberOf(written: string, hasThousandsOnly: () => boolean): number | undefined {
  if (GROUP_OR_DECIMALS.test(written) && !hasThousandsOnly()) return undefined;
  const [, whole, , decimals = '0'] = GROUPED.exec(written) ?? [];
  if (whole) return Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  return UNGROUPED.test(written) ? Number(written.replace(',', '.')) : undefined;
}

/**
 * The one amount in a text. Several different numbers, or a negative one, are no price. "1.299" is 1299 only beside a
 * currency that has no thousandths, which may be known from elsewhere; by itself it is ambiguous.
 */
export function parsePrice(text: string, knownCurrency?: string): Price | undefined {
  const plain = text.replace(/\s+/g, ' ').trim();
  if (plain.length > MOST_CHARS) return undefined;
  // Raised digits are cents or a footnote, and never more digits of the amount.
  const written = plain.replace(/[⁰¹²³⁴-⁹]+/, ' $&').normalize('NFKC');
  if (SAME_CENTS.test(written)) return undefined;
  const [number, ...others] = new Set(written.match(NUMBER));
  if (!number || others.length > 0 || /^[-−]\p{Sc}?\d|\p{Sc} ?[-−]\d|\d ?%/u.test(written)) return undefined;
  const currency = currencyIn(written);
  const unit = currency ?? currencyIn(knownCurrency ?? '');
  const value = numberOf(number, () => (unit ? decimalsOf(unit) !== 3 : /\p{Sc}|\bkr\b|\d[.,][-–]/iu.test(written)));
  if (value === undefined || value > Number.MAX_SAFE_INTEGER) return undefined;
  return currency ? { value, currency } : { value };
}

/**
 * A price in markup, where a point should be the decimal mark but often is not. A bare "1.299" is read only if the
 * currency has no decimals, or three.
 */
export function parseDeclaredPrice(text: string, currency: string | undefined): Price | undefined {
  if (!currency || !GROUP_OR_DECIMALS.test(text)) return parsePrice(text, currency);
  const decimals = decimalsOf(currency);
  if (decimals === 3 && text.includes('.')) return { value: Number(text) };
  return decimals === 0 ? parsePrice(text, currency) : undefined;
}
