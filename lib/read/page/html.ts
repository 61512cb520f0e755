// What a crawler reads in a page: its links, and what its head says about it.

import { Parser } from 'htmlparser2';
import { isSameAddress } from '@/lib/address/same-page';
import { webUrl } from '@/lib/address/url';
import { GARBLED } from '@/lib/read/bytes/text';
import { cleanText } from '@/lib/read/sitemap/entry-maker';
import { type Directives, directivesOf, isForUs } from './directives';
import type { Item } from './item';
import { Microdata } from './microdata';

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const FEED_TYPE = /^application\/(?:(?:rss|atom|rdf)\+xml|feed\+json)$/i;
const MOST_TEXT_CHARS = 1000;
const MOST_PROSE_CHARS = 20_000;
const MOST_DEPTH = 1000;
const SCRIPT_TYPE = /^(?:|module|(?:text|application)\/(?:java|ecma)script)$/i;
/** Any other element ends the head, and a search engine ignores the canonical and hreflang links after it. */
const IN_HEAD = new Set(['html', 'head', 'title', 'meta', 'link', 'script', 'style', 'base', 'noscript', 'template']);
const UNSEEN = ['script', 'style', 'noscript', 'template', 'svg', 'title'];

export interface Link {
  /** Without its fragment. */
  url: string;
  /** Every link to this address has the mark. */
  hidden: boolean;
  nofollow: boolean;
}

export interface Page extends Directives {
  url: string;
  /** Each address once. */
  links: Link[];
  feeds: string[];
  canonical: string | undefined;
  alternates: { lang: string; url: string }[];
  /** Where a meta refresh leads. */
  refresh: string | undefined;
  title: string;
  /** The first `<h1>`. */
  heading: string;
  /** The start of its text outside of links. */
  prose: string;
  /** By name, property or itemprop in lower case, the first `<meta>`'s content. */
  metas: Map<string, string>;
  jsonLd: string[];
  microdata: Item[];
  hasScripts: boolean;
}

export const isHtmlType = (contentType: string | null): boolean =>
  /^\s*(?:text\/html|application\/xhtml\+xml|$)/i.test(contentType ?? '');

/** The address in the value of a meta refresh or a Refresh header. */
const refreshTarget = (value: string | null): string | undefined =>
  /^\s*[\d.]*\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(value ?? '')?.[1];

/** The other page that a meta refresh or a Refresh header leads to. A page that only reloads itself has none. */
export function refreshRedirect(page: Page, header: string | null, pageUrl: string): string | undefined {
  const written = page.refresh ?? refreshTarget(header);
  const target = written && webUrl(written, pageUrl)?.href;
  return target && !isSameAddress(target, pageUrl) ? target : undefined;
}

/** What the markup holds, as it is written. */
class Collector {
  readonly lists = {
    feeds: [] as string[],
    canonical: [] as string[],
    base: [] as string[],
    robots: [] as string[],
    refresh: [] as string[],
  };
  readonly links: Link[] = [];
  readonly alternates: Page['alternates'] = [];
  readonly metas = new Map<string, string>();
  readonly jsonLd: string[] = [];
  readonly microdata = new Microdata();
  readonly texts = { title: '', h1: '', prose: '' };
  hasScripts = false;
  private isInHead = true;
  private isInJsonLd = false;
  private depth = 0;
  private hiddenAt = Number.POSITIVE_INFINITY;
  private readonly open = new Map<string, number>();
  private readonly ended = new Set<string>();

  onopentag(name: string, attributes: Record<string, string>): void {
    const { href, style = '', type = '' } = attributes;
    this.depth++;
    this.microdata.open(name, attributes);
    this.isInHead &&= IN_HEAD.has(name) || this.isIn('noscript') || this.isIn('template');
    this.open.set(name, (this.open.get(name) ?? 0) + 1);
    if (
      'hidden' in attributes ||
      attributes['aria-hidden'] === 'true' ||
      HIDING_STYLE.test(style) ||
      name === 'template'
    )
      this.hiddenAt = Math.min(this.hiddenAt, this.depth);
    if (name === 'meta') this.meta(attributes);
    if (name === 'script') {
      this.isInJsonLd = /ld\+json/i.test(type);
      this.hasScripts ||= SCRIPT_TYPE.test(type.trim());
      if (this.isInJsonLd) this.jsonLd.push('');
    }
    if (href !== undefined) this.link(name, href, attributes);
  }

  ontext(text: string): void {
    const { texts } = this;
    if (this.isInJsonLd) this.jsonLd[this.jsonLd.length - 1] += text;
    if (this.isIn('title') && !this.isIn('svg') && !this.ended.has('title')) texts.title += text;
    if (UNSEEN.some((name) => this.isIn(name))) return;
    this.microdata.text(text);
    if (this.isIn('h1') && !this.ended.has('h1')) texts.h1 += text;
    if (!this.isIn('a') && texts.prose.length < MOST_PROSE_CHARS && text.trim()) texts.prose += ` ${text.trim()}`;
  }

