import { withoutTracking } from './tracking';

const WEB = /^https?:\/\/[^/\\?#]/i;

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

export const originOf = (text: string): string => webUrl(text)?.origin ?? '';
export const hostOf = (text: string): string => webUrl(text)?.host ?? text;

export const withoutLogin = (address: string): string => address.replace(/^(https?:\/\/)[^/?#]*@/i, '$1');

/** For loops over all URLs, where V8's `startsWith` takes several times as long. */
export const hasPrefix = (text: string, prefix: string): boolean => text.slice(0, prefix.length) === prefix;

export const withoutQuery = (url: string): string => url.replace(/\?.*/, '');

const ROOT = /^https?:\/\/[^/?#]+\/?(?:index\.\w+)?(?:\?([^#]*))?(?:$|#)/i;
/** A language, where the visitor came from, or a route to the home page. Any other parameter may choose a page. */
const KEEPS_HOME = /^(?:$|(?:lang|language|locale|hl|ref|from|source)=|\w+=(?:common(?:\/|%2F))?(?:home|index)$)/i;

export function isHomePage(url: string): boolean {
  const root = ROOT.exec(withoutTracking(url));
  return root !== null && (root[1] ?? '').split('&').every((parameter) => KEEPS_HOME.test(parameter));
}
