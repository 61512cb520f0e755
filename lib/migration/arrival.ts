// Whether an old address leads to its planned page after the launch.

import { bareHost } from '@/lib/address/hosts';
import { addressKey, contentKey, splitKey } from '@/lib/address/same-page';
import type { Arrival } from '@/lib/model/arrival';
import type { PageCheck } from '@/lib/model/page-check';
import { isBroken, isRedirectLoop, statusChain, wasChecked } from '@/lib/pages/verdicts';

const PERMANENT = [301, 308];

/** The rules for nginx and `_redirects` have to escape `$` and `:`. */
function placeOf(address: string): string {
  const { path, query } = splitKey(contentKey(address));
  return (path + query).replace(/%24|%3A/g, decodeURIComponent);
}

const isPlanned = (reached: string, targets: string[]): boolean =>
  targets.some((target) => placeOf(reached) === placeOf(target) && bareHost(reached) === bareHost(target));

/** `targets` are the addresses that the planned page may have. */
export function arrivalOf(check: PageCheck, targets: string[]): Arrival {
  const { outcome, url, hops = [] } = check;
  // No request carries an app's route.
  if (splitKey(addressKey(url)).route) return 'unknown';
  // Without its hops, a failed redirect may only have led to a host that the browser may not read.
  if (outcome.kind !== 'answered') return isRedirectLoop(check) ? 'lost' : 'unknown';
  if (!wasChecked(check)) return 'unknown';
  if (isBroken(check)) return 'lost';
  if (!isPlanned(outcome.finalUrl, targets)) return outcome.redirected ? 'elsewhere' : 'lost';
  if (!outcome.redirected) return 'unmoved';
  const steps = statusChain(check);
  if (steps.includes('redirected')) return 'arrived';
  // A refresh is not followed, so nothing is known of its target.
  if (steps.includes('refresh')) return 'unknown';
  if (hops.length > 1) return 'detour';
  return hops.every(({ status }) => PERMANENT.includes(status)) ? 'direct' : 'temporary';
}
