import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Query } from '@/lib/model/query';
import { type MessageKey, t } from '@/lib/platform/i18n';

/** Every file and entry in one line. Each count opens what it counts. */
export function Accounting({ shown, snapshot }: ScreenProps): JSX.Element {
  const { counts, summary } = snapshot;
  const term = (sign: string, count: number, key: MessageKey, query: Partial<Query>): JSX.Element | false =>
    count > 0 && (
      <>
        {` ${sign} `}
        <button type="button" class="link" onClick={() => shown.showOnly(query)}>
          {t(key, { count })}
        </button>
      </>
    );
  return (
    <p class="accounting muted small" data-testid="accounting">
      <button type="button" class="link" onClick={() => shown.showView('files')}>
        {t('filesRead', { read: summary.files.read, count: summary.files.total })}
      </button>
      {` · ${t('entryCount', { count: counts.entries })}`}
      {term('−', counts.invalid, 'countInvalid', { finding: 'invalid-address' })}
      {term('−', counts.duplicates, 'countDuplicates', { finding: 'repeated' })}
      {term('−', counts.blocked, 'countBlocked', { show: 'blocked' })}
      {` = ${t('urlCount', { count: counts.listed })}`}
      {term('·', counts.unchecked, 'countUnchecked', { show: 'unchecked' })}
    </p>
  );
}
