import { describe, expect, it } from 'vitest';
import { factsOf } from '@/lib/read/page/facts';
import { readPage } from '@/lib/read/page/html';

const PAGE = 'https://shop.test/kettle';
const script = (json: string): string => `<script type="application/ld+json">${json}</script>`;
const ld = (...blocks: unknown[]): string => blocks.map((block) => script(JSON.stringify(block))).join('');
const tags = (values: Record<string, string>): string =>
  Object.entries(values)
    .map(([name, content]) => `<meta property="${name}" content="${content}">`)
    .join('');
const offer = (price: unknown, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'EUR', ...more });
const kettle = (offers: unknown, more = {}) => ({ '@type': 'Product', name: 'Copper kettle', offers, ...more });
const lid = (more = {}) => kettle(offer(4), { name: 'Spare lid', ...more });
const scope = (type: string, inner: string, property = ''): string =>
  `<div ${property && `itemprop="${property}"`} itemscope itemtype="https://schema.org/${type}">${inner}</div>`;
const marked = (prices: string, more = ''): string =>
  scope('Product', `${more}<b itemprop="name">Copper kettle</b>${scope('Offer', prices, 'offers')}`);
const read = (markup: string) => factsOf(readPage(`<h1>Copper kettle</h1>${markup}`, PAGE));
const EUR_30 = { price: 30, currency: 'EUR' };

describe('a product', () => {
  it('gives its stock, numbers and brand through references in a graph', () => {
    const product = kettle({ '@id': '#offer' }, { sku: 77, gtin13: '4006381333931', brand: { '@id': '#brand' } });
    const graph = [
      product,
      offer('30.00', { '@id': '#offer', availability: 'https://schema.org/PreOrder' }),
      { '@id': '#brand', name: 'Pot &amp; Pan' },
    ];
    expect(read(ld({ '@graph': graph }))).toEqual({
      ...EUR_30,
      availability: 'pre-order',
      sku: '77',
      gtin: '4006381333931',
      brand: 'Pot & Pan',
    });
  });

  it.each([
    [
      'JSON with a line break, a comment and trailing commas',
      script(
        `/*<![CDATA[*/{"@type":"Product","description":"It\\'s\nhot,]","offers":[{"price":30,"priceCurrency":"eur",},],};/*]]>*/`,
      ),
    ],
    ['a block after a broken one', script('{"a":') + ld(kettle(offer(30)))],
    ['the main entity of a page', ld({ '@type': 'ItemPage', mainEntity: kettle(offer(30)) })],
    [
      'related products with addresses',
      ld(lid({ url: '/lid' }), kettle(offer(30), { name: 'K2', url: '/kettle?variant=2' })),
    ],
    ['related products without addresses', ld([lid(), kettle(offer(30), { isRelatedTo: lid() })])],
    ['a namesake at another address', ld(kettle(offer(9), { url: '/small' }), kettle(offer(30), { url: PAGE }))],
    ['offers in several currencies', ld(kettle([offer(30), offer(25, { priceCurrency: 'GBP' })]))],
    [
      'shipping and a unit price',
      ld(
        kettle(
          offer(undefined, {
            priceSpecification: [
              { '@type': 'DeliveryChargeSpecification', price: 5 },
              { price: 15, referenceQuantity: { value: 1 } },
              { price: 30 },
            ],
          }),
        ),
      ),
    ],
    [
      'microdata around an accessory',
      marked(
        '<p itemprop="price">30,00 €</p>',
        scope('Product', `<i itemprop="name">Spare lid</i>${scope('Offer', '<p itemprop="price">4 €</p>', 'offers')}`),
      ),
    ],
    ['a struck price inside the price', marked('<p itemprop="price"><del>40 €</del> 30 €</p>')],
    ['thousands of unclosed elements before it', '<font>'.repeat(5000) + marked('<p itemprop="price">30 €</p>')],
    ['Open Graph alone', tags({ 'og:price:amount': '30,00', 'og:price:currency': 'EUR' })],
  ])('has its own price with %s', (_, markup) => expect(read(markup)).toEqual(EUR_30));

  it.each([
    [
      'a price specification',
      ld(kettle(offer(30, { priceSpecification: { price: 40, priceType: 'https://schema.org/StrikethroughPrice' } }))),
    ],
    ['microdata', marked('<s><i itemprop="price">40 €</i></s><i itemprop="price">30 €</i>')],
    [
      'Open Graph',
      tags({ 'product:price:amount': '40', 'product:sale_price:amount': '30', 'product:price:currency': 'EUR' }),
    ],
  ])('keeps the price before a sale from %s', (_, markup) =>
    expect(read(markup)).toEqual({ ...EUR_30, regularPrice: 40 }),
  );

  const sizes = [kettle(offer(45), { name: 'Large', sku: 'L' }), kettle(offer(30), { name: 'Small', sku: 'S' })];
  const group = { '@type': 'ProductGroup', '@id': '#group', name: 'Copper kettle' };
  it.each([
    ['several offers', kettle([offer(45, { sku: 'L' }), offer(30, { sku: 'S' })])],
    ['a range', kettle({ '@type': 'AggregateOffer', lowPrice: 30, highPrice: 45, priceCurrency: 'EUR' })],
    ['variants in a group', { ...group, hasVariant: sizes }],
    ['variants beside their group', [group, ...sizes.map((size) => ({ ...size, isVariantOf: { '@id': '#group' } }))]],
  ])('says that the price is the lowest of %s', (_, json) =>
    expect(read(ld(json))).toEqual({ ...EUR_30, priceKind: 'lowest' }),
  );

  it('is in stock while one size is', () => {
    const offers = ['OutOfStock', 'InStock'].map((availability) => offer(30, { availability }));
    expect(read(ld(kettle(offers)))).toEqual({ ...EUR_30, availability: 'in-stock' });
  });

  it.each([
    ['12.990', 'CLP', 12_990],
    ['12.990', 'KWD', 12.99],
    ['12.990', 'EUR', undefined],
    [1.299, 'EUR', 1.299],
  ])('reads %j in %s as %s', (price, priceCurrency, value) =>
    expect(read(ld(kettle(offer(price, { priceCurrency })))).price).toBe(value),
  );

  it.each([
    ['a shelf', ld({ '@type': 'ItemList', itemListElement: [{ item: kettle(offer(30)) }] })],
    ['a shelf in microdata', scope('ItemList', marked('<p itemprop="price">30 €</p>'))],
    ['a shelf without a list', ld(lid({ name: 'Copper kettle, small' }), lid({ name: 'Copper kettle, large' }))],
    ['a shelf with a namesake on it', ld(kettle(offer(30), { url: '/one' }), lid({ url: '/lid' }))],
    ['a page that only advertises another product', ld(lid())],
    ['a price on request', ld(kettle(offer('0.00')))],
    ['a page that contradicts itself', ld(kettle(offer(30))) + tags({ 'product:price:amount': '25.21' })],
    ['two prices in one offer', marked('<i itemprop="price">40</i><i itemprop="price">30</i>')],
    ['raised cents', marked('<i itemprop="price">29<sup>99</sup></i>')],
    ['visible text', '<p class="price">30,00 €</p>'],
  ])('has no price for %s', (_, markup) => expect(read(markup)).toEqual({}));

  it('survives items that are nested without end or refer to themselves', () => {
    const loop = kettle(offer(30), { '@id': '#self', hasVariant: { '@id': '#self' } });
    expect(read(script('['.repeat(50_000) + ']'.repeat(50_000)) + ld(loop))).toEqual(EUR_30);
  });
});

