// A row's columns, for exports.

import { formatIso, NO_DATE } from '@/lib/model/date';
import { languageAt, notesAt, sectionAt, titleAt, verdictName } from '@/lib/query/row-values';
import type { RowRef, View } from '@/lib/query/view';
import type { Extras } from '@/lib/rows/extras';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesWithExtras, type Progress } from './batches';
import { type Cells, COLUMNS, type ColumnName } from './column-names';
import { noteCells } from './note-cells';

export const columnsOf = ({ noteGroups }: View): ColumnName[] => [
  ...COLUMNS.entry,
  ...noteGroups.flatMap((group) => COLUMNS[group]),
  ...COLUMNS.about,
  ...(noteGroups.includes('check') ? COLUMNS.page : []),
  ...(noteGroups.includes('migration') ? COLUMNS.ambiguous : []),
];

export const linkCells = (row: RowRef): Cells => ({ url: urlAt(row.block, row.at), title: titleAt(row) });

/** Keeps the verdicts as they are now: the user may choose another crawler while the file is written. */
function verdictReader({ segments }: View): (row: RowRef, url: string) => Pick<Cells, 'robots' | 'rule'> {
  const tables = new Set(segments.map(({ listing }) => listing.table));
  const copies = new Map(
    [...tables].flatMap(({ blocks, tally: { judge } }) =>
      blocks.map((block) => [block, { judge, block: { ...block, verdicts: block.verdicts.slice() } }] as const),
    ),
  );
  return ({ segment, block: live, at }, url) => {
    const { judge, block = live } = copies.get(live) ?? {};
    const rule = judge?.rule(url, block.verdicts[at] ?? 0);
    return { robots: verdictName({ segment, block, at }), rule: rule ? `Disallow: ${rule.pattern}` : '' };
  };
}

/** Copies, since a slice of a block's markup would keep all of it in memory. */
function imagesOf({ image }: Extras, positions: number[]): string[] {
  const images: string[] = [];
  for (const at of positions) {
    const address = image(at);
    if (address) images[at] = address;
  }
  return structuredClone(images);
}

/** All columns of the view's rows. */
export function cellBatches(store: Store, view: View, progress: Progress): AsyncIterable<Cells[]> {
  const verdictOf = verdictReader(view);
  return batchesWithExtras(store, view, progress, (extras, positions) => {
    const { rawDate, changefreqs, priorities } = extras;
    const images = imagesOf(extras, positions);
    return (row): Cells => {
      const { block, at } = row;
      const url = urlAt(block, at);
      const { robots, rule } = verdictOf(row, url);
      const cells: Record<ColumnName<'entry' | 'about'>, string | undefined> = {
        url,
        lastmod: formatIso(block.dates[at] ?? NO_DATE),
        lastmod_raw: rawDate(at),
        source: block.file.url,
        robots,
        changefreq: changefreqs[at],
        priority: priorities[at],
        title: titleAt(row),
        image: images[at],
        language: languageAt(row),
        section: sectionAt(row),
        rule,
      };
      return Object.assign(cells, noteCells(notesAt(row), url));
    };
  });
}
