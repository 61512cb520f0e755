// The columns that stay in the store until someone asks for them.
import { unpackDetails, unpackLines, unpackRawDates } from '@/lib/model/chunk';
import type { Details } from '@/lib/model/entry';
import type { Block } from '@/lib/query/table';
import type { Store } from '@/lib/store/store';

export interface Extras {
  rawDates: { at(row: number): string };
  changefreqs: string[];
  priorities: string[];
}

export async function loadExtras(store: Store, { key, count, dates }: Block): Promise<Extras> {
  const extras = await store.extras(key);
  if (!extras) throw new Error('A stored part of this scan is missing.');
  return {
    rawDates: { at: unpackRawDates(extras.rawDates, dates) },
    changefreqs: unpackLines(extras.changefreqs, count),
    priorities: unpackLines(extras.priorities, count),
  };
}

/** Gives a reader for the details of the block's rows. */
export async function loadDetails(store: Store, { key, count }: Block): Promise<(at: number) => Details> {
  const lines = unpackLines((await store.extras(key))?.details ?? new Uint8Array(), count);
  return (at) => unpackDetails(lines[at]);
}
