// Adds to a view what is known beyond the sitemap: which source a row came from, and what a live check found.
import type { Query } from '@/lib/model/query';
import { isExtra } from '@/lib/model/source';
import type { Block } from '@/lib/query/table';
import { CHECK_COLUMNS, type CheckedPages } from './checked-pages';
import type { Piece, Source } from './view';

export const isFromSitemap = ({ records }: Source, block: Block): boolean =>
  !isExtra(records.files[block.fileId]?.via ?? '');

/** By URL id, 1 where a sitemap lists the URL. Undefined where nothing but sitemaps was read. */
export function inSitemaps(source: Source): Uint8Array | undefined {
  const { blocks, tally } = source.table;
  if (blocks.every((block) => isFromSitemap(source, block))) return undefined;
  const listed = new Uint8Array(tally.urls.size);
  for (const block of blocks) for (const id of isFromSitemap(source, block) ? block.ids : []) listed[id] = 1;
  return listed;
}

export function annotate(
  pieces: Piece[],
  checks: CheckedPages,
  { hideGone }: Query,
): { pieces: Piece[]; columns: string[] } {
  let hasExtras = false;
  const annotated = pieces.map(({ source, narrowers, notes }): Piece => {
    const { table, records } = source;
    const listed = inSitemaps(source);
    hasExtras ||= listed !== undefined;
    const via = (row: number): string => records.files[table.blockOf(row).fileId]?.via ?? '';
    return {
      source,
      narrowers: hideGone ? [...narrowers, checks.narrower(table, 'page-gone', false)] : narrowers,
      notes: (row) => ({
        ...notes?.(row),
        ...(listed && {
          found_by: isExtra(via(row)) ? via(row) : 'sitemap',
          in_sitemap: listed[table.idOf(row)] ? 'yes' : 'no',
        }),
        ...(checks.run && checks.cells(table.urlOf(row))),
      }),
    };
  });
  return {
    pieces: annotated,
    columns: [...(hasExtras ? ['found_by', 'in_sitemap'] : []), ...(checks.run ? CHECK_COLUMNS : [])],
  };
}
