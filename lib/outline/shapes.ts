// The shapes that many addresses of a site share, such as *-p#.html. They are found in a sample of plain addresses.

import { compilePattern } from './pattern';

const LEAST_MEMBERS = 10;
const LEAST_SHARE = 0.02;
const MOST_SHAPES = 6;
// A marker that stands under fewer parents is a folder like any other.
const LEAST_PARENTS = 8;

interface Parsed {
  folders: string[];
  /** The last name without its extension, in lower case. */
  name: string;
  extension: string;
  query: string;
}

/** A shape that one address suggests. `proof` differs from page to page where the shape is real: an id, a parent. */
type Suggestion = [pattern: string, proof: string];

interface Sign {
  suggest(address: Parsed): Suggestion[];
  /** Whether these different proofs among so many members, of `total` addresses, bear the shape out. */
  holds(proofs: string[], members: number, total: number): boolean;
}

const areIds = (proofs: string[], members: number): boolean => proofs.length >= members * 0.8;
const stars = (count: number): string => '/*'.repeat(count);

/** Suggests the pattern that `write` makes of a match in the page's name. The group `id` is the proof. */
const inName =
  (form: RegExp, write: (marker: string, address: Parsed) => string): Sign['suggest'] =>
  (address) => {
    const { marker = '', id } = form.exec(address.name)?.groups ?? {};
    return id ? [[write(marker, address) + address.extension, id]] : [];
  };

/** The strongest first. */
const SIGNS: Sign[] = [
  // chair-p1234567.html, chair-c-12, but not chairs-in-2024
  {
    suggest: inName(/(?<marker>[-_.,][a-z]{1,3}[-_]?)(?!(?:19[5-9]|20[0-3])\d$)(?<id>\d+)$/, (marker) => `*${marker}#`),
    holds: areIds,
  },
  // SW10001 with its variant SW10001.2
  {
    suggest: inName(/^(?<marker>[a-z]{1,8}[-_]?)(?<id>\d{5,}(?:\.\d+)?)$/, (marker) => `${marker}#####*`),
    holds: (proofs, members) => areIds(proofs, members) && proofs.some((id) => id.includes('.')),
  },
  // p1234567.html, item-1234567
  { suggest: inName(/^(?<marker>[a-z]{0,8}[-_]?)(?<id>\d{5,})$/, (marker) => `${marker}#####`), holds: areIds },
  // chair-1234567.html
  { suggest: inName(/(?<marker>[-_.,])(?<id>\d{5,})$/, (marker) => `*${marker}#####`), holds: areIds },
  // /2026/03/a-post, /2026/03/31/world/a-story
  {
    suggest({ folders, name }) {
      const [, date, below = ''] =
        /(?:^|\/)(?:19|20)\d\d((?:\/\d\d?){1,2})((?:\/[^/]+)*)$/.exec(folders.join('/')) ?? [];
      return date && /\D/.test(name)
        ? [[`####${date.replace(/\d+/g, '#')}${stars(below.split('/').length)}`, name]]
        : [];
    },
    holds: areIds,
  },
  // /chairs/12-oak-chair.html, /3-chairs
  {
    suggest: inName(/^(?<id>\d+)(?<marker>[-_])\p{L}/u, (marker, { folders, extension }) =>
      extension ? `#${marker}*` : `${stars(folders.length)}/#${marker}*`,
    ),
    holds: areIds,
  },
  // /chairs/123/oak-chair
  {
    suggest: ({ folders, name }) =>
      /^\d{3,}$/.test(folders.at(-1) ?? '') && /\p{L}/u.test(name) ? [['###/*', folders.at(-1) ?? '']] : [],
    holds: areIds,
  },
  // /product.php?id=12
  {
    suggest({ folders, name, extension, query }) {
      const shape = query.replace(/=[^&]*\d[^&]*/g, '=*');
      return shape === query ? [] : [[`/${[...folders, name + extension].join('/')}?${shape}`, query]];
    },
    holds: areIds,
  },
  // /oak-chair/p/123, /oak-chair/p
  {
    suggest: ({ folders, name }) =>
      [...folders, name].flatMap((marker, at, names): Suggestion[] =>
        at > 0 && /^(?:[a-z]{1,2}|products?|items?|articles?)$/.test(marker)
          ? [[`*/${marker}${stars(names.length - at - 1)}`, names.slice(0, at).join('/')]]
          : [],
      ),
    holds: (parents, members, total) => parents.length >= LEAST_PARENTS && members >= total / 10,
  },
];

function parse(address: string): Parsed {
  const [, path = '', query = ''] = /^([^?#]*)(?:\?([^#]*))?/.exec(address.toLowerCase()) ?? [];
  const folders = path.split('/').filter(Boolean);
  const [, name = '', extension = ''] = /^(.*?)(\.[a-z]{3,4})?$/s.exec(folders.pop() ?? '') ?? [];
  return { folders, name, extension, query };
}

function candidates({ suggest, holds }: Sign, addresses: string[], languages: Map<string, string>): string[] {
  const total = languages.size;
  const proofs = new Map<string, string[]>();
  for (const address of addresses)
    for (const [pattern, proof] of suggest(parse(address))) {
      if (!proofs.has(pattern)) proofs.set(pattern, []);
      // A page's translations share its id.
      proofs.get(pattern)?.push(`${languages.get(address)} ${proof}`);
    }
  return [...proofs]
    .filter(([pattern, { length }]) => length >= Math.max(LEAST_MEMBERS, total * LEAST_SHARE) && !/\s/.test(pattern))
    .filter(([, all]) => holds([...new Set(all)], all.length, total))
    .sort((a, b) => b[1].length - a[1].length)
    .map(([pattern]) => pattern);
}

/** The words that most of these pages' names start with: "how-to-choose-*". */
function commonStart(addresses: string[], total: number): string | undefined {
  const names = addresses.map((address) => parse(address).name.split('-'));
  let members = names;
  const words: string[] = [];
  for (;;) {
    const groups = [...Map.groupBy(members, (name) => name[words.length] ?? '')];
    const [word = '', group = []] = groups.reduce((a, b) => (b[1].length > a[1].length ? b : a), ['', []]);
    const least = words.length ? members.length : Math.max(names.length / 2, LEAST_MEMBERS, total * LEAST_SHARE);
    if (!/^\p{L}+$/u.test(word) || group.length < least || group.some(({ length }) => length <= words.length + 1))
      break;
    words.push(word);
    members = group;
  }
  return words.length ? `${words.join('-')}-*` : undefined;
}

/**
 * Patterns that hardly overlap. `languages` is the sample: each address with its language.
 * `isUseful` has the last word on each pattern, given the addresses that it matches.
 */
export function findShapes(languages: Map<string, string>, isUseful: (members: string[]) => boolean): string[] {
  const all = [...languages.keys()];
  const shapes: string[] = [];
  let rest = all;
  const consider = (pattern: string): void => {
    const shape = compilePattern(pattern);
    const members = all.filter((address) => shape.test(address));
    const others = rest.filter((address) => !shape.test(address));
    const isNew = rest.length - others.length >= members.length * 0.95;
    if (!members.length || !isNew || shapes.length >= MOST_SHAPES || !isUseful(members)) return;
    shapes.push(pattern);
    rest = others;
  };
  for (const sign of SIGNS) for (const pattern of candidates(sign, rest, languages)) consider(pattern);
  // Words alone are weak evidence, so they only name what is left beside stronger shapes.
  const start = shapes.length > 0 && commonStart(rest, all.length);
  if (start) consider(start);
  return shapes;
}
