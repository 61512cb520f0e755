const WEB = /^https?:\/\/[^/\\?#]/i;
const SITEMAP_NAME = /(?:\.xml(?:\.gz)?|(?:site_?-?map|urllist)[^/]{0,255}\.(?:txt|gz))$/i;

/** The parsed address, if it is a valid http(s) one. */
export function webUrl(text: string, base?: string): URL | undefined {
  // Not `URL.canParse`: once optimised, Node 20's rejects hosts with Latin-1 letters.
  try {
    const url = new URL(text, base);
    return url.protocol === 'http:' || url.protocol === 'https:' ? url : undefined;
  } catch {
    return undefined;
  }
}

export const isWebAddress = (text: string): boolean => WEB.test(text) && webUrl(text) !== undefined;

/** The scheme, the host and the slash after it, as they are written. No path can make a valid address invalid. */
export const writtenStart = (address: string): string | undefined => /^https?:\/\/[^/\\?#]+\//i.exec(address)?.[0];

/** One spelling for all addresses that lead to the same request. */
export function requestKey(text: string): string {
  const url = webUrl(text);
  return url ? url.origin + url.pathname + url.search : text;
}

export const originOf = (text: string): string => webUrl(text)?.origin ?? '';
export const hostOf = (text: string): string => webUrl(text)?.host ?? text;

/** Whether the name suggests a sitemap file, as opposed to a page. */
export const mayBeSitemap = (text: string): boolean => SITEMAP_NAME.test(webUrl(text)?.pathname ?? '');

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
const LOCAL_HOST = new RegExp(`^(?:${LOCAL_HOSTS.join('|')})$`);

/** Takes a `URL.hostname`, in which every IP spelling is normalised. */
export const isLocalHost = (hostname: string): boolean => LOCAL_HOST.test(hostname);

/** What a person typed, with or without a scheme, as an address. */
export function typedUrl(input: string): URL | undefined {
  const text = input.trim().replace(/^["'<]|["'>]$/g, '');
  if (/^[a-z][a-z\d+.-]*:(?!\d+(?:$|[/?#]))/i.test(text)) return webUrl(text);
  const url = /^[^/]*[\s@]/.test(text) ? undefined : webUrl(`https://${text.replace(/^\/\//, '')}`);
  if (!url || (!/[.[]/.test(url.hostname) && url.hostname !== 'localhost' && !url.port)) return undefined;
  // Development servers rarely have a certificate.
  const plain = isLocalHost(url.hostname) || (url.port !== '' && !url.port.endsWith('443'));
  return plain ? webUrl(`http://${text.replace(/^\/\//, '')}`) : url;
}

/** The address without its origin where that is `origin`. */
export const shortAddress = (url: string, origin: string): string =>
  url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;

/** For loops over all URLs, where V8's `startsWith` takes several times as long. */
export const hasPrefix = (text: string, prefix: string): boolean => text.slice(0, prefix.length) === prefix;

/** A typed path: "blog/" and "https://shop.example/blog/" both mean "/blog/". */
export const typedPath = (input: string): string => input.trim().replace(/^(?:https?:\/\/[^/]*)?\/?/, '/');

export const withoutQuery = (url: string): string => url.replace(/\?.*/, '');
