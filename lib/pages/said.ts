// What a row's own page says of itself.

import { isWebAddress } from '@/lib/address/url';
import type { PageCheck } from '@/lib/model/page-check';
import type { PageFacts } from '@/lib/model/page-facts';
import { answerOf, isThePage } from './verdicts';

const lastSegment = (url: string): string | undefined => new URL(url).pathname.split('/').findLast(Boolean);

/**
 * A redirect brings the facts of its target, such as a product's successor. They count only where the address keeps
 * its last segment, as when a slash or a language folder is added.
 */
export function isOwnAnswer(check: PageCheck): boolean {
  const answer = answerOf(check);
  if (!answer?.redirected) return isThePage(check);
  const [from, to] = [check.url, answer.finalUrl];
  if (answer.refresh || !isWebAddress(from) || !isWebAddress(to)) return false;
  const keepsQuery = new URL(to).search.startsWith(new URL(from).search);
  return (
    keepsQuery &&
    lastSegment(from) === lastSegment(to) &&
    isThePage({ ...check, outcome: { ...answer, redirected: false } })
  );
}

const NOTHING = {};

export const factsIn = (check: PageCheck | undefined): PageFacts =>
  (check && isOwnAnswer(check) && answerOf(check)) || NOTHING;

export const ownValuesIn = (check: PageCheck | undefined): Record<string, string> =>
  (check?.own && isOwnAnswer(check) && check.own) || NOTHING;
