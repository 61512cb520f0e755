// Host access: `activeTab` for the site that was clicked on, and optional grants for every other host.

import { browser } from 'wxt/browser';
import { originOf } from '@/lib/address/url';
import type { Network } from '@/lib/http/client';
import type { AccessNeed } from '@/lib/model/status';
import { LOCAL_PASS } from './request-rules';
import { canConfine, fetchWithinOrigin } from './same-origin-fetch';
import { noted } from './session';
import { fetchInTab } from './tab-fetch';

export const ALL_SITES = '*://*/*';

/** Firefox's `activeTab` shows the tab's address, but allows no request to it. */
export const CLICK_GRANTS_ACCESS = !import.meta.env.FIREFOX;

/** In Firefox, access to the archive's host is not yet consent to a search there. */
export const ARCHIVE_NEEDS_CONSENT = import.meta.env.FIREFOX;

const isName = (host: string): boolean => /^[^[].*\.[^.]*[a-z][^.]*$/.test(host);

export const hostPattern = (host: string): string => `*://${host}/*`;

/** A host with its `www.` twin and subdomains, where nearly all redirects lead. */
export const sitePattern = (host: string): string =>
  hostPattern(isName(host) ? `*.${host.replace(/^www\.(?=.*\.)/, '')}` : host);

const MOST_PATTERNS = 20;

/** What to ask for, in one question that a person can read: a site's subdomains together, and past that all sites. */
export function patternsFor(needs: AccessNeed[], siteHost: string): string[] {
  const site = sitePattern(siteHost);
  const isOwn = ({ host }: AccessNeed): boolean =>
    isName(siteHost) && `.${host}`.endsWith(site.slice('*://*'.length, -2));
  const together = needs.filter(isOwn).length > 1;
  const patterns = new Set(
    needs.map((need) => {
      if (need.kind === 'redirect-needs-access') return need.beyondSite ? ALL_SITES : sitePattern(need.host);
      return together && isOwn(need) ? site : hostPattern(need.host);
    }),
  );
  return inOneQuestion([...patterns]);
}

export function inOneQuestion(patterns: string[]): string[] {
  const distinct = [...new Set(patterns)];
  return distinct.includes(ALL_SITES) || distinct.length > MOST_PATTERNS ? [ALL_SITES] : distinct;
}

const isGranted = (pattern: string): Promise<boolean> => browser.permissions.contains({ origins: [pattern] });

/** Must be called in the very event that the user caused. */
export const requestAccess = (patterns: string[]): Promise<boolean> =>
  browser.permissions.request({ origins: patterns });

/** A search sends the site's name to the archive, to which Firefox wants the user's consent in the same question. */
export function requestArchiveAccess(endpoint: string): Promise<boolean> {
  const origins = [hostPattern(new URL(endpoint).hostname)];
  return browser.permissions.request({
    origins,
    ...(import.meta.env.FIREFOX && { data_collection: ['browsingActivity'] }),
  });
}

function isHostGranted(address: string): Promise<boolean> {
  const { protocol, hostname } = new URL(address);
  return isGranted(`${protocol}//${hostname}/*`).catch(() => false);
}

export async function canAccess(origin: string): Promise<boolean> {
  if (await isHostGranted(origin)) return true;
  if (!CLICK_GRANTS_ACCESS) return false;
  // `permissions` does not know of activeTab, but a tab shows its address exactly as long as that lasts.
  return (await browser.tabs.query({})).some(({ url }) => url !== undefined && originOf(url) === origin);
}

/** The request rules need a grant. With `activeTab` alone, a redirect is followed only within the origin. */
const guardedFetch: Network['fetch'] = async (url, init) => {
  // A request that follows no redirect needs no guard, and must see one that the rules would block.
  if (init.local || init.redirect === 'manual') return fetch(url.replace(/#.*|$/, LOCAL_PASS), init);
  if (await isHostGranted(url)) return fetch(url, init);
  return CLICK_GRANTS_ACCESS && canConfine(url)
    ? fetchWithinOrigin(url, init)
    : fetch(url, { ...init, redirect: 'manual' });
};

export const network: Network = {
  fetch: guardedFetch,
  fetchInTab,
  loginFor: (origin) => noted('login', origin),
  canAccess,
  async reach(host) {
    if (await isGranted(ALL_SITES)) return 'everywhere';
    return (await isGranted(sitePattern(host))) ? 'site' : 'host';
  },
  isOnline: () => navigator.onLine,
};

export const grantedPatterns = async (): Promise<string[]> => (await browser.permissions.getAll()).origins ?? [];

export const revokeAccess = (pattern: string): Promise<boolean> => browser.permissions.remove({ origins: [pattern] });

export function onAccessChanged(listener: () => void): void {
  browser.permissions.onAdded.addListener(listener);
  browser.permissions.onRemoved.addListener(listener);
}
