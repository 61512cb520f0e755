// What a reading takes from a page beyond its facts. A record that was read in another way cannot be kept.

import type { PageCheck } from '@/lib/model/page-check';
import type { Store } from '@/lib/store/store';

/** Its first line is the selector that stands for the price. */
export async function recipeOf(store: Store, origin: string): Promise<string> {
  const [{ columns = [] }, { keepText }] = await Promise.all([store.site(origin), store.settings()]);
  const price = columns.find(({ isPrice }) => isPrice)?.selector ?? '';
  return `${price}\n${JSON.stringify([keepText, ...columns.map(({ name, selector }) => [name, selector])])}`;
}

/** Empty for the price that the page declares. */
export const priceSource = ({ recipe = '' }: PageCheck): string => recipe.split('\n', 1)[0] ?? '';
