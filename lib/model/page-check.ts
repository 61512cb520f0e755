import type { Halt } from './halt';
import { isGoneCode, meaningOf, type RequestFailure, STATUSES } from './status';

export interface Hop {
  status: number;
  to: string;
}

export type CheckOutcome =
  | {
      kind: 'answered';
      status: number;
      finalUrl: string;
      redirected: boolean;
      noindex: boolean;
      canonical?: string;
      /** The redirect is a meta refresh or a Refresh header, and was not followed. */
      refresh?: boolean;
      title?: string;
      description?: string;
    }
  | { kind: 'challenge'; status: number }
  | { kind: 'disallowed' }
  | { kind: 'robots-failed'; host: string }
  | RequestFailure;

/** What only a site's owner may choose, for one run. */
export interface OwnerChoices {
  cookies?: boolean;
  despiteRobots?: boolean;
}

export interface PageCheck extends OwnerChoices {
  scanId: number;
  url: string;
  /** The run's revision when this was written. */
  rev: number;
  outcome: CheckOutcome;
  /** The real redirects. Known only with the `webRequest` permission, and never guessed. */
  hops?: Hop[];
}

/** A scan's live check. Its URLs are stored beside it, and `done` says where to go on. */
export interface CheckRun extends OwnerChoices {
  scanId: number;
  rev: number;
  total: number;
  done: number;
  gapMs: number;
  state: 'running' | 'paused' | 'done';
  halt?: Halt | { kind: 'needs-access'; host: string } | { kind: 'challenge' };
  /** The position of the last page that met a browser check. */
  challengedAt?: number;
}

const isAnswer =
  (test: (outcome: Extract<CheckOutcome, { kind: 'answered' }>, url: string) => unknown) =>
  ({ outcome, url }: PageCheck): boolean =>
    outcome.kind === 'answered' && Boolean(test(outcome, url));

const isHome = (url: string): boolean => /^https?:\/\/[^/?#]+\/?(?:index\.\w+)?(?:$|[?#])/i.test(url);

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
  'lands-on-home': isAnswer(({ redirected, finalUrl }, url) => redirected && isHome(finalUrl) && !isHome(url)),
  'page-redirected': (check: PageCheck): boolean =>
    check.outcome.kind.startsWith('redirect-') || isAnswer(({ redirected }) => redirected)(check),
  'page-noindex': isAnswer(({ noindex }) => noindex),
  'page-canonical': isAnswer(({ canonical }) => canonical),
};

export type PageFinding = keyof typeof PAGE_TESTS;
