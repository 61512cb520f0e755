import { describe, expect, it } from 'vitest';
import { parsePrice } from '@/lib/read/page/price';

describe('a price as a shop writes it', () => {
  it.each([
    ['1.299,00 €', 1299, 'EUR'],
    ['1,249.50', 1249.5, undefined],
    ['\n  1\u202f299,90\u00a0zł ', 1299.9, 'PLN'],
    ["CHF 1'299.–", 1299, 'CHF'],
    ['₹1,29,999', 129_999, 'INR'],
    ['Rs.499', 499, undefined],
    ['$.99', 0.99, undefined],
    ['$1,299', 1299, undefined],
    ['1.299 €', 1299, 'EUR'],
    ['1.299,-', 1299, undefined],
    ['R$ 19,9', 19.9, 'BRL'],
    ['￥１，９８０', 1980, undefined],
    ['0,125', 0.125, undefined],
    ['1.250.000', 1_250_000, undefined],
    ['Try all for £5.', 5, 'GBP'],
    ['$19.90 $19.90 USD', 19.9, 'USD'],
  ])('reads %j', (text, value, currency) => expect(parsePrice(text)).toEqual({ value, currency }));

  it.each(['', 'Sold out', '1.299', '1,299', 'KWD 1.299', '€10 – €20', '59.00 49.00', '-5 €', '20 %', '31.12.2026'])(
    'leaves %j empty',
    (text) => expect(parsePrice(text)).toBeUndefined(),
  );

  it.each(['€44⁹⁵', '€44¹', '$99 99', '99€99'])(
    'does not take the cents or the footnote of %j for the amount',
    (text) => expect(parsePrice(text)).toBeUndefined(),
  );

  it('reads thousands by a currency that the page names elsewhere', () =>
    expect(parsePrice('1.299', 'EUR')).toEqual({ value: 1299 }));
});
