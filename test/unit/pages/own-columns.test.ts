import { expect, test } from 'vitest';
import { isNameTaken, withColumn } from '@/lib/export/own-column-rules';
import type { ContentReader } from '@/lib/read/page/content-reader';
import { examine } from '@/lib/read/page/examine';
import { withOwnPrice } from '@/lib/read/page/own-values';
import { PRODUCTS } from '../../demo/catalogue';
import { pageHtml } from '../../demo/pages';
import { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';
import { urlset } from '../scan/samples';
import { check } from './checking';

const COST = { name: 'Cost', selector: '.cost', isPrice: true };

test.each([
  ['is switched off', false],
  ['fails', true],
])('own columns are filled when the text %s', async (_, keepText) => {
  const page = { headers: { 'content-type': 'text/html' }, body: '<title>Oar</title><p class="cost">12,50 €</p>' };
  const site = new Harness({ '/sitemap.xml': urlset('/a'), '/a': page });
  await site.scan();
  await site.store.saveSettings({ ...(await site.store.settings()), keepText });
  await site.store.updateSite(SITE, { columns: [COST] });
  const reader: ContentReader = async ({ wantsText, columns = [] }) =>
    wantsText ? undefined : { own: Object.fromEntries(columns.map(({ name }) => [name, '12,50 €'])) };
  expect((await check(site, ['/a'], 'start', {}, reader)).get(`${SITE}/a`)).toMatchObject({
    own: { Cost: '12,50 €' },
    outcome: { price: 12.5, currency: 'EUR' },
  });
});

test.each([
  ['1.299', { price: 1299, currency: 'EUR' }],
  ['£8', { price: 8, currency: 'GBP' }],
  ['€49 €39', {}],
  ['', {}],
  ['From €65.95', { price: 65.95, currency: 'EUR', priceKind: 'lowest' }],
  ['à partir de 12 €', { price: 12, currency: 'EUR', priceKind: 'lowest' }],
  ['Sale price€34.96 excl. VAT', { price: 34.96, currency: 'EUR' }],
  ['1 299,– Kč', { price: 1299, currency: 'CZK' }],
  ['$71.95 CAD', { price: 71.95, currency: 'CAD' }],
  ['$40', { price: 40 }],
  ['€0.00', {}],
  ['Sold out – back in 2 weeks', {}],
  ['Only 3 left', {}],
  ['Save €20', {}],
  ['€5 off', {}],
  ['Free shipping over €50', {}],
])('the own price "%s" leaves nothing of the declared one', (Cost, facts) => {
  const declared = { price: 5, regularPrice: 7, priceKind: 'lowest', currency: 'EUR' };
  expect(withOwnPrice(declared, [COST], { Cost })).toEqual(facts);
});

test('an own price in dollars takes the kind of dollar that the page declares', () =>
  expect(withOwnPrice({ currency: 'AUD' }, [COST], { Cost: '$40' })).toEqual({ price: 40, currency: 'AUD' }));

test('a name is taken by another column of the user or of the list, in any case', () => {
  const names = ['cost', 'URL', 'Price', 'constructor', 'Size'];
  expect(names.filter((name) => !isNameTaken({ name, selector: 'p' }, [COST]))).toEqual(['Size']);
  expect(isNameTaken({ ...COST, name: 'Price' }, [])).toBe(false);
});

test('an edited column keeps its place, and takes the price from the other', () => {
  const net = { name: 'Net', selector: '.net', isPrice: true };
  expect(withColumn([{ name: 'Old', selector: 'p' }, COST], net, 'Old')).toEqual([
    net,
    { name: 'Cost', selector: '.cost' },
  ]);
});

test('a lamp of the demo shop declares its sale and its stock', () => {
  const bytes = new TextEncoder().encode(PRODUCTS.slice(31, 32).map((lamp) => pageHtml(lamp))[0]);
  const headers = { 'content-type': 'text/html' };
  const received = { url: `${SITE}/a`, finalUrl: `${SITE}/a`, redirected: false, status: 200, headers, bytes };
  expect(examine({ received, missing: undefined }).outcome).toMatchObject({
    price: 226.5,
    regularPrice: 246.5,
    currency: 'EUR',
    availability: 'out-of-stock',
    sku: 'WW-1031',
  });
});
