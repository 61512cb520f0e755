import type { PageChange } from '@/lib/model/change';
import type { PageCheck } from '@/lib/model/page-check';
import { priceSource } from './recipe';
import { isOwnAnswer } from './said';
import { answerOf } from './verdicts';

/** Undefined unless both readings were really the page, and differ in something that both of them give. */
export function pageChange(earlier: PageCheck | undefined, later: PageCheck): PageChange | undefined {
  const [old, fresh] = [answerOf(earlier), answerOf(later)];
  if (!earlier || !old || !fresh || !isOwnAnswer(earlier) || !isOwnAnswer(later)) return undefined;
  // A member sees other prices and texts than a visitor.
  if (Boolean(earlier.cookies) !== Boolean(later.cookies)) return undefined;
  const change: PageChange = {};
  const isComparable = old.currency === fresh.currency && priceSource(earlier) === priceSource(later);
  if (old.price && fresh.price && old.price !== fresh.price && isComparable)
    change.price = { before: old.price, after: fresh.price, currency: fresh.currency };
  if (old.availability && fresh.availability && old.availability !== fresh.availability)
    change.stock = { before: old.availability, after: fresh.availability };
  if (earlier.text && later.text && earlier.text.print !== later.text.print)
    change.edited = { before: earlier.text.id, after: later.text.id };
  return Object.keys(change).length ? change : undefined;
}
