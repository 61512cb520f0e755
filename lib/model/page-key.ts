import { bareHost, plainName, requestKey, webUrl } from './address';
import { withoutTracking } from './tracking';

const INDEX_FILE = /\/(?:index|default)\.(?:html?|php|aspx?)$/i;

/** One spelling for all ways to write one and the same address. */
export const addressKey = (address: string): string => plainName(requestKey(address));

/** The same for addresses that differ at most in spelling, scheme, `www.`, a final or doubled slash, `index.html` and tracking. */
export function pageKey(address: string): { host: string; path: string; query: string } {
  const { pathname = '', search = '' } = webUrl(withoutTracking(address)) ?? {};
  const path = plainName(pathname)
    .replace(/\/{2,}/g, '/')
    .replace(INDEX_FILE, '')
    .replace(/\/$/, '');
  return {
    host: bareHost(address),
    path,
    query: plainName(search.slice(1).replaceAll('+', ' ')).split('&').sort().join('&'),
  };
}
