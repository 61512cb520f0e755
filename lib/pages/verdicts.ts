// What a page's check means.

import { isHomePage } from '@/lib/address/url';
import type { CheckOutcome, PageCheck } from '@/lib/model/page-check';
import { isGoneCode, meaningOf, STATUSES } from '@/lib/model/status';

const isAnswer =
  (test: (outcome: Extract<CheckOutcome, { kind: 'answered' }>, url: string) => unknown) =>
  ({ outcome, url }: PageCheck): boolean =>
    outcome.kind === 'answered' && Boolean(test(outcome, url));

export const wasRequested = ({ outcome }: PageCheck): boolean =>
  outcome.kind === 'answered' || !STATUSES[outcome.kind].unsent;

/** A browser check is no answer about the page. */
export const wasChecked = (check: PageCheck): boolean => wasRequested(check) && check.outcome.kind !== 'challenge';

export const isIndexable = isAnswer(
  ({ status, redirected, noindex, canonical }) => status === 200 && !redirected && !noindex && !canonical,
);

export const PAGE_TESTS = {
  'page-gone': isAnswer(({ status }) => isGoneCode(status)),
  'page-failed': (check: PageCheck): boolean =>
    (check.outcome.kind !== 'answered' && meaningOf(check.outcome) === 'down') ||
    isAnswer(({ status }) => status >= 300 && !isGoneCode(status))(check),
  'lands-on-home': isAnswer(({ redirected, finalUrl }, url) => redirected && isHomePage(finalUrl) && !isHomePage(url)),
  'page-redirected': (check: PageCheck): boolean =>
    check.outcome.kind.startsWith('redirect-') || isAnswer(({ redirected }) => redirected)(check),
  'page-noindex': isAnswer(({ noindex }) => noindex),
  'page-canonical': isAnswer(({ canonical }) => canonical),
};

export type PageFinding = keyof typeof PAGE_TESTS;

export type CheckResult = Exclude<CheckOutcome['kind'], 'answered'> | 'ok' | 'redirected' | 'gone' | 'failed';

export function resultOf(check: PageCheck): CheckResult {
  const { outcome } = check;
  if (outcome.kind !== 'answered') return outcome.kind;
  if (PAGE_TESTS['page-gone'](check)) return 'gone';
  return PAGE_TESTS['page-failed'](check) ? 'failed' : outcome.redirected ? 'redirected' : 'ok';
}

/** The real chain where it is known, as [301, 200]. A redirect is never a plain 200, and its code is never guessed. */
export function statusChain({ outcome, hops = [] }: PageCheck): (number | 'redirected' | 'refresh')[] {
  const codes = hops.map(({ status }) => status);
  if (outcome.kind !== 'answered') return codes;
  if (outcome.refresh) return [outcome.status, 'refresh'];
  if (hops.at(-1)?.to.replace(/#.*/, '') === outcome.finalUrl) return [...codes, outcome.status];
  return outcome.redirected ? ['redirected', outcome.status] : [outcome.status];
}

export const finalUrlOf = ({ outcome, hops }: PageCheck): string | undefined =>
  outcome.kind === 'answered' ? outcome.finalUrl : hops?.at(-1)?.to;

/** What the page said, where it answered. */
export const answerOf = (check: PageCheck | undefined): Extract<CheckOutcome, { kind: 'answered' }> | undefined =>
  check?.outcome.kind === 'answered' ? check.outcome : undefined;
