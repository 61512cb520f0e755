import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import type { Query } from '@/lib/model/query';
import { type MessageKey, t } from '@/lib/platform/i18n';

/** Where the list is shorter than the sitemaps: why. Each count opens what it counts. */
export function Accounting({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const { counts, query } = snapshot;
  if (counts.entries === counts.listed) return null;
  const term = (sign: string, count: number, key: MessageKey, only: Partial<Query>): JSX.Element | false =>
    count > 0 && (
      <>
        {` ${sign} `}
        <button type="button" class="link plain" onClick={() => shown.showOnly(only)}>
          {t(key, { count, agent: query.agent })}
        </button>
      </>
    );
  return (
    <p class="accounting muted small" data-testid="accounting">
      {t('entryCount', { count: counts.entries })}
      {term('−', counts.invalid, 'countInvalid', { finding: 'invalid-address' })}
      {term('−', counts.duplicates, 'countDuplicates', { finding: 'repeated' })}
      {term('−', counts.blocked, query.agent ? 'countBlockedFor' : 'countBlocked', { show: 'blocked' })}
      {` = ${t('urlCount', { count: counts.listed })}`}
    </p>
  );
}
