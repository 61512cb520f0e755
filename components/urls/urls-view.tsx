import type { JSX } from 'preact';
import { CopyButton } from '@/components/common/copy-button';
import type { ScreenProps } from '@/components/panel/scan-screen';
import { t } from '@/lib/platform/i18n';
import { Accounting } from './accounting';
import { EmptyList } from './empty-list';
import { FilterBar } from './filter-bar';
import { UrlList } from './url-list';
import './urls.css';

export function UrlsView(props: ScreenProps & { onShowFiles(): void }): JSX.Element {
  const { shown, snapshot } = props;
  const count = snapshot.shown;
  const partial = snapshot.state !== 'complete';
  if (!snapshot.summary.firstSitemap) return <EmptyList {...props} />;
  return (
    <>
      <FilterBar {...props} />
      {count ? <UrlList {...props} /> : <EmptyList {...props} />}
      <div class="panel-foot stack">
        <Accounting {...props} />
        <div class="actions line">
          <CopyButton
            copier={shown.copier}
            label={t(partial ? 'copyPartial' : 'copyCount', { count })}
            partial={partial}
            disabled={!count}
            onCopy={() => shown.copy()}
          />
        </div>
      </div>
    </>
  );
}
