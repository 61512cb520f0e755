import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/scan-screen';
import { formatTime, t } from '@/lib/platform/i18n';
import { FileTree } from './file-tree';

export function FilesView(props: ScreenProps): JSX.Element {
  return (
    <div class="scrolls stack roomy">
      <FileTree {...props} />
      <p class="muted small">{t('scannedAt', { time: formatTime(props.snapshot.summary.scan.startedAt) })}</p>
    </div>
  );
}
