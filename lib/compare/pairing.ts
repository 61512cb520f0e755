// Which URL of an old list is which URL of a new one, where the two need not be written alike.

import { bareHost } from '@/lib/address/hosts';
import type { Rewrite } from '@/lib/address/rewrite';
import { addressKey, splitKey } from '@/lib/address/same-page';
import { withoutTracking } from '@/lib/address/tracking';
import { equalSteps, ITEMS_PER_REPORT, type Progress, stepOf } from '@/lib/model/progress';
import { UrlSet } from '@/lib/rows/url-set';
import type { HostPairs } from './hosts';
import { type Matching, SWITCHES, type Switch } from './request';
import { type Address, guessRewrites, rewritten, withRewrite } from './rewrites';
import { eachUrl, type Pairs, type Side } from './side';

/** One chance match is no pattern. */
const LEAST_SUGGESTED = 2;

export interface Gains {
  switches: Record<Switch, number>;
  rewrites: number[];
  suggested: (Rewrite & { gain: number })[];
}

/** Gives the new ids that have an address's key. */
type Finder = (address: Address) => number[];

/** On the home page and on a script, as in "/?p=12" and "/item.php?id=3", the query names the page. */
const NAMED_BY_QUERY = /^\/$|\.(?:php\d?|aspx?|jsp|cfm|cgi)$/i;

/** With `keepsQuery`, the switch for the query overlooks only tracking parameters. */
function keyOf({ host, path, query, route }: Address, on: Switch[], keepsQuery = false): string {
  const trimmed = (text: string): string => (on.includes('slash') ? text.replace(/\/$/, '') : text);
  const looseQuery = (): string =>
    keepsQuery || NAMED_BY_QUERY.test(path) ? splitKey(withoutTracking(`https://host/${query}`)).query : '';
  const key = host + trimmed(path) + (query && on.includes('query') ? looseQuery() : query) + trimmed(route);
  return on.includes('case') ? key.toLowerCase() : key;
}

const switchesOf = (matching: Matching): Switch[] => SWITCHES.filter((name) => matching[name]);

export class LoosePairing {
  private readonly exact: Required<Pairs>;
  private readonly left = new Map<number, Address>();
  private readonly finders = new Map<string, Finder>();
  private readonly hostNames = new Map<string, string>();

  private constructor(
    old: Side,
    private readonly fresh: Side,
    private readonly hosts: HostPairs | undefined,
  ) {
    this.exact = { partners: new Int32Array(old.tally.urls.size).fill(-1), rivals: new Map() };
  }

  /** With `hosts`, addresses are paired by their paths on corresponding hosts; without, as a whole. */
  static async of(old: Side, fresh: Side, hosts: HostPairs | undefined, progress: Progress): Promise<LoosePairing> {
    const pairing = new LoosePairing(old, fresh, hosts);
    const step = equalSteps(progress, 2);
    const find = await pairing.finder([], step());
    await eachUrl(old, step(), (id, url) => {
      const address = pairing.split(url, 'old');
      if (!join(pairing.exact, id, find(address))) pairing.left.set(id, address);
    });
    return pairing;
  }

  /** The closest match wins: each switch is used only for what the ones before it left over. */
  async pairs(matching: Matching, progress: Progress): Promise<Pairs> {
    const pairs = this.copyOfExact();
    const on = switchesOf(matching);
    const step = equalSteps(progress, on.length + 1);
    for (let count = matching.rewrites.length ? 0 : 1; count <= on.length; count++)
      await this.pairLeft(pairs, on.slice(0, count), matching.rewrites, step());
    return pairs;
  }

  /** For each switch and rewrite, how many more matches there are with it than without it. */
  async gains(matching: Matching, pairs: Pairs, progress: Progress): Promise<Gains> {
    const { rewrites } = matching;
    const guesses = await this.guesses(pairs, stepOf(progress, 0, 0.2));
    const step = equalSteps(stepOf(progress, 0.2, 1), 1 + SWITCHES.length + rewrites.length + guesses.length);
    const count = (changed: Partial<Matching>): Promise<number> => {
      const other = { ...matching, ...changed };
      return this.pairLeft(this.copyOfExact(), switchesOf(other), other.rewrites, step());
    };
    const now = await count({});
    const gains: Gains = { switches: { slash: 0, case: 0, query: 0 }, rewrites: [], suggested: [] };
    for (const name of SWITCHES) gains.switches[name] = Math.abs((await count({ [name]: !matching[name] })) - now);
    for (const at of rewrites.keys()) gains.rewrites.push(now - (await count({ rewrites: rewrites.toSpliced(at, 1) })));
    for (const rewrite of guesses) {
      const gain = (await count({ rewrites: withRewrite(rewrites, rewrite) })) - now;
      if (gain >= LEAST_SUGGESTED) gains.suggested.push({ ...rewrite, gain });
    }
    return gains;
  }

