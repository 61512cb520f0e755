import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/scan-screen';
import { t } from '@/lib/platform/i18n';
import type { Query } from '@/lib/query/query';

/** Every file and entry in one line. Each count opens what it counts. */
export function Accounting({ shown, snapshot, onShowFiles }: ScreenProps & { onShowFiles(): void }): JSX.Element {
  const { counts, summary } = snapshot;
  const minus = (
    count: number,
    key: 'countInvalid' | 'countDuplicates' | 'countBlocked',
    show: Query['show'],
  ): JSX.Element | false =>
    count > 0 && (
      <>
        {' − '}
        <button type="button" class="link" onClick={() => shown.setQuery({ show })}>
          {t(key, { count })}
        </button>
      </>
    );
  return (
    <p class="accounting muted small" data-testid="accounting">
      <button type="button" class="link" onClick={onShowFiles}>
        {t('filesRead', { read: summary.files.read, count: summary.files.total })}
      </button>
      {` · ${t('entryCount', { count: counts.entries })}`}
      {minus(counts.invalid, 'countInvalid', 'invalid')}
      {minus(counts.duplicates, 'countDuplicates', 'duplicates')}
      {minus(counts.blocked, 'countBlocked', 'blocked')}
      {` = ${t('urlCount', { count: counts.listed })}`}
      {counts.unchecked > 0 && ` · ${t('countUnchecked', { count: counts.unchecked })}`}
    </p>
  );
}
