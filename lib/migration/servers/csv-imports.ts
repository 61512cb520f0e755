// The tables that Cloudflare, Shopify and WordPress's Redirection plugin import. None has a byte order mark.

import Papa from 'papaparse';
import type { RuleFormat } from './format';

const csv = (rows: (string | number)[][]): string => `${Papa.unparse(rows, { newline: '\n' })}\n`;

/** It takes no heading. A source without a scheme matches both. */
export const CLOUDFLARE_BULK: RuleFormat = {
  extension: 'csv',
  hasHosts: true,
  refuses: ({ from }) => (from.port ? 'other-host' : undefined),
  write: (rules) => csv(rules.map(({ from, to }) => [from.host + from.pathname, to.href, 301])),
};

const SHOPIFY_PREFIXES = /^\/(?:apps|application|carts?|orders|services|shop)(?:\/|$)|^\/(?:a|community|tools)\//i;
const SHOPIFY_PAGES = /^\/(?:products|collections(?:\/(?:all|vendors|types))?)?\/?$/i;
const SHOPIFY_MAX = { path: 1024, target: 255 };

export const SHOPIFY: RuleFormat = {
  extension: 'csv',
  ignoresCase: true,
  ignoresFinalSlash: true,
  refuses({ from: { pathname }, location }) {
    if (SHOPIFY_PREFIXES.test(pathname) || SHOPIFY_PAGES.test(pathname)) return 'reserved';
    // Shopify takes the two for one address.
    if (pathname === `${location}.html`) return 'loop';
    return pathname.length > SHOPIFY_MAX.path || location.length > SHOPIFY_MAX.target ? 'too-long' : undefined;
  },
  write: (rules) =>
    csv([['Redirect from', 'Redirect to'], ...rules.map(({ from, location }) => [from.pathname, location])]),
};

/** Without the 0, the plugin takes a source with brackets or `$` for a regular expression. */
export const WORDPRESS: RuleFormat = {
  extension: 'csv',
  hasQueries: true,
  // Both are settings of the plugin, so the rules must be safe with them on.
  ignoresCase: true,
  ignoresFinalSlash: true,
  write: (rules) =>
    csv([
      ['source', 'target', 'regex', 'code'],
      ...rules.map(({ from, location }) => [from.pathname + from.search, location, 0, 301]),
    ]),
};
