import type { JSX } from 'preact';
import { Chip } from '@/components/common/chip';
import { findingTitle } from '@/components/findings/finding-words';
import type { ScreenProps } from '@/components/panel/screen-props';
import { Accounting } from '@/components/urls/accounting';
import { formatTime, t } from '@/lib/platform/i18n';
import { FileTree } from './file-tree';

export function FilesView(props: ScreenProps): JSX.Element {
  const finding = props.shown.fileFinding.value;
  return (
    <div class="scrolls stack roomy">
      {finding && (
        <p>
          <Chip label={findingTitle(finding)} onRemove={() => props.shown.showView('files')} />
        </p>
      )}
      <Accounting {...props} />
      <FileTree {...props} />
      <p class="muted small">{t('scannedAt', { time: formatTime(props.snapshot.summary.scan.startedAt) })}</p>
    </div>
  );
}
