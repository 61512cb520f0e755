// What a crawler reads in a page: its links, and what its head says about it.

import { Parser } from 'htmlparser2';
import { isSameAddress } from '@/lib/address/same-page';
import { webUrl } from '@/lib/address/url';
import { GARBLED } from '@/lib/read/bytes/text';
import { cleanText } from '@/lib/read/sitemap/entry-maker';

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const FEED_TYPE = /^application\/(?:(?:rss|atom|rdf)\+xml|feed\+json)$/i;
const MOST_TEXT_CHARS = 1000;
const FOR_US = /^(?:robots|sitemaplantern|googlebot)$/i;

export interface Page {
  /** Visible links that may be followed, without fragments, each once. */
  links: string[];
  feeds: string[];
  noindex: boolean;
  nofollow: boolean;
  canonical: string | undefined;
  /** Where a meta refresh leads. */
  refresh: string | undefined;
  title: string;
  description: string;
}

export const isHtmlType = (contentType: string | null): boolean =>
  /^\s*(?:text\/html|application\/xhtml\+xml|$)/i.test(contentType ?? '');

/** The directives of an X-Robots-Tag header or a robots `<meta>`. Those after another crawler's name are not ours,
 * but for a bare `noindex`: the browser joins headers with commas, so it may be a second one, which is for all.
 */
export function directivesOf(value: string | null): { noindex: boolean; nofollow: boolean } {
  const words: string[] = [];
  let applies = true;
  for (const part of (value ?? '').toLowerCase().split(',')) {
    const [, name, rest = part] = /^\s*(?!max-|unavailable_after)([a-z][\w-]*)\s*:(.*)/.exec(part) ?? [];
    if (name) applies = FOR_US.test(name);
    if ((applies || (!name && /^\s*no(?:index|ne)\s*$/.test(rest))) && !rest.includes(':'))
      words.push(...rest.trim().split(/[\s;]+/));
  }
  return {
    noindex: words.includes('noindex') || words.includes('none'),
    nofollow: words.includes('nofollow') || words.includes('none'),
  };
}

/** The address in the value of a meta refresh or a Refresh header. */
const refreshTarget = (value: string | null): string | undefined =>
  /^\s*[\d.]*\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(value ?? '')?.[1];

/** The other page that a meta refresh or a Refresh header leads to. A page that only reloads itself has none. */
export function refreshRedirect(page: Page, headers: Headers, pageUrl: string): string | undefined {
  const written = page.refresh ?? refreshTarget(headers.get('refresh'));
  const target = written && webUrl(written, pageUrl)?.href;
  return target && !isSameAddress(target, pageUrl) ? target : undefined;
}

export function readPage(html: string, pageUrl: string): Page {
  const written = {
    links: [] as string[],
    feeds: [] as string[],
    canonical: [] as string[],
    base: [] as string[],
    robots: [] as string[],
    refresh: [] as string[],
    title: [] as string[],
    description: [] as string[],
  };
  let [depth, hiddenAt] = [0, Number.POSITIVE_INFINITY];
  const open: string[] = [];
  const parser = new Parser({
    ontext(text) {
      if (open.at(-1) === 'title' && written.title.length === 1 && !open.includes('svg')) written.title[0] += text;
    },
    onopentag(name, attributes) {
      const { href, style = '', type = '', content = '' } = attributes;
      const rel = attributes.rel?.toLowerCase().split(/\s+/) ?? [];
      depth++;
      open.push(name);
      if (name === 'title' && !open.includes('svg')) written.title.push('');
      if (name === 'meta' && /^description$/i.test(attributes.name ?? '')) written.description.push(content);
      // Search engines run scripts, so what is meant for browsers without them sends them nowhere.
      if (name === 'meta' && /^refresh$/i.test(attributes['http-equiv'] ?? '') && !open.includes('noscript'))
        written.refresh.push(refreshTarget(content) ?? '');

      if (
        'hidden' in attributes ||
        attributes['aria-hidden'] === 'true' ||
        HIDING_STYLE.test(style) ||
        name === 'template'
      )
        hiddenAt = Math.min(hiddenAt, depth);
      if (name === 'meta' && FOR_US.test(attributes.name ?? '')) written.robots.push(content);
      if (href === undefined) return;
      if (name === 'base') written.base.push(href);
      if (name === 'link' && rel.includes('canonical')) written.canonical.push(href);
      if (name === 'link' && rel.includes('alternate') && FEED_TYPE.test(type)) written.feeds.push(href);
      if ((name === 'a' || name === 'area') && depth < hiddenAt && !rel.includes('nofollow') && !href.startsWith('#'))
        written.links.push(href);
    },
    onclosetag() {
      open.pop();
      if (depth-- === hiddenAt) hiddenAt = Number.POSITIVE_INFINITY;
    },
  });
  parser.end(html);
  const base = webUrl(written.base[0] ?? '', pageUrl)?.href ?? pageUrl;
  const resolve = (hrefs: string[]): string[] => [
    ...new Set(
      hrefs.flatMap((href) => (href.includes(GARBLED) ? undefined : webUrl(href, base)?.href.replace(/#.*/, '')) ?? []),
    ),
  ];
  const canonicals = resolve(written.canonical);
  return {
    links: resolve(written.links),
    feeds: resolve(written.feeds),
    // Of several, one that names another page is the one that can do harm.
    canonical: canonicals.find((each) => !isSameAddress(each, pageUrl)) ?? canonicals[0],
    refresh: resolve(written.refresh.filter(Boolean))[0],
    title: cleanText(written.title[0] ?? '').slice(0, MOST_TEXT_CHARS),
    description: cleanText(written.description[0] ?? '').slice(0, MOST_TEXT_CHARS),
    ...directivesOf(written.robots.join()),
  };
}
