// Dates as sitemaps and feeds write them. `new Date()` is of no use: it reads a zoneless time as local time and
// accepts "2026-02-30" and "page 1".
import { DAY, MINUTE } from './limits';

/**
 * Milliseconds since 1970 at the start of a whole second, plus a remainder that tells the precision: the date
 * "2026-03" stands for all of March. NO_DATE is unknown. Stamps sort by time.
 */
export type Stamp = number;
export const NO_DATE: Stamp = 0;

const PRECISION = { time: 0, day: 1, month: 2, year: 3 } as const;
const MAX_DATE_CHARS = 120;
const EARLIEST_YEAR = 1990;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const ZONE_HOURS = new Map(
  Object.entries({
    z: 0,
    ut: 0,
    utc: 0,
    gmt: 0,
    est: -5,
    edt: -4,
    cst: -6,
    cdt: -5,
    mst: -7,
    mdt: -6,
    pst: -8,
    pdt: -7,
    cet: 1,
    cest: 2,
    wet: 0,
    west: 1,
    eet: 2,
    eest: 3,
    msk: 3,
    hkt: 8,
    sgt: 8,
    jst: 9,
    kst: 9,
    aest: 10,
    aedt: 11,
    nzst: 12,
    nzdt: 13,
  }),
);

const W3C =
  /^(\d{4})(?:-(\d\d?)(?:-(\d\d?)(?:(?:T|\s+)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?)?\s*([a-z+-][a-z\d:+-]{0,8})?)?)?$/i;
const RFC_822 =
  /^(?:[a-z]{3,9},?\s*)?(\d\d?)[\s-]+([a-z]{3})[a-z]{0,6}[\s-]+(\d{4}|\d\d)(?:\s+(\d\d?):(\d\d)(?::(\d\d))?\s*([a-z+-][a-z\d:+-]{0,8})?(?:\s+\([a-z]+\))?)?$/i;
