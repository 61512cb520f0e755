// What the tests of the sources beyond the sitemap share.
import { expect } from 'vitest';
import type { Site } from './site';

/** The paths of these requests, without the one for an address that cannot exist. */
export const pagePaths = (requests: Site['requests']): string[] =>
  requests.map(({ path }) => path).filter((path) => !/^\/sitemap-lantern-\d+$/.test(path));

/** The paths asked for after the first `skipped` requests, which must have kept the gap and carried no cookie. */
export function politePaths(site: Site, skipped: number, gapMs = 1000): string[] {
  const requests = site.requests.slice(skipped);
  // The two clocks round to whole milliseconds.
  expect(requests.filter(({ at }, index) => at - (requests[index - 1]?.at ?? 0) < gapMs - 5)).toEqual([]);
  expect(requests.filter(({ headers }) => headers.cookie)).toEqual([]);
  return pagePaths(requests);
}
