// What a crawler reads in a page: its links, and what its head says about it.

import { Parser } from 'htmlparser2';
import { webUrl } from '@/lib/model/address';
import { GARBLED } from '@/lib/read/bytes/text';

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const FEED_TYPE = /^application\/(?:(?:rss|atom|rdf)\+xml|feed\+json)$/i;
const FOR_US = /^(?:robots|sitemaplantern|googlebot)$/i;

export interface Page {
  /** Visible links that may be followed, without fragments, each once. */
  links: string[];
  feeds: string[];
  noindex: boolean;
  nofollow: boolean;
  canonical: string | undefined;
}

export const isHtmlType = (contentType: string | null): boolean =>
  /^\s*(?:text\/html|application\/xhtml\+xml|$)/i.test(contentType ?? '');

/** The directives of an X-Robots-Tag header or a robots `<meta>`. Those after another crawler's name are not ours. */
export function directivesOf(value: string | null): { noindex: boolean; nofollow: boolean } {
  const words: string[] = [];
  let applies = true;
  for (const part of (value ?? '').toLowerCase().split(',')) {
    const [, name, rest = part] = /^\s*(?!max-|unavailable_after)([a-z][\w-]*)\s*:(.*)/.exec(part) ?? [];
    if (name) applies = FOR_US.test(name);
    if (applies && !rest.includes(':')) words.push(...rest.trim().split(/[\s;]+/));
  }
  return {
    noindex: words.includes('noindex') || words.includes('none'),
    nofollow: words.includes('nofollow') || words.includes('none'),
  };
}

export function readPage(html: string, pageUrl: string): Page {
  const written = {
    links: [] as string[],
    feeds: [] as string[],
    canonical: [] as string[],
    base: [] as string[],
    robots: [] as string[],
  };
  let [depth, hiddenAt] = [0, Number.POSITIVE_INFINITY];
  const parser = new Parser({
    onopentag(name, attributes) {
      const { href, style = '', type = '', content = '' } = attributes;
      const rel = attributes.rel?.toLowerCase().split(/\s+/) ?? [];
      depth++;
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
  return {
    links: resolve(written.links),
    feeds: resolve(written.feeds),
    canonical: resolve(written.canonical)[0],
    ...directivesOf(written.robots.join()),
  };
}
