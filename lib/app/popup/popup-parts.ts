// The parts that the popup offers. They are those of the panel's Overview, counted in the same way.

import { EMPTY_QUERY } from '@/lib/model/query';
import { partOfPage } from '@/lib/outline/parts';
import { isRemainder, type Part } from '@/lib/query/axes';
import { Narrowing } from '@/lib/query/narrowing';
import type { Listing } from '@/lib/query/view';

const MOST_PARTS = 3;

export interface OfferedPart extends Part {
  /** Set on the open page's part: the filter text that shows it. */
  term?: string;
}

/** The largest first. The open page's part is always among them. */
export function offeredParts(listing: Listing, pageUrl: string | undefined): OfferedPart[] {
  const all = new Narrowing(listing, EMPTY_QUERY, []).parts().items;
  // Where the top level is the largest part, it holds the posts or the products.
  const named =
    all.length > 1 ? all.filter((part, at) => !isRemainder(part) || (at === 0 && part.by === 'section')) : [];
  const ofPage = pageUrl ? partOfPage(listing.table, pageUrl) : undefined;
  const own = named.find(({ value }) => value === ofPage?.value);
  const others = named.filter((part) => part !== own).slice(0, own ? MOST_PARTS - 1 : MOST_PARTS);
  return named.flatMap((part) => (part === own ? { ...part, term: ofPage?.term } : others.includes(part) ? part : []));
}
