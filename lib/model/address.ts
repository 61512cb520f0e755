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

const PLACEHOLDER_HOST = /(?:^|\.)(?:example\.(?:com|org|net)|your-?(?:domain|site|website)\.\w+|[^.]+\.tld|invalid)$/;

/** A host that nobody meant: left over from development, or from a template. */
export const isStandInHost = (hostname: string): boolean => isLocalHost(hostname) || PLACEHOLDER_HOST.test(hostname);

/** The same for a site and its `www.` and scheme twins. */
export const bareHost = (address: string): string => hostOf(address).replace(/^www\./, '');

/** One is the other, its twin, or a subdomain of it. */
export function isKin(a: string, b: string): boolean {
  const [one, other] = [a, b].map((address) => `.${bareHost(address).replace(/:\d+$/, '')}`) as [string, string];
  return one.endsWith(other) || other.endsWith(one);
}

export const withoutLogin = (address: string): string => address.replace(/^(https?:\/\/)[^/?#]*@/i, '$1');

/** Escapes as the letters that they stand for. Those of reserved or invisible signs and of invalid bytes stay. */
export const readable = (address: string): string =>
  !address.includes('%')
    ? address
    : address.replace(/(?:%(?!25)[\da-f]{2})+/gi, (run) => {
        try {
          return decodeURI(run).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, encodeURIComponent);
        } catch {
          return run;
        }
      });

/** One spelling for a path or a part of one. */
export const plainName = (path: string): string => (/[^!-$&-~]/.test(path) ? readable(path).normalize() : path);

/** The address that a site meant where it escaped one twice, or left JSON's escapes in it. */
export const unescapedAddress = (address: string): string =>
  address.replace(/&(?:amp;|#0*38;|#x0*26;)+|\\u0026/gi, '&').replace(/%25(?=[\da-f]{2})/gi, '%');

/** Nothing in it speaks of a list of pages. */
export const looksLikePage = (address: string): boolean =>
  !/site[-_]?map|xml|feed|rss|atom|\.(?:gz|txt)\b/i.test(address.replace(/^[^/]*\/\/[^/]*/, ''));

/** What a person typed, with or without a scheme, as an address. */
export function typedUrl(input: string): URL | undefined {
  const text = input.trim().replace(/^["'<]|["'>]$/g, '');
  const [, login, rest] = /^(?!mailto:)([^\s/:@]+:[^\s/]*)@(.+)/i.exec(text) ?? [];
  const place = rest && typedUrl(rest);
  if (place) return webUrl(place.href.replace('//', `//${login?.replace(/[#?\\]/g, encodeURIComponent)}@`));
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
