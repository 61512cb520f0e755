// The columns for what is known of a row beyond its entry.

import { type ChangeKind, countsAs, PAGE_CHANGES, type RowChange } from '@/lib/model/change';
import { formatIso } from '@/lib/model/date';
import type { PageCheck } from '@/lib/model/page-check';
import { answerOf, finalUrlOf, resultOf, statusChain } from '@/lib/pages/verdicts';
import type { RowNotes } from '@/lib/query/view';
import type { Cells } from './column-names';
import { factCells } from './fact-columns';

const LIST_NAMES: Partial<Record<ChangeKind, string>> = {
  added: 'only-sitemap',
  removed: 'only-mine',
  matched: 'both',
};

const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

function changeCells({ kind, mode, side, previousDate, redirect, page, movedFrom }: RowChange, url: string): Cells {
  const change = (mode === 'list' && LIST_NAMES[kind]) || kind;
  if (redirect) {
    const { target, candidates, match } = redirect;
    return { change, old_url: url, new_url: target, match, candidates: candidates.join(' ') };
  }
  return {
    change,
    previous_lastmod: formatIso(previousDate),
    page_change: PAGE_CHANGES.filter((each) => page?.[each] || countsAs(page, each)).join('+'),
    previous_price: page?.price && String(page.price.before),
    previous_availability: page?.stock?.before,
    previous_url: movedFrom,
    only_in: kind === 'changed' || kind === 'matched' ? '' : side,
  };
}

export function checkCells(check: PageCheck): Cells {
  const answer = answerOf(check);
  return {
    check: resultOf(check),
    status: statusChain(check).join(' > '),
    final_url: finalUrlOf(check) ?? '',
    ...(answer && {
      noindex: yesOrNo(answer.noindex),
      canonical: answer.canonical ?? '',
      description: answer.description ?? '',
      checked_as: [check.cookies && 'cookies', check.despiteRobots && 'despite-robots'].filter(Boolean).join('+'),
    }),
  };
}

export const noteCells = ({ change, found, check, arrival }: RowNotes, url: string): Cells => ({
  ...(change && changeCells(change, url)),
  ...(found && { found_by: found.source, in_sitemap: yesOrNo(found.inSitemap) }),
  ...(check && checkCells(check)),
  ...(check && factCells(check)),
  ...(arrival && { redirect_check: arrival }),
});
