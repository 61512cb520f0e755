// mod_rewrite, since `Redirect` matches by prefix and sees no query. The rules suit a virtual host and .htaccess alike.

import { lines, type RuleFormat, type ServerRule } from './format';
import { bytesPattern, pathBytes, sentPattern, sortedByPath } from './patterns';

/** Of a line in .htaccess. */
const MAX_LINE = 8000;
/** Apache tries rule after rule for every request, so a long file lets it skip this many at a time. */
const GROUP = 100;

/** In .htaccess, the path comes without its first slash. */
const startsWith = (bytes: string): string => `^/?${bytesPattern(bytes.slice(1))}`;

function ruleLines({ from, to, location }: ServerRule): string[] {
  const dropsQuery = (from.search || to.hash) && !to.search;
  // Apache fills in environment variables even after a backslash, unless the brace has one too.
  const target = location.replace(/[\\$%{]/g, '\\$&');
  return [
    ...(from.search ? [`RewriteCond %{QUERY_STRING} ^${sentPattern(from.search.slice(1))}$`] : []),
    `RewriteRule ${startsWith(pathBytes(from))}$ ${target} [R=301,L,NE${dropsQuery ? ',QSD' : ''}]`,
  ];
}

function commonStart(first: string, last: string): string {
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first.slice(0, length);
}

function grouped(rules: ServerRule[]): string[] {
  const sorted = sortedByPath(rules);
  return Array.from({ length: Math.ceil(sorted.length / GROUP) }, (_, at) => {
    const group = sorted.slice(at * GROUP, (at + 1) * GROUP);
    const start = commonStart(group[0]?.path ?? '', group.at(-1)?.path ?? '');
    const skip = start.length > 1 ? [`RewriteRule !${startsWith(start)} - [S=${group.length}]`] : [];
    return [...skip, ...group.flatMap(({ rule }) => ruleLines(rule))];
  }).flat();
}

export const APACHE: RuleFormat = {
  extension: 'conf',
  hasQueries: true,
  refuses(rule) {
    // Apache answers these with 400 or 404 before it looks at a rule.
    if (/%00|%2f|%(?![\da-f]{2})/i.test(rule.from.pathname)) return 'character';
    // mod_rewrite would take the rest of the fragment for a query.
    if (rule.to.hash.includes('?')) return 'character';
    return ruleLines(rule).some((line) => line.length > MAX_LINE) ? 'too-long' : undefined;
  },
  write: (rules) =>
    lines([
      '# Include this file in the virtual host of the old addresses, or put it at the top of their .htaccess.',
      'RewriteEngine On',
      ...(rules.length > GROUP ? grouped(rules) : rules.flatMap(ruleLines)),
    ]),
};
