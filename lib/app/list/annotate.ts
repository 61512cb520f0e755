// Adds to a view what is known beyond the sitemap: which source a row came from, and what a live check found.

import { arrivalOf } from '@/lib/migration/arrival';
import type { Query } from '@/lib/model/query';
import { sourceOf } from '@/lib/model/source';
import type { CheckedPages } from '@/lib/pages/checked-pages';
import { isIndexable, PAGE_TESTS } from '@/lib/pages/verdicts';
import type { NoteGroup, ViewSlice } from '@/lib/query/view';
import { inSitemaps } from '@/lib/rows/table';

export function annotate(
  pieces: ViewSlice[],
  checks: CheckedPages,
  { hideGone, indexable }: Query,
): { pieces: ViewSlice[]; noteGroups: NoteGroup[] } {
  let hasOtherSources = false;
  const annotated = pieces.map(({ listing, narrowers, notes }): ViewSlice => {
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
      notes: (row) => {
        const own = notes?.(row);
        const [check, live] = [checks.run && checks.get(table.urlOf(row)), own?.change?.redirect?.live];
        return {
          ...own,
          found: listed && { source: sourceOf(table.blockOf(row).file), inSitemap: listed[table.idOf(row)] === 1 },
          check,
          arrival: check && live ? arrivalOf(check, live) : undefined,
        };
      },
    };
  });
  return {
    pieces: annotated,
    noteGroups: [...(hasOtherSources ? ['sources' as const] : []), ...(checks.run ? ['check' as const] : [])],
  };
}
