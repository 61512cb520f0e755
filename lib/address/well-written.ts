// Addresses as a sitemap must hold them: in ASCII, with each sign escaped exactly once.

import { webUrl } from './url';

// A query may well hold another address, and with it that one's escapes once more.
const ESCAPED_TWICE = /%25(?<!\?.*)(?:[c-f][\da-f]%25[89ab]|[2-7])[\da-f]/;
export const BADLY_ESCAPED = new RegExp(
  `${/[ "<>\\^`{|}]|&amp;|%(?![\da-f]{2})|%C2%85|%E2%80%A[89]/.source}|${ESCAPED_TWICE.source}`,
  'gi',
);
export const DOUBLE_SLASH = /^[^/\n]*\/\/[^/?#\n]+\/\//gm;

/** The same address, with an escape for every sign that a URI may not hold. Empty if it is no web address. */
export function asUri(address: string): string {
  if (/^https?:\/\/[a-z\d.:-]+\/(?:[\w.~/+,;=:@!*()?&$'-]|%[\dA-Fa-f]{2})*$/.test(address)) return address;
  const url = webUrl(address);
  if (!url) return '';
  const rest = url.pathname + url.search + url.hash;
  return url.origin + rest.replace(/[\\^`{|}[\]]|%(?![\da-f]{2})|(?<=#.*)#/gi, encodeURIComponent);
}

export const isMiswritten = (address: string): boolean =>
  address.search(BADLY_ESCAPED) >= 0 || address.search(DOUBLE_SLASH) >= 0;

const unescapeOnce = (path: string): string =>
  path.search(BADLY_ESCAPED) < 0 ? path : path.replace(/%25(?=[\da-f]{2})/gi, '%');

/** The address that was meant, as a URI. Empty where that cannot be told. */
export function repairAddress(address: string): string {
  if (!isMiswritten(address)) return asUri(address);
  const repaired = asUri(address.replace(/&(?:amp;)+/gi, '&'))
    .replace(/^([^/]*\/\/[^/]+)\/+/, '$1/')
    .replace(/^[^?]*/, unescapeOnce);
  return isMiswritten(repaired) ? '' : repaired;
}
