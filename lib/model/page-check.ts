import type { Halt } from './halt';
import type { PageFacts, TextRef } from './page-facts';
import type { Bound } from './source';
import type { RequestFailure } from './status';

export interface Hop {
  status: number;
  to: string;
}

/** What answers in a page's place. A `shell` is no fault: scripts fill it. */
export const STAND_INS = ['sign-in', 'crash', 'soft-404', 'shell'] as const;
export type StandIn = (typeof STAND_INS)[number];

export interface Answered extends PageFacts {
  kind: 'answered';
  status: number;
  finalUrl: string;
  redirected: boolean;
  noindex: boolean;
  canonical?: string;
  /** The redirect is a meta refresh or a Refresh header, and was not followed. */
  refresh?: boolean;
  standIn?: StandIn;
}

/** Something else answered in the page's place. A shell is the page, before its scripts have run. */
export const isOtherPage = ({ standIn }: Answered): boolean => standIn !== undefined && standIn !== 'shell';

export type CheckOutcome =
  | Answered
  | { kind: 'challenge'; status: number }
  | { kind: 'disallowed' }
  | { kind: 'robots-failed'; host: string }
  | RequestFailure;

/** What only a site's owner may choose, for one run. */
export interface OwnerChoices {
  cookies?: boolean;
  despiteRobots?: boolean;
}

export const UNREAD_REASONS = ['failed', 'blocked', 'nofollow', 'twin', 'limit'] as const;

/** A page whose links an audit has not seen. A `twin` lies on the site's `www.` or scheme twin. */
export interface UnreadPage {
  url: string;
  reason: (typeof UNREAD_REASONS)[number];
}

/** What a page added to the queue of a walk along links. With it, the walk can be repeated without a request. */
export interface Followed {
  walk: string;
  found: { url: string; depth: number }[];
  /** What held back some of its links. */
  bounds: Bound[];
  /** The pages that it was the first to link to, and that an audit did not queue. */
  unread?: UnreadPage[];
}

/** The one record of a page in a scan, whoever asked for it. */
export interface PageCheck extends OwnerChoices {
  scanId: number;
  url: string;
  /** The run's revision when this was written. */
  rev: number;
  outcome: CheckOutcome;
  /** The real redirects. Known only with the `webRequest` permission, and never guessed. */
  hops?: Hop[];
  /** When its facts and text were read. */
  readAt?: number;
  /** When the server last answered 304 for them. */
  confirmedAt?: number;
  /** It comes from an earlier reading: the page was not asked for, or answered 304. */
  kept?: boolean;
  etag?: string;
  lastModified?: string;
  /** What was asked of it beyond the facts: see `recipeOf`. */
  recipe?: string;
  text?: TextRef;
  /** By name, the values of the site's own columns. */
  own?: Record<string, string>;
  /** The run was with cookies, but this address may be just a link's, and was requested without. */
  cookiesWithheld?: boolean;
  /** robots.txt shuts Googlebot out of it. */
  closedToGoogle?: boolean;
  /** The `linkId` of each page of its site that it links to. Absent where the answer was no HTML page. */
  links?: number[];
  followed?: Followed;
}

/** When the server last answered for the page. */
export const seenAt = (check: PageCheck | undefined): number => check?.confirmedAt ?? check?.readAt ?? 0;

/** An `audit` follows the links of all listed pages, a `sample` reads some without, and `links` belongs to the scan's source. */
export const RUN_KINDS = ['check', 'audit', 'sample', 'links', 'changed'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

export const DATE_DOUBTS = ['missing', 'identical', 'lying'] as const;

/** How the queue of a `changed` run is divided: pages that may have changed, pages that test the dates, and the rest. */
export interface ReadingPlan {
  probesFrom: number;
  restFrom: number;
  /** The most pages that are requested. */
  limit?: number;
  /** How many requests the rest would have taken. */
  spared?: number;
  /** Why the rest is requested too. */
  doubt?: (typeof DATE_DOUBTS)[number];
}

export type RunOptions = OwnerChoices & { kind?: RunKind; plan?: ReadingPlan };

/** A scan's reading of pages. Its URLs are stored beside it, and `done` says where to go on. */
export interface CheckRun extends OwnerChoices {
  scanId: number;
  rev: number;
  /** Absent for `check`. */
  kind?: RunKind;
  plan?: ReadingPlan;
  /** Names the walk of an audit. */
  walk?: string;
  /** An audit of this scan has come to the end of all links. */
  audited?: boolean;
  /** The first page that kept that audit from seeing them all. */
  unread?: UnreadPage;
  /** How many linked pages that audit did not request. Absent where it was cut at a limit. */
  unrequested?: number;
  total: number;
  done: number;
  gapMs: number;
  state: 'running' | 'paused' | 'done';
  halt?: Halt | { kind: 'needs-access'; host: string } | { kind: 'challenge' };
  /** The position of the last page that met a browser check. */
  challengedAt?: number;
}

/** How many of the queue's pages are requested. */
export const requestsOf = (plan: ReadingPlan | undefined, queued: number): number =>
  Math.min(plan && !plan.doubt ? plan.restFrom : queued, plan?.limit ?? queued);
