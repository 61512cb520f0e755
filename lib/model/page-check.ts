import type { Halt } from './halt';
import type { RequestFailure } from './status';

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
