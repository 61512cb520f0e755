import { expect, test } from 'vitest';
import type { Answered, PageCheck } from '@/lib/model/page-check';
import { EMPTY_QUERY, lastingPart, type Query } from '@/lib/model/query';
import { ListedChecks } from '@/lib/pages/listed-checks';
import { countOffers, priceSpreads } from '@/lib/query/offers';
import { listOf, SITE, shown } from './source';

const SHOP: Record<string, Partial<Answered>> = {
  '/about': {},
  '/boat': { price: 900, currency: 'EUR', availability: 'in-stock' },
  '/cap': { price: 20, currency: 'USD', availability: 'out-of-stock' },
  '/oar': { price: 20, regularPrice: 25, currency: 'EUR', availability: 'in-stock' },
  '/rope': { price: 0, regularPrice: 0, currency: 'EUR', availability: 'out-of-stock' },
};

function record(path: string, facts: Partial<Answered>): PageCheck {
  const url = SITE + path;
  const outcome = { kind: 'answered', status: 200, finalUrl: url, redirected: false, noindex: false } as const;
  return { scanId: 1, rev: 1, url, outcome: { ...outcome, ...facts } };
}

function checkedShop() {
  const listing = listOf(...Object.keys(SHOP), '/unchecked');
  const records = Object.entries(SHOP).map(([path, facts]) => record(path, facts));
  return { listing, checks: new ListedChecks(listing.table, records) };
}

test.each<[Partial<Query>, string]>([
  [{ stock: 'out-of-stock' }, '/cap /rope'],
  [{ onSale: true }, '/oar'],
  [{ price: { currency: 'EUR', max: 20 } }, '/oar /rope'],
  [{ price: { currency: 'EUR', min: 20 }, stock: 'in-stock' }, '/boat /oar'],
  [{ sort: 'cheapest' }, '/rope /oar /boat /cap /about /unchecked'],
  [{ sort: 'dearest' }, '/boat /oar /rope /cap /about /unchecked'],
])('a shop with two currencies under %j shows %s', (query, paths) => {
  expect(shown(checkedShop().listing, query).join(' ')).toBe(paths);
});

test('the spread of prices is given for each currency, and stock is counted over all', () => {
  expect(priceSpreads(Object.values(SHOP))).toMatchObject([
    { currency: 'EUR', count: 3, min: 0, median: 20, max: 900 },
    { currency: 'USD', count: 1, min: 20, median: 20, max: 20 },
  ]);
  expect(countOffers(Object.values(SHOP))).toEqual({
    stock: [
      { availability: 'in-stock', count: 2 },
      { availability: 'out-of-stock', count: 2 },
    ],
    onSale: 1,
  });
});

test('a page that is checked again counts once, as what it is now', () => {
  const { checks } = checkedShop();
  checks.add(record('/oar', { status: 404 }));
  checks.add(record('/unlisted', { sku: 'U-1' }));
  expect(checks.sums.totals()).toMatchObject({
    checked: 5,
    indexable: 4,
    counts: { 'page-gone': 1 },
    facts: ['price', 'regularPrice', 'currency', 'availability'],
  });
});

test("the site's next scan starts without the filters and the order that need prices", () => {
  const query = { ...EMPTY_QUERY, text: 'oar' };
  const price = { currency: 'EUR', min: 5 };
  expect(lastingPart({ ...query, stock: 'in-stock', onSale: true, price, sort: 'cheapest' })).toEqual(query);
});
