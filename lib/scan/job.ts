import { originOf } from '@/lib/address/url';
import type { HttpClient, RequestOptions } from '@/lib/http/client';
import type { Pace } from '@/lib/http/pacer';
import type { Content } from '@/lib/model/file';
import { REQUEST_GAP_MS, REQUESTS_AT_ONCE, UNPACED_REQUESTS } from '@/lib/model/limits';
import { hasLogin, isLocalScan, rulesText, type Site } from '@/lib/model/scan';
import type { Unpack } from '@/lib/read/bytes/unpack';
import { gentleGapMs } from '@/lib/read/robots/gentle-gap';
import type { PageSearch } from '@/lib/rows/page-search';

import type { FollowLinks } from '@/lib/scan/sources/follow-links';
import type { Ledger } from './ledger';
import type { TranslationSearch } from './translations';

/** An earlier scan's reading of a file. */
export interface Earlier {
  content: Content;
  finalUrl: string | undefined;
}

/** One stretch of work on a scan, from a start or resume to a stop. */
export interface Job {
  ledger: Ledger;
  http: HttpClient;
  signal: AbortSignal;
  unpack?: Unpack;
  followLinks: FollowLinks;
  /** Whether a page shows the scan. */
  isViewed(): Promise<boolean>;
  /** The second look's search for the open page, as far as it has got. */
  search?: PageSearch;
  translations?: TranslationSearch;
  /** The robots.txt requests under way, by origin. */
  robotsRequests: Map<string, Promise<unknown>>;
  /** Earlier readings by file address, loaded when the first file needs them. */
  earlier?: Promise<Map<string, Earlier>>;
}

export const pagePace = (robotsText: string, site?: Site): Pace => ({
  atOnce: 1,
  gapMs: gentleGapMs(robotsText, site),
});

/** Counts a request for a robots.txt or a sitemap, and gives its options. */
export function nextFileRequest(job: Job, url: string): RequestOptions {
  const { scan } = job.ledger;
  const origin = originOf(url);
  scan.requests++;
  const pace = scan.gentle
    ? pagePace(rulesText(job.ledger.robotsAt(origin)) ?? '')
    : { atOnce: REQUESTS_AT_ONCE, gapMs: scan.requests > UNPACED_REQUESTS ? REQUEST_GAP_MS : 0 };
  const isOwn = origin === scan.origin && !scan.watched;
  return {
    signal: job.signal,
    pace,
    local: isLocalScan(scan),
    cookies: isOwn && scan.cookies,
    login: isOwn && hasLogin(scan),
  };
}
