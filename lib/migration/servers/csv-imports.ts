// The tables that Cloudflare, Shopify and WordPress's Redirection plugin import. None has a byte order mark.

import Papa from 'papaparse';
import type { RuleFormat } from './format';

const csv = (rows: (string | number)[][]): string => `${Papa.unparse(rows, { newline: '\n' })}\n`;

const percentEscape = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;

const BULK_MAX_URL = 32_000;

/**
 * It takes no heading. A source without a scheme matches both.
 * The fourth column passes the visitor's query on, which is refused for a target that has its own.
 */
export const CLOUDFLARE_BULK: RuleFormat = {
  extension: 'csv',
  hasHosts: true,
  refuses({ from, to }) {
    if (from.port) return 'other-host';
    return Math.max(from.href.length, to.href.length) > BULK_MAX_URL ? 'too-long' : undefined;
  },
  write: (rules) =>
    csv(
      rules.map(({ from, to }) => [from.host + from.pathname, to.href, 301, /[?#]/.test(to.href) ? 'FALSE' : 'TRUE']),
    ),
};

const SHOPIFY_PREFIXES = /^\/(?:apps|application|carts?|orders|services|shop)(?:\/|$)|^\/(?:a|community|tools)\//i;
const SHOPIFY_PAGES = /^\/(?:products|collections(?:\/(?:all|vendors|types))?)?\/?$/i;
const SHOPIFY_TAG_FILTER = /^\/collections\/[^/]+\/[^/]+\/?$/i;
const SHOPIFY_MAX = { path: 1024, target: 255 };

/** Shopify reads Liquid in a target, and braces stay unescaped in a query. */
const shopifyTarget = (location: string): string => location.replace(/[{}]/g, percentEscape);

export const SHOPIFY: RuleFormat = {
  extension: 'csv',
  ignoresCase: true,
  ignoresFinalSlash: true,
  refuses({ from: { pathname }, location }) {
    if ([SHOPIFY_PREFIXES, SHOPIFY_PAGES, SHOPIFY_TAG_FILTER].some((paths) => paths.test(pathname))) return 'reserved';
    // Shopify takes the two for one address.
    if (pathname === `${location}.html`) return 'loop';
    return pathname.length > SHOPIFY_MAX.path || shopifyTarget(location).length > SHOPIFY_MAX.target
      ? 'too-long'
      : undefined;
  },
  write: (rules) =>
    csv([
      ['Redirect from', 'Redirect to'],
      ...rules.map(({ from, location }) => [from.pathname, shopifyTarget(location)]),
    ]),
};

/** The plugin's column for a path, and the line that its importer reads at a time, less the other fields. */
const WORDPRESS_MAX = { path: 2000, addresses: 4980 };
/** The signs that WordPress deletes from a redirect, and the plugin's shortcodes, which it would fill in. */
const WORDPRESS_UNSAFE = /[$'\\^`{|}]|\[(?=userid|userlogin|unixtime|md5|upper|lower|dashes|underscores)/g;

const wordpressTarget = (location: string): string => location.replace(WORDPRESS_UNSAFE, percentEscape);

/** Without the 0, the plugin takes a source with brackets or `$` for a regular expression. */
export const WORDPRESS: RuleFormat = {
  extension: 'csv',
  hasQueries: true,
  ignoresQueryOrder: true,
  // Both are settings of the plugin, and on in a new installation.
  ignoresCase: true,
  ignoresFinalSlash: true,
  refuses({ from: { pathname, search }, location }) {
    if (pathname.startsWith('/wp-json/')) return 'reserved';
    const { length } = pathname + search + wordpressTarget(location);
    return pathname.length > WORDPRESS_MAX.path || length > WORDPRESS_MAX.addresses ? 'too-long' : undefined;
  },
  write: (rules) =>
    csv([
      ['source', 'target', 'regex', 'code'],
      ...rules.map(({ from, location }) => [from.pathname + from.search, wordpressTarget(location), 0, 301]),
    ]),
};
