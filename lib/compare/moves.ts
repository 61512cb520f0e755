// Which dropped page lives on at which new address. Like addresses prove nothing: phone-15 is not phone-16.

import { contentKey } from '@/lib/address/same-page';
import type { PageCheck } from '@/lib/model/page-check';
import { equalSteps, type Progress } from '@/lib/model/progress';
import type { Scan } from '@/lib/model/scan';
import { lastRecords, scansWithPages } from '@/lib/pages/earlier';
import { factsIn } from '@/lib/pages/said';
import { finalUrlOf, isShell, PAGE_TESTS, resultOf } from '@/lib/pages/verdicts';
import { firstImageIn } from '@/lib/read/sitemap/row-facts';
import { loadExtras } from '@/lib/rows/extras';
import type { Block } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { titlesOf } from '@/lib/rows/titles';
import type { Store } from '@/lib/store/store';
import type { Side } from './side';

export interface MoveSide extends Side {
  scan: Scan;
  /** The URL with this id is dropped, or new. */
  isAlone(id: number): boolean;
}

/** By new id, the URL that the page had. */
export type Moves = Map<number, Owner>;

interface Owner {
  id: number;
  url: string;
}

/** Gives a reader of one kind of value from a block's rows, or nothing where they have none. */
type Values = (block: Block) => Promise<((at: number) => string | undefined) | undefined>;

const fromRecords =
  (records: Map<string, PageCheck>, read: (check: PageCheck) => string | undefined): Values =>
  async (block) =>
    records.size
      ? (at) => {
          const check = records.get(contentKey(urlAt(block, at)));
          return check && read(check);
        }
      : undefined;

const addresses: Values = async (block) => (at) => contentKey(urlAt(block, at));

const listedNames: Values = async (block) => {
  const titles = titlesOf(block);
  return titles && ((at) => urlAt(titles, at));
};

const imagesIn =
  (store: Store): Values =>
  async (block) => {
    const { markup } = await loadExtras(store, block);
    return (at) => firstImageIn(markup(at));
  };

function redirectTarget(check: PageCheck): string | undefined {
  const target = resultOf(check) === 'redirected' && !PAGE_TESTS['lands-on-home'](check) && finalUrlOf(check);
  return target ? contentKey(target) : undefined;
}

const skuOf = (check: PageCheck | undefined): string | undefined => factsIn(check).sku;
const pageName = (check: PageCheck): string | undefined => (isShell(check) ? undefined : factsIn(check).title);

/** The values that exactly one of the wanted URLs has, and that are `among` these. */
async function soleOwners(
  { blocks }: Side,
  values: Values,
  isWanted: (id: number) => boolean,
  progress: Progress,
  among?: Map<string, unknown>,
): Promise<Map<string, Owner>> {
  const [owners, shared] = [new Map<string, Owner>(), new Set<string>()];
  for (const [done, block] of among?.size === 0 ? [] : blocks.entries()) {
    await progress(done / blocks.length);
    const valueAt = block.ids.some((id) => id >= 0 && isWanted(id)) ? await values(block) : undefined;
    for (let at = 0; valueAt && at < block.count; at++) {
      const id = block.ids[at] ?? -1;
      const value = id >= 0 && isWanted(id) ? valueAt(at) : undefined;
      if (!value || (among && !among.has(value))) continue;
      const owner = owners.get(value);
      if (!owner) owners.set(value, { id, url: urlAt(block, at) });
      else if (owner.id !== id) shared.add(value);
    }
  }
  for (const value of shared) owners.delete(value);
  return owners;
}

/** The dropped and the new URLs that have a value in common which no other row has. */
async function pairsBy(
  [old, fresh]: [MoveSide, MoveSide],
  [oldValues, newValues]: [Values, Values],
  progress: Progress,
): Promise<[Owner, Owner][]> {
  const step = equalSteps(progress, 4);
  // All rows are read only once the few that came and went have a value in common.
  const dropped = await soleOwners(old, oldValues, old.isAlone, step());
  const added = await soleOwners(fresh, newValues, fresh.isAlone, step(), dropped);
  const from = await soleOwners(old, oldValues, () => true, step(), added);
  const to = await soleOwners(fresh, newValues, () => true, step(), from);
  return [...to].map(([value, owner]) => [from.get(value) as Owner, owner]);
}

export async function findMoves(store: Store, old: MoveSide, fresh: MoveSide, progress: Progress): Promise<Moves> {
  const before = await lastRecords(store, await scansWithPages(store, old.scan));
  const now = await lastRecords(store, [fresh.scan.id], () => true);
  const ofPages = (read: (check: PageCheck) => string | undefined): [Values, Values] => [
    fromRecords(before, read),
    fromRecords(now, read),
  ];
  const redirects: [Values, Values] = [fromRecords(now, redirectTarget), addresses];
  // The strongest first.
  const evidence: [Values, Values][] = [
    redirects,
    ofPages(skuOf),
    [imagesIn(store), imagesIn(store)],
    [listedNames, listedNames],
    ofPages(pageName),
  ];
  const step = equalSteps(progress, evidence.length);
  const moves: Moves = new Map();
  const taken = new Set<number>();
  for (const values of evidence) {
    for (const [from, to] of await pairsBy([old, fresh], values, step())) {
      const [was, is] = [skuOf(before.get(contentKey(from.url))), skuOf(now.get(contentKey(to.url)))];
      // A successor may inherit a picture or a name, but has a SKU of its own.
      const isOtherProduct = values !== redirects && was && is && was !== is;
      if (isOtherProduct || taken.has(from.id) || moves.has(to.id)) continue;
      taken.add(from.id);
      moves.set(to.id, from);
    }
  }
  return moves;
}
