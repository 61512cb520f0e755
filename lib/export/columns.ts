// A row's columns, for exports.

import { formatIso, NO_DATE } from '@/lib/model/date';
import type { Progress } from '@/lib/model/progress';
import { languageAt, notesAt, sectionAt, titleAt, verdictName } from '@/lib/query/row-values';
import type { RowRef, View } from '@/lib/query/view';
import type { Extras } from '@/lib/rows/extras';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesWithExtras } from './batches';
import { type Cells, COLUMNS, type ColumnIn, type ColumnName } from './column-names';
import { factColumnsOf } from './fact-columns';
import { noteCells } from './note-cells';

export function columnsOf(view: View): ColumnName[] {
  const { noteGroups } = view;
  return [
    ...COLUMNS.entry,
    ...noteGroups.flatMap((group) => COLUMNS[group]),
    ...COLUMNS.about,
    ...(noteGroups.includes('check') ? COLUMNS.page : []),
    ...(noteGroups.includes('history') && noteGroups.includes('check') ? COLUMNS.pageChanges : []),
    ...(noteGroups.includes('migration') ? COLUMNS.ambiguous : []),
    ...(noteGroups.includes('check') ? factColumnsOf(view) : []),
    ...(noteGroups.includes('history') ? COLUMNS.moves : []),
    ...(noteGroups.includes('migration') && noteGroups.includes('check') ? COLUMNS.arrival : []),
  ];
}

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

const LINE_FEED = 10;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** The stored cells of a block's rows at `positions`, a line for each. No cell has a tab or a line break. */
function storedLines({ rawDate, changefreqs, priorities, image }: Extras, positions: number[]): string[] {
  const lines: string[] = [];
  for (const at of positions) lines[at] = [rawDate(at), changefreqs[at], priorities[at], image(at)].join('\t');
  return lines;
}

/** A sorted export holds the lines of all blocks at once. As strings they would take several times the memory. */
function packLines(lines: string[]): (at: number) => string {
  const bytes = new TextEncoder().encode(`${lines.join('\n')}\n`);
  const starts = new Uint32Array(lines.length + 1);
  for (let at = 0; at < lines.length; at++) starts[at + 1] = bytes.indexOf(LINE_FEED, starts[at]) + 1;
  return (at) => decoder.decode(bytes.subarray(starts[at], (starts[at + 1] ?? 1) - 1));
}

/** All columns of the view's rows. */
export function cellBatches(store: Store, view: View, progress: Progress): AsyncIterable<Cells[]> {
  const verdictOf = verdictReader(view);
  return batchesWithExtras(store, view, progress, (extras, positions) => {
    const storedLine = packLines(storedLines(extras, positions));
    return (row): Cells => {
      const { block, at } = row;
      const url = urlAt(block, at);
      const { robots, rule } = verdictOf(row, url);
      const [rawDate, changefreq, priority, image] = storedLine(at).split('\t');
      const cells: Record<ColumnIn<'entry' | 'about'>, string | undefined> = {
        url,
        lastmod: formatIso(block.dates[at] ?? NO_DATE),
        lastmod_raw: rawDate,
        source: block.file.url,
        robots,
        changefreq,
        priority,
        title: titleAt(row),
        image,
        language: languageAt(row),
        section: sectionAt(row),
        rule,
      };
      return Object.assign(cells, noteCells(notesAt(row), url));
    };
  });
}
