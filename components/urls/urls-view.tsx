import type { JSX } from 'preact';
import { LastRead } from '@/components/changes/check-changed';
import { isWide } from '@/components/common/is-wide';
import { ActionBar } from '@/components/export/action-bar';
import type { ScreenProps } from '@/components/panel/screen-props';
import { Accounting } from './accounting';
import { listLayout } from './columns';
import { EmptyList } from './empty-list';
import { WorkArea } from './work-area';

export function UrlsView(props: ScreenProps): JSX.Element {
  const { snapshot } = props;
  if (!snapshot.summary.hasList) return <EmptyList {...props} />;
  return (
    <>
      <WorkArea {...props} layout={listLayout(snapshot, isWide.value)} empty={<EmptyList {...props} />} />
      <ActionBar {...props}>
        <Accounting {...props} />
        <LastRead {...props} isLink />
      </ActionBar>
    </>
  );
}
