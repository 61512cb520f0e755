// Whether robots.txt lets a request go. Every request for a sitemap, a feed or a page asks here first.

import { hostOf } from '@/lib/address/url';
import { memoize } from '@/lib/model/memoize';
import type { RobotsStatus } from '@/lib/model/scan';
import type { Refusal, RequestFailure } from '@/lib/model/status';
import { canonicalTarget } from './canonical';
import { ALLOWED, SiteJudge } from './judge';
import { OWN_AGENT } from './robots-file';

export type Held =
  | RequestFailure
  | Extract<Refusal, { kind: 'challenge' }>
  | { kind: 'disallowed' }
  | { kind: 'robots-failed'; host: string };

const judgeOf = memoize(({ text }: { text: string }) => new SiteJudge(text, OWN_AGENT));

/**
 * Why `url` must not be requested, given its origin's robots.txt. A sitemap that is `named`, by the site or by the
 * user, is an invitation that no rule takes back; but while robots.txt cannot be read, nothing is requested.
 */
export function heldByRobots(robots: RobotsStatus, url: string, named = false): Held | undefined {
  if (robots.kind === 'http-error' || robots.kind === 'sign-in') return { kind: 'robots-failed', host: hostOf(url) };
  if (robots.kind !== 'rules') return robots.kind === 'no-rules' ? undefined : robots;
  if (named) return undefined;
  return judgeOf(robots).verdict(canonicalTarget(url)) === ALLOWED ? undefined : { kind: 'disallowed' };
}
