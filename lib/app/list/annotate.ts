// Adds to a view what is known beyond the sitemap: which source a row came from, and what a live check found.

import type { CheckedPages } from '@/lib/check/checked-pages';
import { COLUMNS, type ColumnName } from '@/lib/model/columns';
import { isIndexable, PAGE_TESTS } from '@/lib/model/page-check';
import type { Query } from '@/lib/model/query';
import { sourceOf } from '@/lib/model/source';
import type { Piece } from '@/lib/query/view';
import { inSitemaps } from '@/lib/rows/table';

export function annotate(
  pieces: Piece[],
  checks: CheckedPages,
  { hideGone, indexable }: Query,
): { pieces: Piece[]; columns: ColumnName[] } {
  let hasOtherSources = false;
  const annotated = pieces.map(({ listing, narrowers, notes }): Piece => {
    const { table } = listing;
    const listed = inSitemaps(table);
    hasOtherSources ||= listed !== undefined;

    return {
      listing,
      narrowers: [
        ...narrowers,
        ...(hideGone ? [checks.narrower(table, PAGE_TESTS['page-gone'], false)] : []),
        ...(indexable ? [checks.narrower(table, isIndexable)] : []),
      ],
      notes: (row) => ({
        ...notes?.(row),
        ...(listed && {
          found_by: sourceOf(table.blockOf(row).file),
          in_sitemap: listed[table.idOf(row)] ? 'yes' : 'no',
        }),
        ...(checks.run && checks.cells(table.urlOf(row))),
      }),
    };
  });
  return {
    pieces: annotated,
    columns: [...(hasOtherSources ? COLUMNS.sources : []), ...(checks.run ? COLUMNS.check : [])],
  };
}
