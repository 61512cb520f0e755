// A redirect map as one server's rules. Every old address gets a rule, did not move, or is left out for a reason.

import { webUrl } from '@/lib/address/url';
import { APACHE } from './apache';
import { CLOUDFLARE_BULK, SHOPIFY, WORDPRESS } from './csv-imports';
import type { Omission, RuleFormat, ServerRule } from './format';
import { NGINX } from './nginx';
import { pathBytes } from './patterns';
import { CLOUDFLARE_PAGES, NETLIFY } from './redirects-file';

const FORMATS = {
  nginx: NGINX,
  apache: APACHE,
  netlify: NETLIFY,
  'cloudflare-pages': CLOUDFLARE_PAGES,
  'cloudflare-bulk': CLOUDFLARE_BULK,
  shopify: SHOPIFY,
  wordpress: WORDPRESS,
} satisfies Record<string, RuleFormat>;

export type Server = keyof typeof FORMATS;

/** A longer circle is refused as a chain. */
const MAX_LOOP = 20;

export interface MapRow {
  url: string;
  /** As it is after the launch. */
  target: string | undefined;
}

export interface RulesFile {
  text: string;
  extension: string;
  count: number;
  leftOut: (MapRow & { reason: Omission })[];
}

type Planned = ServerRule & { row: MapRow };

const siteOf = ({ host }: URL): string => host.replace(/^www\./, '');
const afterHost = ({ pathname, search, hash }: URL): string => pathname + search + hash;
const upperEscapes = (text: string): string => text.replace(/%[\da-f]{2}/gi, (each) => each.toUpperCase());
const exactKey = (url: URL): string => `${siteOf(url)} ${upperEscapes(url.search)} ${pathBytes(url)}`;

function commonest(urls: URL[]): URL | undefined {
  const counts = new Map<string, number>();
  for (const url of urls) counts.set(siteOf(url), (counts.get(siteOf(url)) ?? 0) + 1);
  const [site] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return urls.find((url) => siteOf(url) === site);
}

/** The rows that have a target. */
function planned(rows: MapRow[]): Planned[] {
  return rows.flatMap((row) => {
    const [from, target] = [webUrl(row.url), webUrl(row.target ?? '')];
    if (!from || !target) return [];
    // Rebuilt from its origin, so that a login in the address stays out of the file.
    const to = new URL(target.origin + afterHost(target));
    // A browser would read a path that starts with two slashes as a host.
    const isPath = siteOf(from) === siteOf(to) && !to.pathname.startsWith('//');
    return { row, from, to, location: isPath ? afterHost(to) : to.href };
  });
}

/** Finds the rules that would hide a page of the new site, or that the server could not tell apart. */
function clashFinder(format: RuleFormat, rules: Planned[], pages: URL[]): (rule: Planned) => Omission | undefined {
  const folded = (text: string): string => (format.ignoresCase ? text.toLowerCase() : text);
  const pathKey = (url: URL, path = pathBytes(url)): string =>
    `${siteOf(url)} ${folded(format.ignoresFinalSlash ? path.replace(/\/$/, '') : path)}`;
  const key = (url: URL): string => {
    const query = folded(upperEscapes(url.search.slice(1)));
    return `${format.ignoresQueryOrder ? query.split('&').sort().join('&') : query} ${pathKey(url)}`;
  };
  // A rule without a query answers whatever the query is.
  const keysThatCatch = (url: URL): string[] => [
    key(url),
    ` ${pathKey(url)}`,
    ...(format.servedPath ? [` ${pathKey(url, format.servedPath(pathBytes(url)))}`] : []),
  ];
  const taken = new Set(pages.flatMap(keysThatCatch));
  const bySource = new Map<string, Planned>();
  const contested = new Set<string>();
  for (const rule of rules) {
    const source = key(rule.from);
    if ((bySource.get(source) ?? rule).location !== rule.location) contested.add(source);
    bySource.set(source, rule);
  }
  return (rule) => {
    const source = key(rule.from);
    if (!taken.has(source)) return contested.has(source) ? 'conflict' : undefined;
    let next: Planned | undefined = rule;
    for (let hops = 0; next && hops < MAX_LOOP; hops++) {
      const keys = keysThatCatch(next.to);
      if (keys.includes(source)) return 'loop';
      next = keys.map((each) => bySource.get(each)).find(Boolean);
    }
    return 'chain';
  };
}

export function writeRules(rows: MapRow[], server: Server): RulesFile {
  const format: RuleFormat = FORMATS[server];
  const all = planned(rows);
  const withTarget = new Set(all.map(({ row }) => row));
  const reasons = new Map<MapRow, Omission>(
    rows.filter((row) => !withTarget.has(row)).map((row) => [row, 'no-target']),
  );
  const without = (rules: Planned[], refuse: (rule: Planned, at: number) => Omission | undefined): Planned[] =>
    rules.filter((rule, at) => {
      const reason = refuse(rule, at);
      if (reason) reasons.set(rule.row, reason);
      return !reason;
    });

  const moved = all.filter(({ from, to }) => exactKey(from) !== exactKey(to) || (from.hash && from.hash !== to.hash));
  const home = commonest(all.map(({ from }) => from));
  const expressible = without(moved, (rule) => {
    if (!format.hasHosts && home && siteOf(rule.from) !== siteOf(home)) return 'other-host';
    if (rule.from.hash) return 'fragment';
    return rule.from.search && !format.hasQueries ? 'query' : format.refuses?.(rule);
  });
  const pages = all.map(({ to }) => to);
  const safe = without(expressible, clashFinder(format, expressible, pages));
  // nginx does not start with two rules for one address.
  const distinct = new Map(safe.map((rule) => [(format.hasHosts ? rule.from.host : '') + exactKey(rule.from), rule]));
  const rules = without([...distinct.values()], (_, at) => (at >= (format.maxRules ?? Infinity) ? 'limit' : undefined));
  // The first rule that fits wins, so those with a query go before the one for their bare path.
  rules.sort((a, b) => Number(!a.from.search) - Number(!b.from.search));
  return {
    text: format.write(rules),
    extension: format.extension,
    count: rules.length,
    leftOut: [...reasons].map(([row, reason]) => ({ ...row, reason })),
  };
}
