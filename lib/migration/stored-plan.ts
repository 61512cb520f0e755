// The user's decisions for two sites, which outlast the scans of both.

import { bareHost } from '@/lib/address/hosts';
import type { RedirectPlan, Scan } from '@/lib/model/scan';
import type { Store } from '@/lib/store/store';
import { liveAddress } from './live-address';

/** A list of the user's has the origin ''. */
export type Origins = [old: string, fresh: string];

const homeOf = ([old, fresh]: Origins): string => fresh || old;

/**
 * A first plan for two sites takes over the choices that still hold: those against the preview that has now been
 * launched, and those for the same new site with another list of old pages.
 */
function inherited(plans: Map<string, RedirectPlan>, [old, fresh]: Origins): RedirectPlan {
  const plan: RedirectPlan = { off: [], choices: {} };
  for (const [key, { off, choices, movesTo }] of plans) {
    const [oldOrigin = '', newOrigin = ''] = key.split(' ');
    const isLaunched = oldOrigin === old && fresh !== '' && bareHost(movesTo || old) === bareHost(fresh);
    if (!isLaunched && !(newOrigin === fresh && (!old || !oldOrigin))) continue;
    for (const [url, target] of Object.entries(choices))
      plan.choices[url] = isLaunched ? liveAddress(target, { oldOrigin, newOrigin, movesTo: fresh }) : target;
    Object.assign(plan, { off, movesTo });
  }
  return plan;
}

export async function loadPlan(store: Store, origins: Origins): Promise<RedirectPlan> {
  const { redirects } = await store.site(homeOf(origins));
  return redirects?.[origins.join(' ')] ?? inherited(await store.redirectPlans(), origins);
}

export async function savePlan(store: Store, origins: Origins, fields: Partial<RedirectPlan>): Promise<void> {
  const { redirects } = await store.site(homeOf(origins));
  const plan = { ...(await loadPlan(store, origins)), ...fields };
  await store.updateSite(homeOf(origins), { redirects: { ...redirects, [origins.join(' ')]: plan } });
}

/** A stored scan, or a list that the user is still to give. */
export type SiteChoice = Scan | 'list';

/**
 * The two sites that the user most likely means: those of the open site's last plan, or else the site scanned before it.
 * `scans` are the newest first. A later scan of the old site may show the new one, so it never replaces the planned one.
 */
export function likelySites(plans: RedirectPlan[], scans: Scan[], open: Scan): { old?: SiteChoice; fresh: Scan } {
  const scanOf = (id: number | undefined): Scan | undefined => scans.find((scan) => scan.id === id);
  const isOpenSite = (scan: Scan | undefined): boolean =>
    scan?.id === open.id || (!!open.origin && scan?.origin === open.origin);
  const [last] = plans
    .flatMap(({ scans: ids }) => (ids && (isOpenSite(scanOf(ids.old)) || isOpenSite(scanOf(ids.fresh))) ? ids : []))
    .sort((a, b) => (b.fresh ?? 0) - (a.fresh ?? 0));
  if (!last) return { old: scans.find((scan) => scan.startedAt < open.startedAt && !isOpenSite(scan)), fresh: open };
  const planned = scanOf(last.fresh) ?? open;
  const fresh = isOpenSite(planned) && open.startedAt > planned.startedAt ? open : planned;
  return { old: last.old === undefined ? 'list' : scanOf(last.old), fresh };
}
