import { hostOf } from './url';

/** Loopback, link-local and private hosts. Short patterns, because the browser's request rules take them too. */
export const LOCAL_HOSTS = [
  '(0|10|127)\\.[0-9.]+',
  '(169\\.254|192\\.168|172\\.(1[6-9]|2[0-9]|3[01]))\\.[0-9.]+',
  '100\\.(6[4-9]|[7-9][0-9]|1[01][0-9]|12[0-7])\\.[0-9.]+',
  // With all that wrap an IPv4 address, which no public site is named by.
  '\\[(::|64:ff9b:|f[c-e][0-9a-f][0-9a-f]:)[^/]*\\]',
  '[a-z0-9_-]+\\.?',
  '[^/]+\\.(localhost|local|internal)\\.?',
  '[^/]+\\.home\\.arpa\\.?',
];

/** Their usual spellings, for the one kind of request rule that takes only wildcards. "?" is one character at most. */
export const LOCAL_HOST_GLOBS = [
  ...['0', '10', '127'].map((start) => `${start}.???.???.???`),
  ...['169.254', '192.168', ...Array.from({ length: 16 }, (_, at) => `172.${16 + at}`)].map(
    (start) => `${start}.???.???`,
  ),
  ...['::', 'fc', 'fd', 'fe'].map((start) => `[${start}*]`),
  ...['localhost', '*.localhost', '*.local', '*.internal', '*.home.arpa'],
];

const LOCAL_HOST = new RegExp(`^(?:${LOCAL_HOSTS.join('|')})$`);

/** Takes a `URL.hostname`, in which every IP spelling is normalised. */
export const isLocalHost = (hostname: string): boolean => LOCAL_HOST.test(hostname);

const PLACEHOLDER_HOST = /(?:^|\.)(?:example\.(?:com|org|net)|your-?(?:domain|site|website)\.\w+|[^.]+\.tld|invalid)$/;

/** A host that nobody meant: left over from development, or from a template. */
export const isPlaceholderHost = (hostname: string): boolean =>
  isLocalHost(hostname) || PLACEHOLDER_HOST.test(hostname);

/** The same for a site and its `www.` and scheme twins. */
export const bareHost = (address: string): string => hostOf(address).replace(/^www\./, '');

/** One is the other, its twin, or a subdomain of it. */
export function isSameSite(a: string, b: string): boolean {
  const [one, other] = [a, b].map((address) => `.${bareHost(address).replace(/:\d+$/, '')}`) as [string, string];
  return one.endsWith(other) || other.endsWith(one);
}

/** The address with and without `www.`, and then both without TLS: the likeliest first, and not itself. */
export function twinsOf(address: string): string[] {
  const other = address.includes('://www.') ? address.replace('://www.', '://') : address.replace('://', '://www.');
  const hosts = /^https?:\/\/(?:[\d.]+(?:[:/]|$)|\[)/.test(address) ? [address] : [address, other];
  return [...new Set([...hosts, ...hosts.map((each) => each.replace(/^https:/, 'http:'))])].slice(1);
}
