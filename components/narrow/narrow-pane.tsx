import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Checkbox } from '@/components/common/checkbox';
import { useAnswer } from '@/components/common/use-answer';
import { PriceFilter } from '@/components/facts/prices';
import { hasOffers } from '@/components/facts/use-offers';
import type { ScreenProps } from '@/components/panel/screen-props';
import { FACETS, type Facet, isPriceSort, type Query } from '@/lib/model/query';
import { t } from '@/lib/platform/i18n';
import { DateRange } from './date-range';
import { FacetList } from './facet-list';
import { FACET_TITLES, SORTS } from './filter-words';
import { Folders } from './folder-tree';
import { Verdicts } from './verdicts';
import './narrow.css';

/**
 * Keeps the section under the pointer in its place: those above it keep their height, and none shrinks.
 * Without one, each takes the height that it needs.
 */
function holdSections(pane: Element | null, pointed?: Element): void {
  for (const body of pane?.querySelectorAll<HTMLElement>(':scope > details > div') ?? []) {
    const height = pointed ? `${body.getBoundingClientRect().height}px` : '';
    const isAbove = pointed && body.compareDocumentPosition(pointed) === Node.DOCUMENT_POSITION_FOLLOWING;
    Object.assign(body.style, {
      minHeight: height,
      maxHeight: isAbove ? height : '',
      overflowY: isAbove ? 'auto' : '',
    });
  }
}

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
    <details
      open={open}
      onPointerEnter={({ currentTarget }) => holdSections(currentTarget.parentElement, currentTarget)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary data-testid={`narrow-${id}`}>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

export function NarrowPane(props: ScreenProps): JSX.Element {
  const { shown } = props;
  const { state, edition, summary } = props.snapshot;
  // The worker answers in order, and is asked for the folders first: so the sections below them come where they stay.
  const facets = useAnswer(() => shown.list.facets(), [state === 'running' || edition]);
  // A section that a running scan brings waits until the pointer has left.
  const [isPointed, setPointed] = useState(false);
  const offered = useRef({ facets, hasDates: false });
  if (!isPointed || !offered.current.facets) offered.current = { facets, hasDates: summary.has.dates };
  return (
    <section
      class="narrow"
      id="narrow"
      aria-label={t('narrow')}
      onPointerEnter={() => setPointed(true)}
      onPointerLeave={({ currentTarget }) => {
        holdSections(currentTarget);
        setPointed(false);
      }}
    >
      <Section id="folders" title={t('folders')} startsOpen>
        <Folders {...props} />
      </Section>
      {offered.current.facets && (
        <FurtherSections {...props} facets={offered.current.facets} hasDates={offered.current.hasDates} />
      )}
    </section>
  );
}

function FurtherSections({
  facets,
  hasDates,
  ...props
}: ScreenProps & { facets: Facet[]; hasDates: boolean }): JSX.Element {
  const { shown } = props;
  const query = shown.query.value;
  const { sort, fold } = query;
  const hasPrices = props.snapshot.check?.facts.includes('price');
  const sorts = Object.entries(SORTS).filter(([value]) => hasPrices || !isPriceSort(value));
  return (
    <>
      {hasOffers(props.snapshot) && (
        <Section id="prices" title={t('pricesAndStock')}>
          <PriceFilter {...props} />
        </Section>
      )}
      {hasDates && (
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
            {sorts.map(([value, label]) => (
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
    </>
  );
}
