import type { Halt } from './halt';
import type { RequestFailure } from './status';
import { isGoneCode, meaningOf, STATUSES } from './status';

export interface Hop {
  status: number;
  to: string;
}

export type CheckOutcome =
  | { kind: 'answered'; status: number; finalUrl: string; redirected: boolean; noindex: boolean; canonical?: string }
  | { kind: 'disallowed' }
  | { kind: 'robots-failed'; host: string }
  | RequestFailure;

export interface PageCheck {
  scanId: number;
  url: string;
  /** The run's revision when this was written. */
  rev: number;
  outcome: CheckOutcome;
  /** The real redirects. Known only with the `webRequest` permission, and never guessed. */
  hops?: Hop[];
}

/** A scan's live check. Its URLs are stored beside it, and `done` says where to go on. */
export interface CheckRun {
  scanId: number;
  rev: number;
  total: number;
  done: number;
  gapMs: number;
  state: 'running' | 'paused' | 'done';
  halt?: Halt | { kind: 'needs-access'; host: string };
}

const isAnswer =
  (test: (outcome: Extract<CheckOutcome, { kind: 'answered' }>, url: string) => unknown) =>
  ({ outcome, url }: PageCheck): boolean =>
    outcome.kind === 'answered' && Boolean(test(outcome, url));

const isHome = (url: string): boolean => /^https?:\/\/[^/?#]+\/?(?:index\.\w+)?(?:$|[?#])/i.test(url);

export const wasRequested = ({ outcome }: PageCheck): boolean =>
  outcome.kind === 'answered' || !STATUSES[outcome.kind].unsent;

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