  onclosetag(name: string): void {
    this.open.set(name, (this.open.get(name) ?? 1) - 1);
    this.isInJsonLd = false;
    this.microdata.close();
    if (!this.isIn('svg')) this.ended.add(name);
    if (this.depth-- === this.hiddenAt) this.hiddenAt = Number.POSITIVE_INFINITY;
  }

  private isIn(name: string): boolean {
    return (this.open.get(name) ?? 0) > 0;
  }

  private meta(attributes: Record<string, string>): void {
    const { name = '', content = '' } = attributes;
    const key = (attributes.property ?? attributes.name ?? attributes.itemprop)?.toLowerCase();
    for (const each of [key, name.toLowerCase()]) if (each && !this.metas.has(each)) this.metas.set(each, content);
    if (isForUs(name)) this.lists.robots.push(content);
    // Search engines run scripts, so what is meant for browsers without them sends them nowhere.
    if (/^refresh$/i.test(attributes['http-equiv'] ?? '') && !this.isIn('noscript'))
      this.lists.refresh.push(refreshTarget(content) ?? '');
  }

  private link(name: string, href: string, { rel: written = '', type = '', hreflang }: Record<string, string>): void {
    const rel = written.toLowerCase().split(/\s+/);
    const isAlternate = name === 'link' && rel.includes('alternate');
    if (name === 'base') this.lists.base.push(href);
    if (name === 'link' && rel.includes('canonical') && this.isInHead) this.lists.canonical.push(href);
    if (isAlternate && FEED_TYPE.test(type)) this.lists.feeds.push(href);
    else if (isAlternate && hreflang && this.isInHead) this.alternates.push({ lang: hreflang.trim(), url: href });
    if ((name === 'a' || name === 'area') && !href.startsWith('#') && !this.isIn('template'))
      this.links.push({ url: href, hidden: this.depth >= this.hiddenAt, nofollow: rel.includes('nofollow') });
  }
}

/**
 * Says how many characters it read. The parser's time for a tag grows with the number of open elements, so on a page
 * that never closes them a fresh parser has to take over.
 */
function parseUntilTooDeep(html: string, collector: Collector): number {
  let [depth, read] = [0, html.length];
  const parser = new Parser({
    onopentag(name, attributes, isImplied) {
      collector.onopentag(name, attributes);
      if (++depth <= MOST_DEPTH || isImplied || UNSEEN.includes(name)) return;
      read = parser.endIndex + 1;
      parser.pause();
    },
    ontext: (text) => collector.ontext(text),
    onclosetag(name) {
      depth--;
      collector.onclosetag(name);
    },
  });
  parser.end(html);
  return read;
}

export const shortText = (text: string | undefined): string => cleanText(text ?? '').slice(0, MOST_TEXT_CHARS);

/** Templates escape the texts in JSON-LD as they do all others, though nothing decodes a script. */
export function plainText(markup: string): string {
  if (!markup.includes('&')) return markup;
  const parts: string[] = [];
  new Parser({ ontext: (text) => parts.push(text) }).end(markup);
  return parts.join('');
}

/** The links that a visitor sees and a crawler may follow. */
export const visibleLinks = ({ links }: Pick<Page, 'links'>): string[] =>
  links.filter(({ hidden, nofollow }) => !hidden && !nofollow).map(({ url }) => url);

export function readPage(html: string, pageUrl: string): Page {
  const written = new Collector();
  for (let at = 0; at < html.length; ) at += parseUntilTooDeep(html.slice(at), written);
  const { lists, texts, metas, jsonLd, hasScripts } = written;
  const base = webUrl(lists.base[0] ?? '', pageUrl)?.href ?? pageUrl;
  const resolve = (href: string): string | undefined =>
    href.includes(GARBLED) ? undefined : webUrl(href, base)?.href.replace(/#.*/, '');
  const resolveAll = (hrefs: string[]): string[] => [...new Set(hrefs.flatMap((href) => resolve(href) ?? []))];
  const links = new Map<string, Link>();
  for (const { url: href, hidden, nofollow } of written.links) {
    const url = resolve(href);
    const known = (url && links.get(url)) || { hidden, nofollow };
    if (url) links.set(url, { url, hidden: hidden && known.hidden, nofollow: nofollow && known.nofollow });
  }
  const canonicals = resolveAll(lists.canonical);
  return {
    url: pageUrl,
    links: [...links.values()],
    feeds: resolveAll(lists.feeds),
    // Of several, one that names another page is the one that can do harm.
    canonical: canonicals.find((each) => !isSameAddress(each, pageUrl)) ?? canonicals[0],
    alternates: written.alternates.flatMap(({ lang, url }) => resolveAll([url]).map((each) => ({ lang, url: each }))),
    refresh: resolveAll(lists.refresh.filter(Boolean))[0],
    title: shortText(texts.title),
    heading: shortText(texts.h1),
    prose: texts.prose,
    metas,
    jsonLd,
    microdata: written.microdata.items,
    hasScripts,
    ...directivesOf(lists.robots.join()),
  };
}
