// Reads each fact of lib/model/page-facts.ts from a page.

import { AVAILABILITIES, type FactName, type PageFacts } from '@/lib/model/page-facts';
import { type Page, shortText } from './html';

/** Several different dates are those of other articles that the page shows. */
function modified({ metas, jsonLd }: Page): string | undefined {
  const declared = new Set(Array.from(jsonLd.join().matchAll(/"dateModified"\s*:\s*"([^"]+)"/g), ([, date]) => date));
  return metas.get('article:modified_time') ?? (declared.size === 1 ? [...declared][0] : metas.get('og:updated_time'));
}

const READERS: { [Name in FactName]-?: (page: Page) => PageFacts[Name] } = {
  title: ({ title }) => title,
  description: ({ metas }) => shortText(metas.get('description')),
  modified: (page) => shortText(modified(page)),
  price: ({ metas }) => Number(metas.get('product:price:amount')) || undefined,
  regularPrice: ({ metas }) => Number(metas.get('product:original_price:amount')) || undefined,
  priceKind: ({ jsonLd }) => (jsonLd.some((text) => text.includes('"lowPrice"')) ? 'lowest' : undefined),
  currency: ({ metas }) => shortText(metas.get('product:price:currency')),
  availability: ({ metas }) =>
    AVAILABILITIES.find((each) => each === metas.get('product:availability')?.replaceAll(' ', '-')),
  sku: ({ metas }) => shortText(metas.get('product:retailer_item_id')),
  gtin: ({ metas }) => shortText(metas.get('product:ean')),
  brand: ({ metas }) => shortText(metas.get('product:brand')),
  author: ({ metas }) => shortText(metas.get('author')),
  published: ({ metas }) => shortText(metas.get('article:published_time')),
  alternates: ({ alternates }) => alternates.map(({ lang, url }) => `${lang.toLowerCase()} ${url}`).join('\n'),
};

export const factsOf = (page: Page): PageFacts =>
  Object.fromEntries(
    Object.entries(READERS)
      .map(([name, read]) => [name, read(page)])
      .filter(([, value]) => value !== undefined && value !== ''),
  );
