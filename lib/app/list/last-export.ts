// Which export a later comparison can start from without losing a change.

import { wasExported } from '@/lib/compare/coverage';
import { shownGroups } from '@/lib/compare/request';
import type { ExportFormat } from '@/lib/export/documents';
import { checksWithText } from '@/lib/export/page-texts';
import type { CheckedPages } from '@/lib/pages/checked-pages';
import type { ViewMaker } from './view-maker';

const WITH_TEXT = new Set<ExportFormat>(['jsonl', 'pages', 'pages-zip']);

/** The file holds the text of the list's pages, or all that has changed since a file that did. */
export function isBaseline(maker: ViewMaker, checks: CheckedPages, format: ExportFormat): boolean {
  const { view, listing, result, groups, query } = maker.shown;
  if (!result) return WITH_TEXT.has(format) && checksWithText(view).length > 0;
  const { mode, old, fresh } = result;
  if (format !== 'jsonl' || mode !== 'history' || fresh.scan.id !== listing.records.scan.id) return false;
  if (
    !wasExported(old.scan, query) ||
    fresh.blindSpot ||
    shownGroups({}, mode).some((group) => !groups.includes(group))
  )
    return false;
  const { table } = listing;
  return maker
    .bothSides()
    .segments.every((each) => each.listing.table !== table || each.rows.every((row) => checks.get(table.urlOf(row))));
}
