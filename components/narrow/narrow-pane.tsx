import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { useAnswer } from '@/components/common/use-answer';
import type { ScreenProps } from '@/components/panel/screen-props';
import { FACETS, type Query } from '@/lib/model/query';
import { t } from '@/lib/platform/i18n';
import { DateRange } from './date-range';
import { FacetList } from './facet-list';
import { FACET_TITLES, SORTS } from './filter-words';
import { Folders } from './folder-tree';
import { Verdicts } from './verdicts';
import './narrow.css';

/** A closed section draws nothing, so its counts cost nothing. */
function Section({
  id,
  title,
  startsOpen = false,
  children,
}: {
  id: string;
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary data-testid={`narrow-${id}`}>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

export function NarrowPane(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const query = shown.query.value;
  const { sort, fold } = query;
  const { state, edition, summary } = props.snapshot;
  const facets = useAnswer(() => shown.list.facets(), [state === 'running' || edition]) ?? [];
  return (
    <section class="narrow" id="narrow" aria-label={t('narrow')}>
      <Section id="folders" title={t('folders')} startsOpen>
        <Folders {...props} />
      </Section>
      {summary.has.dates && (
        <Section id="dates" title={t('dates')}>
          <DateRange {...props} />
        </Section>
      )}
      {FACETS.filter((facet) => facets.includes(facet) || query[facet].length).map((facet) => (
        <Section key={facet} id={facet} title={t(FACET_TITLES[facet])}>
          <FacetList {...props} facet={facet} />
        </Section>
      ))}
      <Section id="robots" title="robots.txt">
        <Verdicts {...props} />
      </Section>
      <Section id="order" title={t('orderAndVariants')}>
        <label class="line">
          {t('sortBy')}
          <select
            class="grow"
            data-testid="sort"
            value={sort}
            onChange={({ currentTarget }) => shown.setQuery({ sort: currentTarget.value as Query['sort'] })}
          >
            {Object.entries(SORTS).map(([value, label]) => (
              <option key={value} value={value}>
                {t(label)}
              </option>
            ))}
          </select>
        </label>
        <Checkbox testId="fold" checked={fold} onChange={(checked) => shown.setQuery({ fold: checked })}>
          {t('foldTracking')}
        </Checkbox>
      </Section>
    </section>
  );
}
