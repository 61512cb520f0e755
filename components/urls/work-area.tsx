import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isWide } from '@/components/common/is-wide';
import { Working } from '@/components/common/working';
import { NarrowPane } from '@/components/narrow/narrow-pane';
import type { ScreenProps } from '@/components/panel/screen-props';
import { t } from '@/lib/platform/i18n';
import type { Layout } from './columns';
import { DetailsPane } from './details-pane';
import { FilterBar } from './filter-bar';
import { UrlList } from './url-list';
import './urls.css';

/** The filters, the list and a row's details. `empty` stands in for a list without rows, and `children` are further chips. */
export function WorkArea({
  layout,
  empty,
  children,
  ...props
}: ScreenProps & { layout: Layout; empty: JSX.Element; children?: ComponentChildren }): JSX.Element {
  const [narrowing, setNarrowing] = useState(isWide.value && !layout.foot);
  const [detailsId, setDetailsId] = useState<number>();
  useEffect(() => setDetailsId(undefined), [props.shown.query.value, props.shown.changes.request.value]);
  const closeDetails = (): void => {
    setDetailsId(undefined);
    document.querySelector<HTMLElement>('.list')?.focus();
  };
  return (
    <>
      <FilterBar {...props} narrowing={narrowing} onNarrow={() => setNarrowing(!narrowing)}>
        {children}
      </FilterBar>
      <div class="work">
        {narrowing && <NarrowPane {...props} />}
        {props.shown.staleness.isStale.value ? (
          <Working text={t('filtering')} />
        ) : props.snapshot.shown ? (
          <UrlList {...props} layout={layout} onDetails={setDetailsId} />
        ) : (
          empty
        )}
        {detailsId !== undefined && <DetailsPane {...props} id={detailsId} onClose={closeDetails} />}
      </div>
    </>
  );
}
