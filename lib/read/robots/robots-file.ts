// The lines and groups of a robots.txt, by RFC 9309. robots-parser splits a group at any other line, falls back from an
// empty group, and needs agents × rules of time and memory; so groups are chosen here, and it is handed only rules.
import { webUrl } from '@/lib/address/url';
import { MAX_CRAWL_DELAY_MS, SECOND } from '@/lib/model/limits';

export const OWN_AGENT = 'SitemapLantern';

export interface Rule {
  allow: boolean;
  pattern: string;
  /** From 1. */
  line: number;
}

export interface Group {
  /** The user agent that it is for, as written. Empty where robots.txt has no group that applies. */
  name: string;
  rules: Rule[];
  crawlDelayMs: number;
}

/** Google's parser goes by a key's start, and accepts these misspellings. They show what the site means for any crawler. */
const SPELLINGS = Object.entries({
  'user-agent': /^user[- ]?agent/,
  allow: /^allow/,
  disallow: /^(?:diss?all?ow|diasllow|disallaw)/,
});

const KEY_AND_VALUE = /^[ \t]*([a-z-]+(?: agent)?)[ \t]*:([^#]*)/i;
// It also accepts two words without a colon.
const TWO_WORDS = /^[ \t]*([a-z-]+)[ \t]+([^\s#:]+)[ \t]*(?:#|$)/i;

function* linesOf(text: string): Iterable<{ key: string; value: string; line: number }> {
  for (const [at, written] of text
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .entries()) {
    const [, name, value = ''] = KEY_AND_VALUE.exec(written) ?? TWO_WORDS.exec(written) ?? [];
    if (!name) continue;
    const key = name.toLowerCase();
    yield { key: SPELLINGS.find(([, start]) => start.test(key))?.[0] ?? key, value: value.trim(), line: at + 1 };
  }
}

/** "Googlebot/2.1" and "googlebot*" name the same crawler. */
const tokenOf = (agent: string): string => /^(?:\*(?!\S)|[\w.-]*)/.exec(agent.trim().toLowerCase())?.[0] ?? '';

/** The crawlers whose makers say that they follow another's group where they have none. */
const FALLBACKS = new Map([
  ['googlebot-image', 'googlebot'],
  ['googlebot-news', 'googlebot'],
  ['googlebot-video', 'googlebot'],
  ['bingbot', 'msnbot'],
  ['applebot', 'googlebot'],
]);

/** The merged groups that name `agent` or, where none does, those of its fallback or else those for `*`. */
export function groupFor(text: string, agent: string): Group {
  const tokens = [tokenOf(agent), FALLBACKS.get(tokenOf(agent)) ?? '*', '*'];
  const groups = new Map<string, Group>();
  const current = new Set<Group>();
  // A Crawl-delay ends no group, yet its author means only the agents named just above it.
  const paced = new Set<Group>();
  let afterRule = false;
  let afterDelay = false;
  for (const { key, value, line } of linesOf(text)) {
    if (key === 'user-agent') {
      if (afterRule) current.clear();
      if (afterRule || afterDelay) paced.clear();
      afterRule = false;
      afterDelay = false;
      const name = tokenOf(value);
      if (!name || !tokens.includes(name)) continue;
      const group = groups.get(name) ?? { name: value.slice(0, name.length), rules: [], crawlDelayMs: 0 };
      groups.set(name, group);
      current.add(group);
      paced.add(group);
    } else if (key === 'allow' || key === 'disallow') {
      afterRule = true;
      if (value) for (const group of current) group.rules.push({ allow: key === 'allow', pattern: value, line });
    } else if (key === 'crawl-delay') {
      afterDelay = true;
      if (Number(value) > 0)
        for (const group of paced) group.crawlDelayMs = Math.min(Number(value) * SECOND, MAX_CRAWL_DELAY_MS);
    }
  }
  return tokens.map((token) => groups.get(token)).find(Boolean) ?? { name: '', rules: [], crawlDelayMs: 0 };
}

/** The values of the `Sitemap:` lines, as written. */
export const sitemapLines = (text: string): string[] =>
  [...linesOf(text)]
    .filter(({ key, value }) => (key === 'sitemap' || key === 'site-map') && value)
    .map(({ value }) => value);

/** The values of the `Content-Signal:` lines, which say what a site's content may be used for. */
export const contentSignals = (text: string): string[] => [
  ...new Set(
    [...linesOf(text)].filter(({ key, value }) => key === 'content-signal' && value).map(({ value }) => value),
  ),
];

/** Every `Sitemap:` line, resolved. A value that is no http(s) address is passed on as written, to be reported. */
export function declaredSitemaps(text: string, origin: string): string[] {
  const values = sitemapLines(text);
  const host = new URL(origin).host.replace(/^www\./, '');
  const resolve = (value: string): string => {
    const address = value.replace(/^["'<]|["'>]$/g, '');
    const lacksScheme = address.replace(/^www\./, '').startsWith(`${host}/`);
    return webUrl(lacksScheme ? `//${address}` : address, origin)?.href ?? value;
  };
  return [...new Set(values.flatMap((value) => value.split(/[\s,]{1,40}(?=https?:\/\/)/)).map(resolve))];
}

/** The rule that closes the whole site, where none opens a part of it. */
export const blockOfAll = (rules: Rule[]): Rule | undefined =>
  rules.some(({ allow }) => allow) ? undefined : rules.find(({ pattern }) => /^(?:\/\**|\*+)$/.test(pattern));
