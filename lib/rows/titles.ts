// A row's title. It stays in its chunk's bytes until a screen, a search or an export asks for it.

import { memoize } from '@/lib/model/memoize';
import type { Block, Table } from './table';
import { type Lines, lineStarts, urlAt } from './tally';

/** Undefined where no row of the block has one. */
export const titlesOf = memoize(({ titles, count }: Block): Lines | undefined => {
  if (!titles.length) return undefined;
  const written = `${new TextDecoder('utf-8', { ignoreBOM: true }).decode(titles)}\n`;
  const text = titles.includes(10) ? written : written.repeat(count);
  return { text, count, starts: lineStarts(count, (from) => text.indexOf('\n', from)) };
});

export const hasTitles = ({ blocks, pageTexts }: Table): boolean =>
  pageTexts.title.size > 0 || blocks.some(({ titles }) => titles.length);

function ownTitle(block: Block, at: number): string {
  const titles = titlesOf(block);
  return titles ? urlAt(titles, at) : '';
}

/** By URL id, 1 + a row that has a title for it. An article in a news sitemap and in the archive has one only there. */
const rowsWithTitle = memoize((table: Table): Int32Array => {
  const rows = new Int32Array(table.tally.urls.size);
  for (const block of table.blocks) {
    const { starts } = titlesOf(block) ?? {};
    for (let at = 0; starts && at < block.count; at++)
      if ((starts[at + 1] ?? 0) - (starts[at] ?? 0) > 1) rows[block.ids[at] ?? -1] = block.base + at + 1;
  }
  return rows;
});

/** The page's own, where a live check has seen it; else the sitemap's. */
export function titleOf(table: Table, block: Block, at: number): string {
  const id = block.ids[at] ?? -1;
  const title = table.pageTexts.title.get(id) || ownTitle(block, at);
  const row = title || !table.tally.counts.duplicates ? -1 : (rowsWithTitle(table)[id] ?? 0) - 1;
  return row < 0 ? title : ownTitle(table.blockOf(row), row - table.blockOf(row).base);
}
