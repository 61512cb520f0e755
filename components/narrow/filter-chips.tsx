import type { JSX } from 'preact';
import { Chip } from '@/components/common/chip';
import { rangeText } from '@/components/facts/fact-words';
import { stockText } from '@/components/facts/stock-words';
import { findingTitle } from '@/components/findings/finding-words';
import type { ScreenProps } from '@/components/panel/screen-props';
import { decodeForDisplay } from '@/lib/address/escapes';
import { isRowGroup } from '@/lib/findings/finding';
import { AXES, type Axis, EMPTY_QUERY, FACETS, isEmptyQuery, type Query } from '@/lib/model/query';
import { formatDayRange, t } from '@/lib/platform/i18n';
import type { AxisNames } from '@/lib/query/overview';
import { axisLabel, facetLabel, kindLabel, SHOWS, SORTS } from './filter-words';

type Setting = [label: string, lifted: Partial<Query>];

function settingsOf(query: Query, origin: string, axes: readonly Axis[], names?: AxisNames): Setting[] {
  const { finding, folders, from, to, show, agent, fold, sort, stock, price } = query;
  const when = (isSet: unknown, setting: () => Setting): Setting[] => (isSet ? [setting()] : []);
  const range = (): string =>
    from && to
      ? formatDayRange(from, to)
      : t(from ? 'since' : 'until', { day: formatDayRange(from || to, from || to) });
  return [
    ...(isRowGroup(finding) ? [[findingTitle(finding), { finding: undefined }] satisfies Setting] : []),
    ...axes.flatMap((axis) => when(query[axis], () => [axisLabel(axis, query[axis], names), { [axis]: '' }])),
    ...when(query.kind && axes.includes('section'), () => [kindLabel(query.kind), { kind: '' }]),
    ...Object.entries(folders).map(
      ([path, included]): Setting => [
        included ? decodeForDisplay(path) : t('without', { path: decodeForDisplay(path) }),
        { folders: Object.fromEntries(Object.entries(folders).filter(([other]) => other !== path)) },
      ],
    ),
    ...FACETS.flatMap((facet) =>
      query[facet].map(
        (value): Setting => [
          facetLabel(facet, value, origin),
          { [facet]: query[facet].filter((other) => other !== value) },
        ],
      ),
    ),
    ...when(from || to, () => [range(), { from: '', to: '' }]),
    ...when(show !== 'listed' && show !== 'blocked', () => [t(SHOWS[show]), { show: 'listed' }]),
    ...when(agent, () => [t('asAgent', { agent }), { agent: '' }]),
    ...when(query.hideGone, () => [t('goneHidden'), { hideGone: false }]),
    ...when(query.indexable, () => [t('indexableChip'), { indexable: false }]),
    ...(stock ? [[stockText(stock), { stock: undefined }] satisfies Setting] : []),
    ...when(query.onSale, () => [t('onSale'), { onSale: false }]),
    ...(price ? [[rangeText(price), { price: undefined }] satisfies Setting] : []),
    ...when(fold, () => [t('folded'), { fold: false }]),
    ...when(sort !== 'sitemap', () => [t(SORTS[sort]), { sort: 'sitemap' }]),
  ];
}

/** A filter in words, such as "de, products". */
export const filterText = (filter: Partial<Query>, origin: string): string =>
  [
    filter.text && `“${filter.text}”`,
    ...settingsOf({ ...EMPTY_QUERY, ...filter }, origin, AXES).map(([label]) => label),
  ]
    .filter(Boolean)
    .join(', ');

/** Every filter that has no control in sight, so that none can hide. */
export function FilterChips({ shown, snapshot, axes = AXES }: ScreenProps & { axes?: readonly Axis[] }): JSX.Element {
  return (
    <>
      {settingsOf(shown.query.value, snapshot.summary.scan.origin, axes, snapshot.names).map(([label, lifted]) => (
        <Chip key={label} label={label} onRemove={() => shown.setQuery(lifted)} />
      ))}
      {!isEmptyQuery(shown.query.value) && (
        <button
          type="button"
          class="link plain"
          data-testid="clear-filters"
          title={t('filtersRemembered')}
          onClick={() => shown.setQuery(EMPTY_QUERY)}
        >
          {t('clearFilters')}
        </button>
      )}
    </>
  );
}
