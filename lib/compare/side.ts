import { contentKey } from '@/lib/address/same-page';
import { equalSteps, type Progress } from '@/lib/model/progress';
import type { Table } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { UrlSet } from '@/lib/rows/url-set';

/** One list of a comparison: the blocks whose rows count, and the ids of all its URLs. */
export type Side = Pick<Table, 'blocks' | 'tally'>;

/** By old id, the new id or -1. */
export type Partners = Int32Array;

export interface Pairs {
  partners: Partners;
  /** By old id, all new ids where several fit equally. */
  rivals?: Map<number, number[]>;
}

/** Calls `visit` once for each distinct URL but those that `seen` marks, by id. */
export async function eachUrl(
  { blocks, tally }: Side,
  progress: Progress,
  visit: (id: number, url: string) => void,
  seen = new Uint8Array(tally.urls.size),
): Promise<void> {
  for (const [done, block] of blocks.entries()) {
    await progress(done / blocks.length);
    block.ids.forEach((id, at) => {
      if (id < 0 || seen[id]) return;
      seen[id] = 1;
      visit(id, urlAt(block, at));
    });
  }
}

/** Pairs the URLs that have the same content. Only those without an identical partner are looked at as text. */
export async function pairIdentical(old: Side, fresh: Side, progress: Progress): Promise<Pairs> {
  const step = equalSteps(progress, 2);
  const partners = new Int32Array(old.tally.urls.size);
  for (let id = 0; id < partners.length; id++) partners[id] = fresh.tally.urls.findFrom(old.tally.urls, id);
  const [oldPaired, newPaired] = [new Uint8Array(partners.length), new Uint8Array(fresh.tally.urls.size)];
  partners.forEach((partner, id) => {
    if (partner >= 0) oldPaired[id] = newPaired[partner] = 1;
  });
  const [names, newIds] = [new UrlSet(), [] as number[]];
  // A list may have one page with several session ids, or both with and without one.
  const [namesakes, rivals] = [new Map<number, number[]>(), new Map<number, number[]>()];
  const note = (lists: Map<number, number[]>, key: number, id: number): unknown =>
    lists.get(key)?.push(id) ?? lists.set(key, [id]);
  await eachUrl(
    fresh,
    step(),
    (id, url) => {
      const key = contentKey(url);
      const name = names.add(key);
      newIds[name] ??= id;
      if (newIds[name] !== id) note(namesakes, name, id);
      const plain = key === url ? -1 : old.tally.urls.find(key);
      if (oldPaired[plain]) note(rivals, plain, id);
    },
    newPaired,
  );
  await eachUrl(
    old,
    step(),
    (id, url) => {
      const key = contentKey(url);
      const name = names.size ? names.find(key) : -1;
      partners[id] = newIds[name] ?? (key === url ? -1 : fresh.tally.urls.find(key));
      const others = namesakes.get(name);
      if (others) rivals.set(id, others);
    },
    oldPaired,
  );
  return { partners, rivals };
}
