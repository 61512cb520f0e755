// A pasted list of sites: any spelling, any separator, and other words between them.

import { bareHost } from '@/lib/address/hosts';
import { looksLikePage } from '@/lib/address/sitemap-name';
import { typedUrl } from '@/lib/address/typed';
import { withoutLogin } from '@/lib/address/url';
import type { Target } from '@/lib/model/scan';

const FILE_NAME = /\.(?:s?html?|php|aspx?|jsp|xml|gz|txt|csv|pdf|xlsx?|jpe?g|png)$/;
const NAMED_HOST = /\.(?:[a-z]{2,}|xn--[\w-]+)$|^localhost$|^\[/;
const DOTTED_QUAD = /^\d{1,3}(?:\.\d{1,3}){3}(?:$|[:/])/;
const SEPARATORS = /[\s,;|"<>“”„«»\u200b、，；｜（）「」【】]+|\]\(/;
const USUAL_ENDING = /\.(?:[a-z]{2}|com|net|org|info|biz|edu|gov|shop|store|app|dev|blog|online)$/i;
const ABBREVIATION = /^(?:dr|prof|mrs?|ms|st|co|inc|corp|pvt|pte|pty)\.[a-z]+$/i;

/** "Dr.Smith" and "Co.Ltd" lack a space. "dr.dk" and "Shop.Com" are sites. */
const isName = (text: string): boolean =>
  !USUAL_ENDING.test(text) && (ABBREVIATION.test(text) || /^(?!www\.)[^/:]+\.\p{Lu}\p{Ll}+$/u.test(text));

function siteIn(word: string): URL | undefined {
  const text = word.replace(/^(?:sc-domain:|\*\.|['(]+|\[(?![\da-f]*:))|[').!?。]+$|(?<!:[\da-f]*)\]$/gi, '');
  const url = typedUrl(text);
  if (!url || /^https?:/i.test(text) || DOTTED_QUAD.test(text)) return url;
  return NAMED_HOST.test(url.hostname) && !FILE_NAME.test(url.hostname) && !isName(text) ? url : undefined;
}

export interface SiteList {
  /** One for each site. Its `www.` and scheme twins are the same site. */
  targets: Target[];
  /** The lines that hold something, but no address. */
  skipped: string[];
  /** Addresses of further pages on a site that was named before. */
  folded: string[];
}

export function readSites(text: string): SiteList {
  const sites = new Map<string, Extract<Target, { kind: 'site' }>>();
  const skipped: string[] = [];
  const folded: string[] = [];
  for (const line of text.split(/[\r\n]+/)) {
    const words = line.split(SEPARATORS).filter(Boolean);
    const urls = words.flatMap((word) => siteIn(word) ?? []).map(({ href }) => withoutLogin(href));
    if (words.length && !urls.length) skipped.push(line.trim());
    for (const url of urls) {
      const site = sites.get(bareHost(url)) ?? { kind: 'site', url, isSitemap: false, links: [], typed: true };
      if (!looksLikePage(url)) site.links.push(url);
      else if (!['/', new URL(site.url).pathname].includes(new URL(url).pathname)) folded.push(url);
      sites.set(bareHost(url), site);
    }
  }
  return { targets: [...sites.values()], skipped, folded };
}
