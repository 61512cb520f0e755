import type { JSX } from 'preact';
import { formatTime, locale } from '@/lib/platform/i18n';

/** The user's own day, without the year where it is this one. */
export function Day({ at }: { at: number }): JSX.Element {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return (
    <time dateTime={date.toISOString()} title={formatTime(at)}>
      {date.toLocaleDateString(locale, { year, month: 'short', day: 'numeric' })}
    </time>
  );
}