describe('an article', () => {
  const article = {
    '@type': 'BlogPosting',
    headline: 'Copper kettle',
    datePublished: '2026-03-01',
    dateModified: '2026-04-02',
  };
  const dates = { published: '2026-03-01', modified: '2026-04-02' };

  it('gives its own authors and dates, not those of a teaser', () => {
    const teaser = { ...article, headline: 'Tea', url: '/tea', author: 'Guest', dateModified: '2020-01-01' };
    expect(read(ld(teaser, { ...article, author: [{ name: 'Test kitchen' }, 'News desk'] }))).toEqual({
      ...dates,
      author: 'Test kitchen, News desk',
    });
  });

  it('does not take a comment for the article', () => {
    const by = (name: string, day: string): string =>
      `<a itemprop="author" href="/who">${name}</a><time itemprop="datePublished" datetime="${day}">then</time>`;
    expect(
      read(scope('Article', scope('Comment', by('Guest', '2026-05-05'), 'comment') + by('News desk', '2026-03-01'))),
    ).toEqual({ author: 'News desk', published: '2026-03-01' });
  });

  it('passes over a placeholder date and a link to a profile', () => {
    const meta = tags({
      'article:published_time': '0001-01-01T00:00:00',
      'article:author': 'https://social.test/desk',
    });
    expect(read(meta + ld(article))).toEqual(dates);
  });
});
