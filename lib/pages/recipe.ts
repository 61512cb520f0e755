// What a reading takes from a page beyond its facts. A record that was read in another way cannot be kept.

import type { PageCheck } from '@/lib/model/page-check';
import type { Store } from '@/lib/store/store';

/** Raised when an own column's price is read by other rules, so that its pages are read again. */
const PRICE_RULES = 2;

/** Its first line is the selector that stands for the price. */
export async function recipeOf(store: Store, origin: string): Promise<string> {
  const [{ columns = [] }, { keepText }] = await Promise.all([store.site(origin), store.settings()]);
  const price = columns.find(({ isPrice }) => isPrice)?.selector ?? '';
  return `${price}\n${JSON.stringify([keepText, ...columns.map(({ name, selector }) => [name, selector])])}${price && PRICE_RULES}`;
}

/** Empty for the price that the page declares. */
export const priceSource = ({ recipe = '' }: PageCheck): string => recipe.split('\n', 1)[0] ?? '';