// "Tue Mar 08 2022 07:15:00 GMT+0100 (Central European Standard Time)", and Java's "Tue Mar 08 07:15:00 CET 2022".
const JAVASCRIPT = /^[a-z]{3} ([a-z]{3}) (\d\d?) (\d{4})( [\d:]{8} GMT[+-]\d{4})?(?: \(.*\))?$/i;
const JAVA = /^[a-z]{3} ([a-z]{3}) (\d\d?) ([\d:]{8} \S+) (\d{4})$/i;
const STRICT = /^\d{4}(?:-\d\d(?:-\d\d(?:T(?:[01]\d|2[0-3]):\d\d(?::[0-5]\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?)?)?$/;
const OFFSET = /^(?:gmt|utc)?([+-])(\d\d?)(?::?([0-5]\d))?$/i;
// Go, and so a Hugo template without a layout, prints a zone's name after its offset.
const NAME_AFTER_OFFSET = /(?<= [+-]\d{4}) (?:[a-z]{3,5}|[+-]\d{2,4})$/i;
// Without 24:00 and leap seconds, which are read as the moment after them.
const USUAL = /^\d{4}-\d\d-\d\dT(?!24)\d\d:\d\d:[0-5]\d(?:\.\d{1,9})?(?:Z|[+-][01]\d:[0-5]\d)$/;

function daysIn(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return month === 4 || month === 6 || month === 9 || month === 11 ? 30 : 31;
}

/** Counts from a March, so that a leap day ends its year. `Date.UTC` takes longer than all the rest of parsing. */
function daysSince1970(year: number, month: number, day: number): number {
  const years = month < 3 ? year - 1 : year;
  const leapDays = (years >> 2) - ((years / 100) | 0) + ((years / 400) | 0);
  return years * 365 + leapDays + (((153 * ((month + 9) % 12) + 2) / 5) | 0) + day - 719_469;
}

/** `offset` is in minutes. NO_DATE for a time that does not exist. */
function stamp(
  year: number,
  month: number,
  day: number,
  hour: number,
  minute: number,
  second: number,
  offset: number,
): Stamp {
  const dayExists = year >= EARLIEST_YEAR && month >= 1 && month <= 12 && day >= 1 && day <= daysIn(year, month);
  const timeExists = (hour < 24 && minute < 60 && second <= 60) || (hour === 24 && minute + second === 0);
  if (!dayExists || !timeExists || Number.isNaN(offset)) return NO_DATE;
  return (daysSince1970(year, month, day) * 24 * 60 + hour * 60 + minute - offset) * MINUTE + second * 1000;
}

function offsetMinutes(zone: string | undefined): number {
  if (!zone) return 0;
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (!sign) return (ZONE_HOURS.get(zone.toLowerCase()) ?? Number.NaN) * 60;
  return Number(hours) > 19 ? Number.NaN : (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function fromParts(year: number, month?: number | string, day?: string, ...time: (string | undefined)[]): Stamp {
  const [hour, minute = 0, second = 0, zone] = time;
  const offset = offsetMinutes(zone);
  if (hour) return stamp(year, Number(month), Number(day), Number(hour), Number(minute), Number(second), offset);
  // A bare day stays that day in every zone; the product only rejects a zone that is none.
  const start = stamp(year, Number(month ?? 1), Number(day ?? 1), 0, 0, 0, offset * 0);
  return start && start + (day ? PRECISION.day : month ? PRECISION.month : PRECISION.year);
}

const twoDigits = (text: string, at: number): number => text.charCodeAt(at) * 10 + text.charCodeAt(at + 1) - 48 * 11;

/** A shortcut for the W3C form that nearly all large sites use, which `writeUsual` can restore. Else NO_DATE. */
export function usualDate(text: string): Stamp {
  if (!USUAL.test(text)) return NO_DATE;
  return stamp(
    twoDigits(text, 0) * 100 + twoDigits(text, 2),
    twoDigits(text, 5),
    twoDigits(text, 8),
    twoDigits(text, 11),
    twoDigits(text, 14),
    twoDigits(text, 17),
    offsetOfEnding(text),
  );
}

/** The only spellings that the sitemap protocol allows. */
export const isW3cDate = (text: string): boolean => STRICT.test(text);

/** Reads W3C Datetime, RFC 822 and what programs print. No zone means UTC; impossible dates and placeholders are unknown. */
export function parseDate(text: string): Stamp {
  if (!text || text.length > MAX_DATE_CHARS) return NO_DATE;
  const usual = usualDate(text);
  if (usual) return usual;
  const w3c = W3C.exec(text) ?? W3C.exec(text.replace(NAME_AFTER_OFFSET, ''));
  if (w3c) return fromParts(Number(w3c[1]), w3c[2], w3c[3], ...w3c.slice(4));
  const [, day, name, digits, ...time] =
    RFC_822.exec(text.replace(JAVASCRIPT, '$2 $1 $3$4').replace(JAVA, '$2 $1 $4 $3')) ?? [];
  if (!name || !digits) return NO_DATE;
  const century = digits.length === 4 ? 0 : Number(digits) < 50 ? 2000 : 1900;
  return fromParts(century + Number(digits), MONTHS.indexOf(name.toLowerCase()) + 1, day, ...time);
}

export const hasTime = (date: Stamp): boolean => date % 1000 === PRECISION.time;

export const firstMoment = (date: Stamp): number => date - (date % 1000);

/** "2026-03-01" and "2026-03-01T00:00:00Z" are one date, written in two ways. */
export const isSameDate = (a: Stamp, b: Stamp): boolean => a === b || firstMoment(a) === firstMoment(b);

/** The last moment that the date can mean. */
export function lastMoment(date: Stamp): number {
  const precision = date % 1000;
  if (precision === PRECISION.time) return date;
  if (precision === PRECISION.day) return date - precision + DAY - 1;
  const start = new Date(date);
  return Date.UTC(start.getUTCFullYear(), precision === PRECISION.month ? start.getUTCMonth() + 1 : 12) - 1;
}

const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, '0'));

/** "2026-03-31T12:00:00". `toISOString` takes several times as long, and an export writes two for each row. */
function isoSeconds(time: number): string {
  const date = new Date(time);
  const day = `${date.getUTCFullYear()}-${TWO_DIGITS[date.getUTCMonth() + 1]}-${TWO_DIGITS[date.getUTCDate()]}`;
  return `${day}T${TWO_DIGITS[date.getUTCHours()]}:${TWO_DIGITS[date.getUTCMinutes()]}:${TWO_DIGITS[date.getUTCSeconds()]}`;
}

/** ISO 8601 in UTC, as precise as the site was; empty when unknown. */
export function formatIso(date: Stamp): string {
  if (date === NO_DATE) return '';
  const iso = isoSeconds(date);
  return hasTime(date) ? `${iso}Z` : iso.slice(0, [0, 10, 7, 4][date % 1000]);
}

/** With a day to spare for time zones and clocks. */
export const isFuture = (date: Stamp, now: number): boolean => date > now + DAY;

/** Whether a date is known, and surely more than `days` before `now`. */
export const isOlderThan = (date: Stamp, days: number, now: number): boolean =>
  date !== NO_DATE && lastMoment(date) < now - days * DAY;

const USUAL_TIME_CHARS = '2026-03-31T12:00:00'.length;

/** What follows the seconds of a usual date. */
export const usualEnding = (text: string): string => text.slice(USUAL_TIME_CHARS);

/** The offset, in minutes, at the end of a usual date. */
function offsetOfEnding(ending: string): number {
  if (ending.endsWith('Z')) return 0;
  const minutes = twoDigits(ending, ending.length - 5) * 60 + twoDigits(ending, ending.length - 2);
  return ending.at(-6) === '-' ? -minutes : minutes;
}

export const writeUsual = (date: Stamp, ending: string): string =>
  isoSeconds(date + offsetOfEnding(ending) * MINUTE) + ending;