  isExact(oldId: number): boolean {
    return !this.left.has(oldId);
  }

  /** What had to be overlooked to match two addresses, such as "rewrite+slash". */
  how(oldUrl: string, newUrl: string, matching: Matching): string {
    const [from, to] = [this.split(oldUrl, 'old'), this.split(newUrl, 'new')];
    const on = switchesOf(matching);
    const isRewritten = keyOf(from, on) !== keyOf(to, on);
    const rewrite = (switches: Switch[]): Address =>
      (isRewritten && this.moved(from, switches, matching.rewrites)) || from;
    const differs = (switches: Switch[]): boolean => keyOf(rewrite(switches), switches) !== keyOf(to, switches);
    const needed = on.filter((name) => differs(on.filter((other) => other !== name)));
    return [...(isRewritten ? ['rewrite'] : []), ...needed].join('+') || 'exact';
  }

  split(url: string, side: 'old' | 'new'): Address {
    const { origin, path, query, route } = splitKey(addressKey(url));
    const ownHost = this.hostNames.get(origin) ?? (this.hosts ? bareHost(origin) : origin);
    this.hostNames.set(origin, ownHost);
    const host = (side === 'old' && this.hosts?.pairs.get(ownHost)) || ownHost;
    return { host, ownHost, path, query, route };
  }

  private moved(address: Address, on: Switch[], rewrites: Rewrite[]): Address | undefined {
    return rewritten(address, rewrites, on.includes('case'), this.hosts?.newMain ?? address.host);
  }

  private copyOfExact(): Required<Pairs> {
    return { partners: this.exact.partners.slice(), rivals: new Map(this.exact.rivals) };
  }

  private async guesses({ partners }: Pairs, progress: Progress): Promise<Rewrite[]> {
    const old = [...this.left].flatMap(([id, address]) => (partners[id] === -1 ? address : []));
    if (!this.hosts || old.length < LEAST_SUGGESTED) return [];
    const taken = new Uint8Array(this.fresh.tally.urls.size);
    for (const id of partners) taken[id] = 1;
    const fresh: Address[] = [];
    const step = equalSteps(progress, 2);
    await eachUrl(this.fresh, step(), (id, url) => taken[id] || fresh.push(this.split(url, 'new')));
    return guessRewrites(old, fresh, this.hosts.newMain, step());
  }

  private async pairLeft(
    pairs: Required<Pairs>,
    on: Switch[],
    rewrites: Rewrite[],
    progress: Progress,
  ): Promise<number> {
    const step = equalSteps(progress, 2);
    const find = await this.finder(this.left.size ? on : [], step());
    const report = step();
    let [paired, done] = [0, 0];
    for (const [id, address] of this.left) {
      if (done++ % ITEMS_PER_REPORT === 0) await report(done / this.left.size);
      if (pairs.partners[id] !== -1) continue;
      const moved = this.moved(address, on, rewrites);
      if ((moved && join(pairs, id, find(moved))) || join(pairs, id, find(address))) paired++;
    }
    return paired;
  }

  private async finder(on: Switch[], progress: Progress): Promise<Finder> {
    const known = this.finders.get(on.join());
    if (known) return known;
    const { size } = this.fresh.tally.urls;
    const [keys, firsts, several] = [new UrlSet(), new Int32Array(size), new Map<number, number[]>()];
    keys.reserve(size);
    // A redirect may drop a query, but not lead to a page with another one.
    const keepsQuery = this.hosts !== undefined;
    await eachUrl(this.fresh, progress, (id, url) => {
      const next = keys.size;
      const key = keys.add(keyOf(this.split(url, 'new'), on, keepsQuery));
      if (key === next) firsts[key] = id;
      else if (!several.get(key)?.push(id)) several.set(key, [firsts[key] ?? -1, id]);
    });
    const find: Finder = (address) => {
      const kept = keys.find(keyOf(address, on, keepsQuery));
      const key = kept < 0 && address.query ? keys.find(keyOf(address, on)) : kept;
      return key < 0 ? [] : (several.get(key) ?? [firsts[key] ?? -1]);
    };
    this.finders.set(on.join(), find);
    return find;
  }
}

/** Says whether there was any to join. */
function join({ partners, rivals }: Required<Pairs>, id: number, found: number[]): boolean {
  partners[id] = found[0] ?? -1;
  if (found.length > 1) rivals.set(id, found);
  return found.length > 0;
}
