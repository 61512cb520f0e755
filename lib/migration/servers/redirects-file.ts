// The `_redirects` file, as Netlify and Cloudflare Pages read it.

import { bareHost } from '@/lib/address/hosts';
import { lines, type RuleFormat, type ServerRule } from './format';

// A splat or a placeholder, neither of which can be escaped in a source. Netlify's placeholder is a whole segment.
const NETLIFY_WILDCARD = /\*|\/:[^/]/;
const PAGES_WILDCARD = /\*|:[a-z]/i;

const PAGES_MAX_LINE = 1000;

const line = ({ from, location }: ServerRule): string =>
  `${from.pathname} ${location.replaceAll(':splat', '%3Asplat')} 301`;

/**
 * Without `!`, a file at the old path wins, and a domain that is given up still has all its files.
 * Within one site, a forced rule could go round in circles with Netlify's own Pretty URLs.
 */
const force = ({ from, to }: ServerRule): string => (bareHost(from.href) === bareHost(to.href) ? '' : '!');

export const NETLIFY: RuleFormat = {
  extension: 'txt',
  ignoresFinalSlash: true,
  refuses({ from: { pathname } }) {
    if (pathname.startsWith('/.netlify')) return 'reserved';
    return NETLIFY_WILDCARD.test(pathname) ? 'character' : undefined;
  },
  write: (rules) => lines(rules.map((rule) => line(rule) + force(rule))),
};

export const CLOUDFLARE_PAGES: RuleFormat = {
  extension: 'txt',
  maxRules: 2000,
  servedPath: (path) => path.replace(/(?<=\/)index(?:\.html)?$|\.html$/, ''),
  refuses(rule) {
    const { from, location } = rule;
    if (PAGES_WILDCARD.test(from.pathname)) return 'character';
    if (location.startsWith('http:')) return 'http-target';
    // Cloudflare drops a rule from any folder to any index page of the site as a loop.
    if (from.pathname.endsWith('/') && location.startsWith('/') && /\/index(?:\.html)?$/.test(location)) return 'loop';
    return line(rule).length > PAGES_MAX_LINE ? 'too-long' : undefined;
  },
  write: (rules) => lines(rules.map(line)),
};
