import type { PageChange } from '@/lib/model/change';
import type { PageCheck } from '@/lib/model/page-check';
import type { PageFacts } from '@/lib/model/page-facts';
import { priceSource } from './recipe';
import { isOwnAnswer } from './said';
import { answerOf, resultOf } from './verdicts';

const amountOf = ({ price, currency = '' }: PageFacts): string => `${price} ${currency}`.trim();

/** Undefined unless both readings were really the page, and differ in something that both of them give. */
export function pageChange(earlier: PageCheck | undefined, later: PageCheck): PageChange | undefined {
  const [old, fresh] = [answerOf(earlier), answerOf(later)];
  if (!earlier || !old || !fresh || !isOwnAnswer(earlier) || !isOwnAnswer(later)) return undefined;
  // A member sees other prices and texts than a visitor.
  if (Boolean(earlier.cookies) !== Boolean(later.cookies)) return undefined;
  const change: PageChange = {};
  if (old.price && fresh.price && priceSource(earlier) === priceSource(later)) {
    const differs = old.price !== fresh.price;
    if (old.currency !== fresh.currency && (differs || (old.currency && fresh.currency)))
      change.currency = { before: amountOf(old), after: amountOf(fresh) };
    else if (differs) change.price = { before: old.price, after: fresh.price, currency: fresh.currency };
  }
  if (old.availability && fresh.availability && old.availability !== fresh.availability)
    change.stock = { before: old.availability, after: fresh.availability };
  if (earlier.text && later.text) {
    // The stored text goes without its headline, for which the title stands.
    if (old.title && fresh.title && old.title !== fresh.title) change.title = { before: old.title, after: fresh.title };
    if (change.title || earlier.text.print !== later.text.print)
      change.edited = { before: earlier.text.id, after: later.text.id };
  }
  return Object.keys(change).length ? change : undefined;
}

/** Whether the address gives its page. Undefined after a failure or a refusal, which say nothing of that. */
export function presenceOf(check: PageCheck): 'there' | 'gone' | 'redirected' | undefined {
  if (isOwnAnswer(check)) return 'there';
  const result = resultOf(check);
  if (result === 'gone' || result === 'soft-404') return 'gone';
  return result === 'redirected' || result === 'redirect-needs-access' ? 'redirected' : undefined;
}

/** `earlier` is the last record with a presence, or else the last of all. */
export function presenceChange(earlier: PageCheck | undefined, later: PageCheck): PageChange | undefined {
  if (!earlier || Boolean(earlier.cookies) !== Boolean(later.cookies)) return undefined;
  const [was, is] = [presenceOf(earlier), presenceOf(later)];
  if (is !== 'there') return is && was === 'there' ? { [is]: true } : undefined;
  const gainsText = later.text && !earlier.text && earlier.recipe === later.recipe;
  return was !== 'there' || gainsText ? { back: true } : undefined;
}
