// Pairs pages by a value that names one page: a SKU, or an id in the address.

import { append, type Page } from './page';

const ID = /[a-z]*\d{3,}[a-z\d]*/g;
const YEAR = /^(?:19|20)\d\d$/;

export const skusOf = ({ sku }: Page): string[] => (sku ? [sku.trim().toLowerCase()] : []);

export const idsOf = ({ segments, query }: Page): string[] =>
  [...new Set((segments.join('/') + query).toLowerCase().match(ID))].filter((id) => !YEAR.test(id));

/** Gives the one page of `pages` that has a value of the page that is asked for. */
export function soleOwnerIn(pages: Page[], valuesOf: (page: Page) => string[]): (page: Page) => Page | undefined {
  const owners = new Map<string, Page[]>();
  for (const page of pages) for (const value of valuesOf(page)) append(owners, value, page);
  return (page) => {
    const found = valuesOf(page).map((value) => owners.get(value) ?? []);
    const sole = new Set(found.filter(({ length }) => length === 1).flat());
    return sole.size === 1 ? [...sole][0] : undefined;
  };
}
