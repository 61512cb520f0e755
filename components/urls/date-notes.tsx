import type { JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { formatStamp, t } from '@/lib/platform/i18n';

/** What a date filter does with undated URLs and old files, and whether this site's dates are worth filtering by. */
export function DateNotes({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const { dates, undated, query, summary } = snapshot;
  if (!dates) return null;
  const hasRange = Boolean(query.from || query.to);
  const warning = dates.identical
    ? t('datesIdentical', { date: formatStamp(dates.identical) })
    : !dates.dated && dates.undated
      ? t('datesMissing')
      : dates.undated > dates.dated
        ? t('datesFew', { count: dates.dated })
        : '';
  const toggle = (
    <button
      type="button"
      class="link"
      data-testid="dated-only"
      onClick={() => shown.setQuery({ datedOnly: !query.datedOnly })}
    >
      {t(query.datedOnly ? 'keepUndated' : 'hideUndated')}
    </button>
  );
  const leftOut = (hasRange || query.datedOnly) && dates.undated > 0;
  if (!warning && !undated && !leftOut && !summary.files.skipped) return null;
  return (
    <p class="muted small" data-testid="date-note">
      {warning && (
        <span class="warn" data-testid="date-warning">
          {warning}{' '}
        </span>
      )}
      {undated > 0 && (
        <>
          {t('undatedKept', { count: undated })} {toggle}{' '}
        </>
      )}
      {leftOut && (
        <>
          {t('undatedLeftOut')} {!hasRange && toggle}{' '}
        </>
      )}
      {summary.files.skipped > 0 && t('filesSkipped', { count: summary.files.skipped })}
    </p>
  );
}
