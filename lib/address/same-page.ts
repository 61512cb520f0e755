// When two addresses are one. Each degree overlooks all that the one before it does, and gives a key to compare.
//
//   requestKey   the same request   the host's letter case, a default port, dot segments, the fragment
//   addressKey   the same address   escapes and Unicode forms
//   contentKey   the same content   tracking and session parameters
//   pageKey      the same page      the scheme, "www.", a final or doubled slash, index.html, the query's order
//
// From addressKey on, an app's route stays in the key: "#/one" and "#/two" are two pages.

import { normalizePath } from './escapes';
import { withoutTracking } from './tracking';
import { webUrl } from './url';

/** Its own address key, which spares nearly all rows the URL parser. */
const PLAIN =
  /^https?:\/\/[a-z\d.-]+\.[a-z]+(?::(?!80\/|443\/)[1-9]\d*)?(?=\/)(?!.*\/\.)[\w.~/+,;=:@!*()-]*(?:\?[\w.~/+,;=:@!*()&-]+)?$/;
const ROUTE = /#!?\/.+/;
const INDEX_FILE = /\/(?:index|default)\.(?:html?|php|aspx?)$/i;
const COMPONENTS = /^([^/]*\/\/[^/?#]*)([^?#]*)([^#]*)(.*)/s;

/** It has no escape, and nothing that needs one. */
export const isPlainAddress = (address: string): boolean => PLAIN.test(address);

export function requestKey(address: string): string {
  const url = webUrl(address);
  return url ? url.origin + url.pathname + url.search : address;
}

/** Drops a fragment that names a place in the page, and keeps one that is an app's route. */
export const withoutAnchor = (address: string): string => (ROUTE.test(address) ? address : address.replace(/#.*/s, ''));

export const addressKey = (address: string): string =>
  PLAIN.test(address) ? address : normalizePath(requestKey(address) + (ROUTE.exec(address)?.[0] ?? ''));

export const contentKey = (address: string): string => withoutTracking(addressKey(address));

/** The components of a key. The query has its "?", and the route its "#". */
export function splitKey(key: string): { origin: string; path: string; query: string; route: string } {
  const [, origin = '', path = '', query = '', route = ''] = COMPONENTS.exec(key) ?? [];
  return { origin, path, query, route };
}

export function pageKey(address: string): string {
  const { origin, path, query, route } = splitKey(contentKey(address));
  const parameters = query && `?${query.slice(1).replaceAll('+', ' ').split('&').sort().join('&')}`;
  const place = path
    .replace(/\/{2,}/g, '/')
    .replace(INDEX_FILE, '')
    .replace(/\/$/, '');
  return origin.replace(/^https?:\/\/(?:www\.)?/, 'https://') + place + parameters + route;
}

export const isSameAddress = (a: string, b: string): boolean => a === b || addressKey(a) === addressKey(b);
