// Reads each fact of lib/model/page-facts.ts from a page, out of its JSON-LD, microdata and Open Graph tags.

import type { FactName, PageFacts } from '@/lib/model/page-facts';
import { type Page, plainText, shortText } from './html';
import { type Item, isItem, itemsOf, textsOf, valuesOf } from './item';
import { readJsonLd } from './json-ld';
import { bestAvailability, type Offer, offersOf, openGraphOffer, type Pricing, pricingOf } from './offers';
import { ownItems } from './own-items';

const PRODUCT = /^(?:(?:individual)?product|product(?:group|model)|someproducts|vehicle|car|motorcycle|book)$/;
const ARTICLE = /(?:article|blogposting|forumposting)$|^(?:report|recipe|howto)$/;
const WEB_PAGE = /page$/;
const GTINS = ['gtin', 'gtin13', 'gtin14', 'gtin12', 'gtin8', 'isbn'];
const MOST_NAMES = 20;

/** A page with what it declares about itself. */
interface Declared extends Page {
  /** One list for each syntax. Several in a list are variants. */
  products: Item[][];
  articles: Item[];
  webPages: Item[];
  /** One list for each syntax. */
  offers: Offer[][];
  pricing: Pricing;
}

function declaredIn(page: Page): Declared {
  const syntaxes = [readJsonLd(page.jsonLd), page.microdata];
  const products = ownItems(page, syntaxes, PRODUCT);
  const offers = products.map(offersOf);
  const openGraph = openGraphOffer(page.metas);
  return {
    ...page,
    products,
    articles: ownItems(page, syntaxes, ARTICLE).flat(),
    webPages: ownItems(page, syntaxes, WEB_PAGE).flat(),
    offers: [...offers, [openGraph]],
    pricing: pricingOf(offers, openGraph),
  };
}

const first = (texts: (string | undefined)[]): string | undefined => texts.map(shortText).find(Boolean);
const meta = ({ metas }: Page, ...names: string[]): string | undefined => first(names.map((name) => metas.get(name)));
const property = (items: Item[], name: string): string | undefined =>
  first(items.map((item) => textsOf(item, name)[0]));

/** Templates write the year 0 or 1 where they have no date. */
const firstDate = (...dates: (string | undefined)[]): string | undefined =>
  dates.find((date) => date && !/^-?000/.test(date));

/** Of people or brands, each given as a text or as an item. A link to a profile is no name. */
function namesIn(items: Item[], name: string): string[] {
  const [item] = items.filter(({ properties }) => properties.has(name));
  const values = item ? valuesOf(item, name).slice(0, MOST_NAMES) : [];
  const names = values.map((value) => (isItem(value) ? (textsOf(value, 'name')[0] ?? '') : String(value)));
  return [...new Set(names.map((each) => shortText(plainText(each))))].filter(isName);
}

const isName = (text: string): boolean => text !== '' && !/^https?:/.test(text);

/** One variant's number is not the product's, so there must be just one. */
function identifier({ products }: Declared, ...names: string[]): string | undefined {
  const only = (items: Item[]): string | undefined => {
    const found = new Set(items.flatMap((item) => textsOf(item, ...names)[0] ?? []));
    return found.size === 1 ? [...found][0] : undefined;
  };
  return first(
    products.map(
      (items) => only(items) ?? only(items.length === 1 && items[0] ? itemsOf(items[0], 'offers', 'hasvariant') : []),
    ),
  );
}

const asGtin = (text: string | undefined): string | undefined =>
  /^(?:\d{8}|\d{12,14})$/.exec(text?.replace(/[ -]/g, '') ?? '')?.[0];

/** On other pages, the author's tag names whoever built the site. */
const isArticle = (page: Declared): boolean =>
  page.articles.length > 0 || meta(page, 'og:type') === 'article' || page.metas.has('article:published_time');

function author(page: Declared): string | undefined {
  const tags = isArticle(page) ? [meta(page, 'author') ?? '', meta(page, 'article:author') ?? ''] : [];
  return first([namesIn(page.articles, 'author').join(', '), ...tags.filter(isName)]);
}

const READERS: { [Name in FactName]-?: (page: Declared) => PageFacts[Name] } = {
  title: ({ title }) => title,
  description: (page) => meta(page, 'description'),
  modified: (page) =>
    firstDate(
      meta(page, 'article:modified_time'),
      property([...page.articles, ...page.webPages, ...page.products.flat()], 'datemodified'),
      meta(page, 'og:updated_time'),
    ),
  price: ({ pricing }) => pricing.price,
  regularPrice: ({ pricing }) => pricing.regularPrice,
  priceKind: ({ pricing }) => (pricing.isLowest ? 'lowest' : undefined),
  currency: ({ pricing }) => pricing.currency,
  availability: ({ offers }) =>
    offers.map((each) => bestAvailability(each.map(({ availability }) => availability))).find(Boolean),
  sku: (page) => identifier(page, 'sku') ?? meta(page, 'product:retailer_item_id'),
  gtin: (page) =>
    asGtin(identifier(page, ...GTINS)) ?? asGtin(meta(page, 'product:gtin', 'product:ean', 'product:upc')),
  brand: (page) => namesIn(page.products.flat(), 'brand')[0] ?? meta(page, 'product:brand', 'og:brand'),
  author,
  published: (page) =>
    firstDate(
      meta(page, 'article:published_time'),
      property(isArticle(page) ? [...page.articles, ...page.webPages] : [], 'datepublished'),
    ),
  alternates: ({ alternates }) => alternates.map(({ lang, url }) => `${lang.toLowerCase()} ${url}`).join('\n'),
};

export function factsOf(page: Page): PageFacts {
  const declared = declaredIn(page);
  return Object.fromEntries(
    Object.entries(READERS)
      .map(([name, read]) => [name, read(declared)])
      .filter(([, value]) => value !== undefined && value !== ''),
  );
}
