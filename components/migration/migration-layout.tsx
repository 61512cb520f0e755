// What a row of the redirect map shows beside its old address.

import { changeLabel } from '@/components/changes/change-words';
import { checkText } from '@/components/check/check-words';
import { isWide } from '@/components/common/is-wide';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Column, Layout } from '@/components/urls/columns';
import { MiddleCut } from '@/components/urls/middle-cut';
import { displayAddress } from '@/lib/address/display';
import type { ShownRow } from '@/lib/app/list/shown-row';
import type { CompareResult } from '@/lib/compare/comparison';
import { resultOf, statusChain } from '@/lib/pages/verdicts';
import { formatNumber, t } from '@/lib/platform/i18n';
import { arrivalText, learnedRuleText, matchText } from './migration-words';
import { ReviewBar } from './review-bar';

/** A narrow row has room for what differs: "…/oak" beside "/shop/tables/ash". */
function withoutSharedFolders(path: string, beside: string): string {
  const others = beside.split('/').slice(0, -1);
  const segments = path.split('/');
  const shared = segments.findIndex((segment, at) => segment !== others[at]);
  return shared > 2 && segments[shared] ? `…/${segments.slice(shared).join('/')}` : path;
}

export function migrationLayout({ shown, snapshot }: ScreenProps, result: CompareResult): Layout {
  const target = ({ change }: ShownRow): string => {
    const { target: url, candidates = [], match } = change?.redirect ?? {};
    if (url) return match === 'exact' ? '' : displayAddress(url, result.fresh.origin);
    return candidates[0] ? `${displayAddress(candidates[0], result.fresh.origin)} ?` : '';
  };
  const reason = ({ change }: ShownRow): string => {
    if (!change?.redirect) return change ? changeLabel(change) : '';
    return change.redirect.isUnlisted ? t('why_unlisted') : matchText(change.redirect.match);
  };
  const rules = ({ change }: ShownRow): string =>
    result.rules
      .filter(({ id }) => change?.redirect?.rules?.includes(id))
      .map(learnedRuleText)
      .join(' · ');
  const clicks = (row: ShownRow): number | undefined => row.change?.redirect?.clicks;
  const arrival = (row: ShownRow): string => (row.arrival ? arrivalText(row.arrival) : '');
  /** What the server did, where that is not simply what was planned. */
  const answer = ({ arrival: outcome, check }: ShownRow): string => {
    if (!check || !outcome || outcome === 'direct') return '';
    // "Gone" is the user's word here.
    return resultOf(check) === 'gone' ? statusChain(check).join(' → ') : checkText(check, result.old.origin);
  };
  const joined = (...parts: string[]): string => parts.filter(Boolean).join(' · ');
  const layout: Layout = {
    hasTitles: false,
    originOf: (row) => (row.change?.redirect ? result.old : result.fresh).origin,
    columns: [],
    foot: (cursor) => <ReviewBar shown={shown} result={result} cursor={cursor} />,
  };
  if (!isWide.value) {
    const aside = (row: ShownRow): string => {
      const count = clicks(row);
      return (
        arrival(row) || (count === undefined || row.change?.redirect?.target ? reason(row) : t('clickCount', { count }))
      );
    };
    const note = (row: ShownRow): string =>
      joined(
        answer(row),
        target(row) && `→ ${withoutSharedFolders(target(row), displayAddress(row.url, result.old.origin))}`,
        row.title,
      );
    return { ...layout, columns: [{ id: 'why', title: 'columnWhy', text: aside }], note };
  }
  const columns: Column[] = [
    {
      id: 'clicks',
      title: 'columnClicks',
      text: (row) => (clicks(row) === undefined ? '' : formatNumber(clicks(row) ?? 0)),
    },
    { id: 'target', title: 'columnNewPage', text: target, draw: (row) => <MiddleCut text={target(row)} /> },
    { id: 'why', title: 'columnWhy', text: (row) => rules(row) || reason(row) },
    { id: 'checked', title: 'columnCheck', text: (row) => joined(arrival(row), answer(row)) },
  ];
  return { ...layout, hasTitles: snapshot.has.titles, columns };
}
