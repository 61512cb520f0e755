import { browser } from 'wxt/browser';
import { displayHost } from '@/lib/address/display';
import { firstMoment, isFuture, lastMoment, NO_DATE, type Stamp } from '@/lib/model/date';
import { DAY, MINUTE } from '@/lib/model/limits';
import type english from '@/public/_locales/en/messages.json';

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;
export type MessageKey = WithoutPlural<keyof typeof english>;

const lookUp = browser.i18n.getMessage as (key: string) => string;
const uiLanguage = browser.i18n.getUILanguage();

/** The browser's own locale where we speak its language, so that numbers and dates match the words around them. */
export const locale = uiLanguage.startsWith(lookUp('language')) ? uiLanguage : lookUp('language');

const numbers = new Intl.NumberFormat(locale);
const plurals = new Intl.PluralRules(locale);

export const formatNumber = (value: number): string => numbers.format(value);

const HOST_PLACES = new Set(['host', 'hosts', 'site', 'archive']);

/** Fills `{name}` places, those for hosts in Unicode. `count` picks between `key_one` and `key_other`. */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  const { count } = values;
  const plural = typeof count === 'number' && (lookUp(`${key}_${plurals.select(count)}`) || lookUp(`${key}_other`));
  return (plural || lookUp(key)).replace(/\{(\w+)\}/g, (place, name: string) => {
    const value = values[name] ?? place;
    return typeof value === 'number' ? formatNumber(value) : HOST_PLACES.has(name) ? displayHost(value) : value;
  });
}

/** A currency that is no ISO code is written as the page gives it. */
export function formatPrice(value: number, currency = ''): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 3 };
  return /^[A-Z]{3}$/.test(currency)
    ? value.toLocaleString(locale, { style: 'currency', currency })
    : `${value.toLocaleString(locale, digits)} ${currency}`.trim();
}

export const formatPercentChange = (before: number, after: number): string =>
  (after / before - 1).toLocaleString(locale, { style: 'percent', signDisplay: 'always', maximumSignificantDigits: 2 });

export const formatList = (items: string[]): string => new Intl.ListFormat(locale).format(items);

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });

/** For narrow places: without the year, where it is this one. */
export const formatShortTime = (time: number): string =>
  new Date(time).getFullYear() === new Date().getFullYear()
    ? new Date(time).toLocaleString(locale, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' })
    : formatTime(time);

export function formatBytes(bytes: number): string {
  const power = bytes < 1024 ** 2 ? 1 : bytes < 1024 ** 3 ? 2 : 3;
  const value = bytes / 1024 ** power;
  const unit = ['kilobyte', 'megabyte', 'gigabyte'][power - 1];
  return (bytes ? Math.max(value, 0.1) : 0).toLocaleString(locale, {
    style: 'unit',
    unit,
    maximumFractionDigits: value < 10 ? 1 : 0,
  });
}

const days = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
const daysOfThisYear = new Intl.DateTimeFormat(locale, { month: 'short', day: 'numeric', timeZone: 'UTC' });
const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });

export const formatAge = (ms: number): string =>
  ms < MINUTE ? relative.format(-Math.ceil(ms / 1000), 'second') : relative.format(-Math.floor(ms / MINUTE), 'minute');

/** For an axis. Takes a UTC day as 2026-03-31. */
export const formatTick = (day: string, withDay: boolean): string =>
  new Date(day).toLocaleDateString(locale, {
    month: 'short',
    timeZone: 'UTC',
    ...(withDay ? { day: 'numeric' } : { year: 'numeric' }),
  });

/** Takes UTC days as 2026-03-31. */
export const formatDayRange = (from: string, to: string): string =>
  days.formatRange(Date.parse(from) || 0, Date.parse(to) || 0);

/** "2 days ago" for the last month and a date before that, never more precise than the site was. */
export function formatStamp(date: Stamp, now = Date.now()): string {
  if (date === NO_DATE) return t('noDate');
  const span = lastMoment(date) - firstMoment(date);
  if (span > DAY)
    return new Date(date).toLocaleDateString(locale, {
      year: 'numeric',
      month: span > 31 * DAY ? undefined : 'short',
      timeZone: 'UTC',
    });
  if (isFuture(date, now)) return t('futureDate', { date: days.format(date) });
  const age = Math.floor(now / DAY) - Math.floor(date / DAY);
  if (age <= 30) return relative.format(-Math.max(age, 0), 'day');
  // The year is left out where it goes without saying, since the address beside it needs the room.
  return (new Date(date).getUTCFullYear() === new Date(now).getUTCFullYear() ? daysOfThisYear : days).format(date);
}

/** Rounded up to a second, a minute or an hour. */
export function formatDuration(ms: number): string {
  const [size, unit] =
    ms < 1.5 * MINUTE ? [1000, 'second'] : ms < 120 * MINUTE ? [MINUTE, 'minute'] : [60 * MINUTE, 'hour'];
  return Math.ceil(ms / size).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}
