import type { ComponentChildren, JSX } from 'preact';
import type { ScreenProps } from '@/components/panel/screen-props';
import { isPast } from '@/lib/model/scan';
import { formatStamp, t } from '@/lib/platform/i18n';

const Note = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <p class="muted small" data-testid="date-note">
    {children}
  </p>
);

/** What a date filter does with undated URLs and old files, and whether this site's dates are worth filtering by. */
export function DateNotes({ shown, snapshot }: ScreenProps): JSX.Element | null {
  const { dates, undated, future, query, summary } = snapshot;
  const { skipped } = summary.files;
  const skippedText = skipped > 0 && t(isPast(summary.scan) ? 'filesSkippedThen' : 'filesSkipped', { count: skipped });
  if (!dates) return skippedText ? <Note>{skippedText}</Note> : null;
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
  const leftOut = (hasRange || query.datedOnly) && dates.undated + (hasRange ? 0 : dates.future) > 0;
  if (!warning && !undated && !future && !leftOut && !skipped) return null;
  return (
    <Note>
      {warning && (
        <span class="warn" data-testid="date-warning">
          {warning}{' '}
        </span>
      )}
      {undated + future > 0 && (
        <>
          {' '}
          {[undated && t('undatedKept', { count: undated }), future && t('futureKept', { count: future })]
            .filter(Boolean)
            .join(' ')}{' '}
          {toggle}{' '}
        </>
      )}
      {leftOut && (
        <>
          {t('undatedLeftOut')} {!hasRange && toggle}{' '}
        </>
      )}
      {skippedText}
    </Note>
  );
}
