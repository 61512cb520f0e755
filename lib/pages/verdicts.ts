// What a page's check means.

import { isHomePage } from '@/lib/address/url';
import { type Answered, type CheckOutcome, isOtherPage, type PageCheck } from '@/lib/model/page-check';
import { isGoneCode, isRateLimited, STATUSES } from '@/lib/model/status';

// Browsers give up after so many.
const MOST_REDIRECTS = 20;

/** The site may need the cookies that were withheld, so only a page or its absence is an answer about the page. */
export const isShutOut = ({ cookiesWithheld, outcome }: PageCheck): boolean =>
  cookiesWithheld === true &&
  (outcome.kind !== 'answered' || isOtherPage(outcome) || (outcome.status >= 300 && !isGoneCode(outcome.status)));

const isAnswer =
  (test: (outcome: Answered, url: string) => unknown) =>
  (check: PageCheck): boolean =>
    check.outcome.kind === 'answered' && !isShutOut(check) && Boolean(test(check.outcome, check.url));

/** It redirects, and the browser did not get to the end. */
export const isUnfollowed = (check: PageCheck): boolean =>
  check.outcome.kind.startsWith('redirect-') && !isShutOut(check);

/** Only the real chain tells a redirect without end from one to a host that the browser may not read. */
export function isRedirectLoop(check: PageCheck): boolean {
  const targets = check.hops?.map(({ to }) => to) ?? [];
  return isUnfollowed(check) && (new Set(targets).size < targets.length || targets.length >= MOST_REDIRECTS);
}

export const wasRequested = ({ outcome }: PageCheck): boolean =>
  outcome.kind === 'answered' || !STATUSES[outcome.kind].unsent;

/** The codes with which a site turns away a client that it does not know, and may let a search engine in. */
const REFUSALS = [401, 403, 407, 429, 999];

const isRefused = (check: PageCheck): boolean =>
  isShutOut(check) ||
  isAnswer(({ status, standIn, redirected }) => REFUSALS.includes(status) || (standIn === 'sign-in' && !redirected))(
    check,
  );

/** The answer says something about the page. A refusal, a browser check or silence is about us. */
export const wasChecked = (check: PageCheck): boolean =>
  check.outcome.kind === 'answered' ? !isRefused(check) : isUnfollowed(check);

/** Asking again soon would end the same way. */
export const isSettled = ({ outcome }: PageCheck): boolean =>
  outcome.kind === 'answered'
    ? outcome.status < 500 && !isRateLimited(outcome.status)
    : outcome.kind.startsWith('redirect-') || STATUSES[outcome.kind].final === true || outcome.kind === 'local-address';

/** The answer is the page itself, or the shell that its scripts fill. */
export const isThePage = isAnswer((answer) => answer.status === 200 && !answer.redirected && !isOtherPage(answer));

export const isShell = isAnswer(({ standIn, redirected }) => standIn === 'shell' && !redirected);

/** Whatever links it has are known. Most links start at the home page, so its redirect must have been followed. */
export const showsLinks = (check: PageCheck): boolean =>
  wasChecked(check) &&
  isSettled(check) &&
  !isShell(check) &&
  answerOf(check)?.standIn !== 'crash' &&
  (check.outcome.kind === 'answered' || !isHomePage(check.url));

export const isIndexable = (check: PageCheck): boolean =>
  isThePage(check) && !check.closedToGoogle && isAnswer(({ noindex, canonical }) => !noindex && !canonical)(check);

const isErrorAnswer = isAnswer(
  ({ status, standIn }) => standIn === 'crash' || (status >= 300 && !isGoneCode(status) && !REFUSALS.includes(status)),
);

export const PAGE_TESTS = {
  'page-gone': isAnswer(({ status }) => isGoneCode(status)),
  'soft-404': isAnswer(({ standIn, finalUrl }) => standIn === 'soft-404' && !isHomePage(finalUrl)),
  'page-failed': (check: PageCheck): boolean => isErrorAnswer(check) || isRedirectLoop(check),
  'lands-on-home': isAnswer(({ redirected, finalUrl }, url) => redirected && isHomePage(finalUrl) && !isHomePage(url)),
  'page-redirected': (check: PageCheck): boolean =>
    (isUnfollowed(check) && !isRedirectLoop(check)) || isAnswer(({ redirected }) => redirected)(check),
  'page-noindex': isAnswer(({ noindex }) => noindex),
  'page-canonical': isAnswer(({ canonical }) => canonical),
  'page-unchecked': (check: PageCheck): boolean => !wasChecked(check),
};

/** A visitor who follows a link there finds no page. */
export const isBroken = (check: PageCheck): boolean =>
  PAGE_TESTS['page-gone'](check) || PAGE_TESTS['soft-404'](check) || PAGE_TESTS['page-failed'](check);

export type PageFinding = keyof typeof PAGE_TESTS;

export type CheckResult =
  Exclude<CheckOutcome['kind'], 'answered'> | 'ok' | 'redirected' | 'gone' | 'soft-404' | 'refused' | 'failed';

export function resultOf(check: PageCheck): CheckResult {
  const { outcome } = check;
  if (outcome.kind !== 'answered') return outcome.kind;
  if (PAGE_TESTS['page-gone'](check)) return 'gone';
  if (PAGE_TESTS['soft-404'](check)) return 'soft-404';
  if (isRefused(check)) return 'refused';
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
export const answerOf = (check: PageCheck | undefined): Answered | undefined =>
  check?.outcome.kind === 'answered' ? check.outcome : undefined;
