// A row's values, for the list, findings and exports.

import { parseLanguageCode } from '@/lib/address/language';
import { FLAG } from '@/lib/model/chunk';
import { WITHOUT_FOLDER } from '@/lib/model/query';
import { languageTags } from '@/lib/outline/language-tags';
import { outlineOf } from '@/lib/outline/outline';
import { ALLOWED, UNCHECKED } from '@/lib/read/robots/judge';
import type { Rule } from '@/lib/read/robots/robots-file';
import { type Extras, loadExtras } from '@/lib/rows/extras';
import type { Block } from '@/lib/rows/table';
import { urlAt } from '@/lib/rows/tally';
import { titleOf } from '@/lib/rows/titles';
import type { Store } from '@/lib/store/store';
import type { RowNotes, RowRef } from './view';

export type VerdictName = 'allowed' | 'blocked' | 'unchecked' | 'invalid';

export function verdictName({ block, at }: RowRef): VerdictName {
  if ((block.flags[at] ?? 0) & FLAG.invalid) return 'invalid';
  const verdict = block.verdicts[at];
  return verdict === ALLOWED ? 'allowed' : verdict === UNCHECKED ? 'unchecked' : 'blocked';
}

export const ruleOf = ({ segment, block, at }: RowRef): Rule | undefined =>
  segment.listing.table.tally.judge.rule(urlAt(block, at), block.verdicts[at] ?? 0);

export const titleAt = ({ segment, block, at }: RowRef): string => titleOf(segment.listing.table, block, at);

/** Empty for a page in no section. A folder that holds the whole site is left out. */
export function sectionAt({ segment, block, at }: RowRef): string {
  const outline = outlineOf(segment.listing.table);
  const value = outline.reader(block, 'section')(at);
  return value === WITHOUT_FOLDER.section ? '' : value.slice(outline.base.length);
}

/** Its language folder's name, unless hreflang says that the folder is a market; without a folder, its hreflang. */
export function languageAt({ segment: { listing }, block, at }: RowRef): string {
  const folder = outlineOf(listing.table).reader(block, 'language')(at);
  const hreflang = block.langNames[block.langs[at] ?? 0] ?? '';
  if (folder === WITHOUT_FOLDER.language) return hreflang;
  const said = hreflang || languageTags(listing.table).get(folder)?.toLowerCase() || folder;
  return parseLanguageCode(said)?.language === parseLanguageCode(folder)?.language ? folder : said;
}

export const notesAt = ({ segment, block, at }: RowRef): RowNotes => segment.notes?.(block.base + at) ?? {};

export class ExtrasReader {
  /** Only what the last batch needed: one block in sitemap order, and all of them once sorted. */
  private loaded = new Map<Block, Extras>();

  constructor(private readonly store: Store) {}

  async read<T>(places: RowRef[], use: (place: RowRef, extras: Extras) => T): Promise<T[]> {
    const extras = new Map<Block, Extras>();
    for (const block of new Set(places.map((place) => place.block)))
      extras.set(block, this.loaded.get(block) ?? (await loadExtras(this.store, block)));
    this.loaded = extras;
    return places.map((place) => use(place, extras.get(place.block) as Extras));
  }
}
