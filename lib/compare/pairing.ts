// Which URL of an old list is which URL of a new one. Everything is by URL id, so moves between files do not show.
import { readable } from '@/lib/model/address';
import { type Matching, type Rewrite, SWITCHES, type Switch } from '@/lib/model/change';
import type { Table } from '@/lib/rows/table';
import { REPEAT, urlAt } from '@/lib/rows/tally';
import { UrlSet } from '@/lib/rows/url-set';

/** By old id, the new id or -1. */
export type Partners = Int32Array;

export function pairIdentical(old: Table, fresh: Table): Partners {
  const partners = new Int32Array(old.tally.urls.size);
  for (let id = 0; id < partners.length; id++) partners[id] = fresh.tally.urls.findFrom(old.tally.urls, id);
  return partners;
}

/** Calls `visit` once for each distinct URL. */
export function eachUrl(table: Table, visit: (id: number, url: string) => void): void {
  for (const block of table.blocks) {
    block.ids.forEach((id, at) => {
      if (id >= 0 && !((block.flags[at] ?? 0) & REPEAT)) visit(id, urlAt(block, at));
    });
  }
}

interface Address {
  /** Empty where hosts do not count. */
  origin: string;
  path: string;
  query: string;
}

function split(url: string, byPath: boolean): Address {
  const [, origin = '', path = '', query = ''] = /^([^/]*\/\/[^/?#]*)([^?#]*)([^#]*)/.exec(url) ?? [];
  return { origin: byPath ? '' : origin.toLowerCase(), path: readable(path) || '/', query: readable(query) };
}

function keyOf({ origin, path, query }: Address, on: Switch[]): string {
  const key = origin + (on.includes('slash') ? path.replace(/\/$/, '') : path) + (on.includes('query') ? '' : query);
  return on.includes('case') ? key.toLowerCase() : key;
}

/** By the longest prefix that fits. "/blog/" also rewrites the page "/blog". */
function rewritten(address: Address, rewrites: Rewrite[], ignoreCase: boolean): Address | undefined {
  const fold = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  const fitting = rewrites.filter(({ from }) => from && `${fold(address.path)}/`.startsWith(fold(from)));
  const [rule] = fitting.sort((a, b) => b.from.length - a.from.length);
  if (!rule) return undefined;
  const path =
    address.path.length < rule.from.length
      ? rule.to.replace(/(?<=.)\/$/, '')
      : rule.to + address.path.slice(rule.from.length);
  return { ...address, path };
}

const switchesOf = (matching: Matching): Switch[] => SWITCHES.filter((name) => matching[name]);

/** Pairs addresses that need not be written alike: by path across hosts, or whole against a user's list. */
export class LoosePairing {
  private readonly exact: Partners;
  private readonly left = new Map<number, Address>();

  constructor(
    old: Table,
    private readonly fresh: Table,
    private readonly byPath: boolean,
  ) {
    this.exact = new Int32Array(old.tally.urls.size);
    const find = this.index([]);
    eachUrl(old, (id, url) => {
      const address = split(url, byPath);
      const partner = find(address);
      this.exact[id] = partner;
      if (partner < 0) this.left.set(id, address);
    });
  }

  /** The closest match wins: each switch is used only for what the ones before it left over. */
  partners(matching: Matching): Partners {
    const partners = this.exact.slice();
    const on = switchesOf(matching);
    for (let count = matching.rewrites.length ? 0 : 1; count <= on.length; count++)
      this.pairLeft(partners, on.slice(0, count), matching.rewrites);
    return partners;
  }

  /** For each switch and rewrite, how many more matches there are with it than without it. */
  gains(matching: Matching): { switches: Record<Switch, number>; rewrites: number[] } {
    const count = (changed: Partial<Matching>): number => {
      const other = { ...matching, ...changed };
      return this.pairLeft(this.exact.slice(), switchesOf(other), other.rewrites);
    };
    const now = count({});
    const gain = (name: Switch): number => Math.abs(count({ [name]: !matching[name] }) - now);
    return {
      switches: { slash: gain('slash'), case: gain('case'), query: gain('query') },
      rewrites: matching.rewrites.map((_, at) => now - count({ rewrites: matching.rewrites.toSpliced(at, 1) })),
    };
  }

  /** What had to be overlooked to match two addresses, such as "rewrite+slash". */
  how(oldUrl: string, newUrl: string, matching: Matching): string {
    const [from, to] = [split(oldUrl, this.byPath), split(newUrl, this.byPath)];
    const on = switchesOf(matching);
    const isRewritten = keyOf(from, on) !== keyOf(to, on);
    const rewrite = (switches: Switch[]): Address =>
      (isRewritten && rewritten(from, matching.rewrites, switches.includes('case'))) || from;
    const differs = (switches: Switch[]): boolean => keyOf(rewrite(switches), switches) !== keyOf(to, switches);
    const needed = on.filter((name) => differs(on.filter((other) => other !== name)));
    return [...(isRewritten ? ['rewrite'] : []), ...needed].join('+') || 'exact';
  }

  private pairLeft(partners: Partners, on: Switch[], rewrites: Rewrite[]): number {
    const find = this.left.size ? this.index(on) : () => -1;
    let paired = 0;
    for (const [id, address] of this.left) {
      if (partners[id] !== -1) continue;
      const moved = rewritten(address, rewrites, on.includes('case'));
      const viaRewrite = moved ? find(moved) : -1;
      partners[id] = viaRewrite < 0 ? find(address) : viaRewrite;
      if (partners[id] !== -1) paired++;
    }
    return paired;
  }

  private readonly indexes = new Map<string, (address: Address) => number>();

  /** Of new URLs with one key, the shortest is found: the page itself rather than a variant with a query. */
  private index(on: Switch[]): (address: Address) => number {
    const known = this.indexes.get(on.join());
    if (known) return known;
    const { size } = this.fresh.tally.urls;
    const [keys, ids, lengths] = [new UrlSet(), new Int32Array(size), new Uint32Array(size)];
    keys.reserve(size);
    eachUrl(this.fresh, (id, url) => {
      const key = keys.add(keyOf(split(url, this.byPath), on));
      if (lengths[key] && (lengths[key] ?? 0) <= url.length) return;
      ids[key] = id;
      lengths[key] = url.length;
    });
    const find = (address: Address): number => ids[keys.find(keyOf(address, on))] ?? -1;
    this.indexes.set(on.join(), find);
    return find;
  }
}
