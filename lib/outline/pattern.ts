// The shape of an address, as the filter's `like:` writes it. It is matched against the path without language and version.
//
//   *      any text within a folder's or page's name        /docs/**   the folder and all in it
//   #      a number; ### has at least three digits          *-p#.html  without a first slash, the end of the path
//   ?id=*  the query, which is otherwise ignored

import { decodeForDisplay } from '@/lib/address/escapes';
import { inAnySpelling } from '@/lib/model/text';

const piece = (text: string): string =>
  text
    .split(/(#+)/)
    .map((part, at) => (at % 2 ? `(?<!\\d)\\d{${part.length},}(?!\\d)` : inAnySpelling(decodeForDisplay(part))))
    .join('');

export function compilePattern(pattern: string): RegExp {
  let groups = 0;
  /** Every `*` but the last takes the shortest run and never gives it back, so no pattern can run away. */
  const glob = (text: string, any: string): string =>
    text
      .split(/\*+/)
      .map(piece)
      .map((source, at, { length }) =>
        at === 0 ? source : at === length - 1 ? `${any}*${source}` : `(?=(${any}*?${source}))(?:\\${++groups})`,
      )
      .join('');
  const [, path = '', below, query] = /^(.*?)(\/\*\*)?\/?(?:\?(.*))?$/s.exec(pattern) ?? [];
  const names = path.split('/').slice(path.startsWith('/') || !path ? 1 : 0);
  const start = /^[/?]/.test(pattern) ? '^' : '';
  const source = names.map((name) => `/(?=[^/?#])${glob(name, '[^/?#]')}`).join('');
  const end = query === undefined ? '(?:[?#]|$)' : `\\?${glob(query, '[^#]')}(?:#|$)`;
  // A path's end is never sought in the query.
  return new RegExp(`${start || '^[^?#]*?'}${source}${below ? '(?:/[^?#]*)?' : '/?'}${end}`, 'i');
}
