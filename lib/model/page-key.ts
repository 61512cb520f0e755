import { bareHost, readable, requestKey, webUrl } from './address';
import { withoutTracking } from './tracking';

const INDEX_FILE = /\/(?:index|default)\.(?:html?|php|aspx?)$/i;

/** One spelling for all ways to write one and the same address. */
export const addressKey = (address: string): string => readable(requestKey(address)).normalize();

/** The same for addresses that differ at most in spelling, scheme, `www.`, a final slash, `index.html` and tracking. */
export function pageKey(address: string): { host: string; path: string; query: string } {
  const { pathname = '', search = '' } = webUrl(withoutTracking(address)) ?? {};
  const path = readable(pathname).normalize().replace(INDEX_FILE, '').replace(/\/$/, '');
  return { host: bareHost(address), path, query: readable(search).normalize() };
}
