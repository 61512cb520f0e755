import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible';
import { publish, rescan } from '../support/comparing';
import { exported } from '../support/disk';
import { test } from '../support/fixtures';
import { testId } from '../support/view';

function product(name: string, offer: object): string {
  const offers = { '@type': 'Offer', priceCurrency: 'EUR', availability: 'https://schema.org/InStock', ...offer };
  const data = JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'Product',
    name,
    sku: `00${name.length}`,
    offers,
  });
  return `<!doctype html><title>${name}</title><script type="application/ld+json">${data}</script><h1>${name}</h1><p>Made by hand.`;
}

const BEFORE_SALE = {
  '@type': 'UnitPriceSpecification',
  priceType: 'https://schema.org/StrikethroughPrice',
  price: 65,
  priceCurrency: 'EUR',
};
const SHOP = {
  '/boat': product('Boat', { '@type': 'AggregateOffer', lowPrice: 900, highPrice: 1200 }),
  '/oar': product('Oar', { price: 52, priceSpecification: BEFORE_SALE }),
  '/anchor': product('Anchor', { price: 12.5, availability: 'https://schema.org/OutOfStock' }),
};

test("a checked shop's prices show in the list, and filter, sort and export", async ({ lantern, site }) => {
  publish(site, { pages: Object.keys(SHOP) });
  site.serve(SHOP);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 3);
  const { page } = panel;
  await page.setViewport({ width: 360, height: 765 });
  const rows = async () => (await panel.texts('row')).map((text) => text.replace(/\s+/g, ' ').trim());
  const [boat, oar, anchor] = [
    'Boat /boat from €900.00',
    'Oar /oar €52.00 €65.00',
    'Anchor /anchor €12.50 out of stock',
  ];
  await panel.click('check-pages');
  await expect.poll(rows, { timeout: 40_000 }).toEqual([boat, oar, anchor]);
  expect(await page.$eval(testId('list'), (list) => list.clientHeight)).toBeGreaterThan(765 / 2);
  await expectAccessible(panel, 'prices', 360);

  await panel.click('only-out-of-stock');
  await expect.poll(rows).toEqual([anchor]);
  await panel.click('clear-filters');
  await panel.click('only-on-sale');
  await expect.poll(rows).toEqual([oar]);
  await page.hover(testId('row'));
  await panel.click('row-details');
  await expect.poll(async () => (await panel.texts('fact')).join('|')).toMatch(/^Price\s*€52.00\|Before.*\|Read on/s);
  await panel.click('close-details');
  await panel.click('clear-filters');

  await panel.click('view-overview');
  await expect.poll(() => panel.text('price-spread')).toBe('€12.50 to €900.00, median €52.00');
  expect(await panel.text('in-stock-share')).toBe('66% in stock (2 of 3)');
  await expectAccessible(panel, 'spread of prices', 360);

  await panel.click('view-urls');
  await panel.click('narrow');
  await panel.click('narrow-order');
  await panel.text('sort');
  await page.select(testId('sort'), 'cheapest');
  await panel.click('narrow-prices');
  await panel.text('price-max');
  await page.type(testId('price-max'), '52.05');
  await panel.reaches('complete', 2);
  expect(await panel.texts('chip')).toEqual(['up to €52.05', 'Lowest price first']);
  const lines = (await exported(lantern, panel, 'jsonl')).text.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { price: 12.5, regular_price: null, availability: 'out-of-stock', sku: '006' },
    { price: 52, regular_price: 65, availability: 'in-stock', sku: '003' },
  ]);
});

test('after a rescan, the list and the log lead back to the prices', async ({ lantern, site }) => {
  const paths = ['/a', '/b', '/c', '/d', '/e', '/f'];
  const stock = (price: number, day: number): void => {
    publish(site, { pages: paths.map((loc, at) => ({ loc, lastmod: `2024-01-0${at ? at : day}` })) });
    site.serve(Object.fromEntries(paths.map((path, at) => [path, product(path, { price: at ? 10 : price })])));
  };
  stock(20, 6);
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete', 6);
  await panel.page.setViewport({ width: 360, height: 765 });
  const says = (id: string, text: string): Promise<void> =>
    expect.poll(async () => (await panel.texts(id)).join('|'), { timeout: 40_000 }).toContain(text);
  await panel.click('check-pages');
  await says('page-check', '6 pages checked');

  stock(15, 7);
  await rescan(panel);
  await says('last-read', 'Pages last read');
  await panel.click('check-changed');
  await says('page-check', '4 pages checked · 2 kept from an earlier check');
  await expect.poll(async () => (await panel.texts('row')).filter((row) => row.includes('€')).length).toBe(6);
  expect(await panel.texts('last-read')).toEqual([]);
  await panel.click('view-changes');
  await says('requests-saved', 'skipped');

  stock(12, 8);
  await rescan(panel);
  await panel.click('view-changes');
  await panel.page.select(testId('against'), 'all');
  await panel.text('check-changed');
  await panel.click('check-changed');
  await says('group-cheaper', '2 cheaper');
  await says('page-check', '2 kept from an earlier check');
});
