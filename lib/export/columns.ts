// A row's columns, for exports.

import { formatIso, NO_DATE } from '@/lib/model/date';
import { notesAt, ruleOf, standingAt, titleAt, verdictName } from '@/lib/query/row-values';
import type { RowRef } from '@/lib/query/view';
import type { Extras } from '@/lib/rows/extras';
import { urlAt } from '@/lib/rows/tally';
import type { Cells, ColumnName } from './column-names';
import { noteCells } from './note-cells';

function entryCells(place: RowRef, more: Extras): Cells {
  const { block, at } = place;
  const entry: Record<ColumnName<'entry'>, string> = {
    url: urlAt(block, at),
    lastmod: formatIso(block.dates[at] ?? NO_DATE),
    lastmod_raw: more.rawDate(at),
    source: block.file.url,
    robots: verdictName(place),
    changefreq: more.changefreqs[at] ?? '',
    priority: more.priorities[at] ?? '',
  };
  return Object.assign(entry, noteCells(notesAt(place), entry.url));
}

export function allCells(place: RowRef, more: Extras): Cells {
  const { block, at } = place;
  const rule = ruleOf(place);
  const about: Record<ColumnName<'about'>, string> = {
    title: titleAt(place),
    image: more.image(at),
    language: standingAt(place, 'language') || (block.langNames[block.langs[at] ?? 0] ?? ''),
    section: standingAt(place, 'section'),
    rule: rule ? `Disallow: ${rule.pattern}` : '',
  };
  return Object.assign(entryCells(place, more), about);
}
