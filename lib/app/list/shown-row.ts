import { entryCells, ruleOf, titleAt, type VerdictName, verdictName } from '@/lib/export/columns';
import type { Cells } from '@/lib/model/columns';
import { NO_DATE, type Stamp } from '@/lib/model/date';
import type { Details } from '@/lib/model/entry';
import { keyOf, type Place } from '@/lib/query/view';
import type { Rule } from '@/lib/read/robots/robots-file';
import { loadExtras } from '@/lib/rows/extras';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';

const MOST_SOURCES = 50;

export interface ShownRow {
  /** Stands for its URL. */
  id: number;
  url: string;
  title: string;
  date: Stamp;
  verdict: VerdictName;
  rule: Rule | undefined;
  /** The view's further columns; all columns where the list is wide. */
  cells: Cells;
}

export interface RowDetails extends ShownRow {
  details: Details;
  /** Every entry with this URL. */
  sources: { file: string; date: Stamp }[];
}

export function shownRow(place: Place, cells?: Cells): ShownRow {
  const { part, block, at } = place;

  return {
    id: keyOf(place),
    url: urlAt(block, at),
    title: titleAt(place),
    date: block.dates[at] ?? NO_DATE,
    verdict: verdictName(place),
    rule: ruleOf(place),
    cells: cells ?? part.notes?.(block.base + at) ?? {},
  };
}

export async function rowDetails(store: Store, place: Place): Promise<RowDetails> {
  const { table } = place.part.listing;
  const extras = await loadExtras(store, place.block);
  const cells = entryCells(place, extras);
  const urlId = place.block.ids[place.at] ?? -1;
  const sources: RowDetails['sources'] = [];
  for (const block of urlId < 0 ? [] : table.blocks) {
    for (
      let at = block.ids.indexOf(urlId);
      at >= 0 && sources.length < MOST_SOURCES;
      at = block.ids.indexOf(urlId, at + 1)
    ) {
      sources.push({ file: block.file.url, date: block.dates[at] ?? NO_DATE });
    }
  }
  if (!sources.length) sources.push({ file: cells.source ?? '', date: NO_DATE });
  return { ...shownRow(place, cells), details: extras.details(place.at), sources };
}
