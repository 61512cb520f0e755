// Exact locations, which nginx finds in a tree. A `map` would ignore letter case, and send /about round in circles.

import { lines, type RuleFormat, type ServerRule } from './format';
import { pathBytes, sentPattern, sortedByPath } from './patterns';

/** nginx reads its configuration through a buffer of 4,096 bytes. */
const MAX_LINE = 4000;
/** Older versions cut a longer location's name. */
const MAX_LOCATION = 255;

const quote = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

function locationName(from: URL): string | undefined {
  if (from.search || /%2f/i.test(from.pathname) || pathBytes(from).length > MAX_LOCATION) return undefined;
  try {
    const name = decodeURIComponent(from.pathname).replace(/\/{2,}/g, '/');
    return /\p{C}/u.test(name) ? undefined : name;
  } catch {
    // Not UTF-8, so the file cannot hold it as text.
    return undefined;
  }
}

function line({ from, to, location }: ServerRule): string {
  // nginx has no way to escape the sign of a variable.
  const target = location.replaceAll('$', '%24');
  const answer = `{ return 301 ${quote(from.search || to.search || to.hash ? target : `${target}$is_args$args`)}; }`;
  const name = locationName(from);
  if (name) return `location = ${quote(name)} ${answer}`;
  // A location for /index.php?id=1 would take every other request away from PHP.
  const pattern = `^${sentPattern(from.pathname + from.search)}${from.search ? '$' : '(?:\\?|$)'}`;
  return `if ($request_uri ~ ${quote(pattern)}) ${answer}`;
}

export const NGINX: RuleFormat = {
  extension: 'conf',
  hasQueries: true,
  refuses(rule) {
    // nginx answers these with 400 before it looks at a rule.
    if (/%00|%(?![\da-f]{2})/i.test(rule.from.pathname)) return 'character';
    return new TextEncoder().encode(line(rule)).length > MAX_LINE ? 'too-long' : undefined;
  },
  // Older versions sort locations by insertion, which is quick only if they come in order.
  write: (rules) =>
    lines([
      '# Include this file in the server block of the old addresses.',
      ...sortedByPath(rules).map(({ rule }) => line(rule)),
    ]),
};
