// The `_redirects` file, as Netlify and Cloudflare Pages read it.

import { lines, type RuleFormat, type ServerRule } from './format';

const PAGES_MAX_LINE = 1000;

/** A splat or a placeholder, neither of which can be escaped in a source. */
const WILDCARD = /\*|:[a-z_]/i;

function line({ from, to, location }: ServerRule): string {
  const origin = location.startsWith('/') ? '' : to.origin;
  return `${from.pathname} ${origin}${location.slice(origin.length).replace(/:(?=[a-z_])/gi, '%3A')} 301`;
}

const write: RuleFormat['write'] = (rules) => lines(rules.map(line));

export const NETLIFY: RuleFormat = {
  extension: 'txt',
  ignoresFinalSlash: true,
  refuses: ({ from }) => (WILDCARD.test(from.pathname) ? 'character' : undefined),
  write,
};

export const CLOUDFLARE_PAGES: RuleFormat = {
  extension: 'txt',
  maxRules: 2000,
  refuses: (rule) => NETLIFY.refuses?.(rule) ?? (line(rule).length > PAGES_MAX_LINE ? 'too-long' : undefined),
  write,
};
