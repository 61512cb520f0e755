import { textAt } from '@/lib/export/page-texts';
import { NO_DATE, type Stamp } from '@/lib/model/date';
import type { Details } from '@/lib/model/entry';
import { notesAt, ruleOf, titleAt, type VerdictName, verdictName } from '@/lib/query/row-values';
import { keyOf, type RowNotes, type RowRef } from '@/lib/query/view';
import type { Rule } from '@/lib/read/robots/robots-file';
import { type Extras, loadExtras } from '@/lib/rows/extras';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';

const MOST_SOURCES = 50;

export interface ShownRow extends RowNotes {
  /** Stands for its URL. */
  id: number;
  url: string;
  title: string;
  date: Stamp;
  verdict: VerdictName;
  rule: Rule | undefined;
  /** The file that lists it. */
  file: string;
  /** Only where the list is wide. */
  changefreq?: string;
  priority?: string;
}

export interface RowDetails extends ShownRow {
  rawDate: string;
  details: Details;
  /** The main text of a checked page. */
  markdown?: string;
  /** Every entry with this URL. */
  sources: { file: string; date: Stamp }[];
}

export function shownRow(place: RowRef, extras?: Extras): ShownRow {
  const { block, at } = place;
  return {
    id: keyOf(place),
    url: urlAt(block, at),
    title: titleAt(place),
    date: block.dates[at] ?? NO_DATE,
    verdict: verdictName(place),
    rule: ruleOf(place),
    file: block.file.url,
    changefreq: extras?.changefreqs[at],
    priority: extras?.priorities[at],
    ...notesAt(place),
  };
}

export async function rowDetails(store: Store, place: RowRef): Promise<RowDetails> {
  const { table } = place.segment.listing;
  const extras = await loadExtras(store, place.block);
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
  if (!sources.length) sources.push({ file: place.block.file.url, date: NO_DATE });
  return {
    ...shownRow(place, extras),
    rawDate: extras.rawDate(place.at),
    details: extras.details(place.at),
    sources,
    markdown: await textAt(store, place),
  };
}
