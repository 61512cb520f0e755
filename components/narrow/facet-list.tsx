import type { JSX } from 'preact';
import { Checkbox } from '@/components/common/checkbox';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Facet } from '@/lib/model/query';
import { formatNumber, t } from '@/lib/platform/i18n';
import type { ValueCount } from '@/lib/query/axes';
import { facetLabel } from './filter-words';
import { SomeOf } from './some-of';
import { useLatestCounts } from './use-counts';

export function FacetList({ facet, ...props }: ScreenProps & { facet: Facet }): JSX.Element {
  const { shown, snapshot } = props;
  const ticked = shown.query.value[facet];
  const { answer: values, isStale } = useLatestCounts(props, [facet], () => shown.list.facet(facet));
  const draw = ({ value, count }: ValueCount): JSX.Element => (
    <li key={value} data-testid={`facet-${facet}`} data-value={value} data-count={count}>
      <Checkbox
        testId="facet-value"
        checked={ticked.includes(value)}
        onChange={(checked) =>
          shown.setQuery({ [facet]: checked ? [...ticked, value] : ticked.filter((other) => other !== value) })
        }
      >
        <span class="grow clipped" title={value}>
          {facetLabel(facet, value, snapshot.summary.scan.origin)}
        </span>
        <span class="number">{formatNumber(count)}</span>
      </Checkbox>
    </li>
  );
  return <SomeOf some={values} look={isStale ? 'stale-counts' : undefined} empty={t('emptyFiltered')} draw={draw} />;
}
