// A <lastmod> from its bytes. Where it has the usual form and the zone of the one before it, no string is made.

import { asciiText, bytesMatch } from '@/lib/model/ascii';
import { RESTORABLE } from '@/lib/model/chunk';
import {
  MAX_DATE_CHARS,
  NO_DATE,
  offsetOfEnding,
  parseDate,
  type Stamp,
  stamp,
  USUAL_TIME_CHARS,
  usualEnding,
} from '@/lib/model/date';
import type { Column } from '@/lib/model/plain-rows';

const SHAPE = new TextEncoder().encode('0000-00-00T00:00:00');
const ZERO = 48;
const DOT = 46;

const isDigit = (byte: number): boolean => byte >= ZERO && byte <= ZERO + 9;

const twoDigits = (bytes: Uint8Array, at: number): number =>
  ((bytes[at] as number) - ZERO) * 10 + (bytes[at + 1] as number) - ZERO;

function hasUsualShape(bytes: Uint8Array, from: number): boolean {
  for (let at = 0; at < SHAPE.length; at++) {
    const byte = bytes[from + at] as number;
    const wanted = SHAPE[at];
    if (wanted === ZERO ? !isDigit(byte) : byte !== wanted) return false;
  }
  return true;
}

/** Where the zone starts: after the seconds, and after their fraction. */
function zoneStart(bytes: Uint8Array, from: number): number {
  let at = from + USUAL_TIME_CHARS;
  if (bytes[at] !== DOT || !isDigit(bytes[at + 1] as number)) return at;
  for (at++; isDigit(bytes[at] as number); ) at++;
  return at;
}

export class PlainDates {
  /** The zone of the last usual date, and its offset in minutes. */
  private usual: { zone: Uint8Array; offset: number } | undefined;

  constructor(private readonly column: Column) {}

  /** Adds the date's line to the column. */
  read(bytes: Uint8Array, from: number, to: number): Stamp {
    const { usual } = this;
    const hasRoom = to - from >= USUAL_TIME_CHARS && to - from <= MAX_DATE_CHARS;
    if (usual && hasRoom && hasUsualShape(bytes, from) && bytesMatch(usual.zone, bytes, zoneStart(bytes, from), to)) {
      const year = twoDigits(bytes, from) * 100 + twoDigits(bytes, from + 2);
      const month = twoDigits(bytes, from + 5);
      const hour = twoDigits(bytes, from + 11);
      const second = twoDigits(bytes, from + 17);
      const date = stamp(
        year,
        month,
        twoDigits(bytes, from + 8),
        hour,
        twoDigits(bytes, from + 14),
        second,
        usual.offset,
      );
      if (date !== NO_DATE && hour < 24 && second < 60) {
        this.addEnding(bytes, from, to);
        return date;
      }
    }
    return this.readAny(bytes, from, to);
  }

  private readAny(bytes: Uint8Array, from: number, to: number): Stamp {
    const text = asciiText(bytes, from, to);
    const date = parseDate(text);
    const ending = usualEnding(text, date);
    if (ending === undefined) this.column.addLine(bytes, from, to);
    else {
      this.addEnding(bytes, from, to);
      // After a decimal comma, the fraction would pass for a part of the zone.
      if (ending[0] !== ',')
        this.usual = { zone: bytes.slice(zoneStart(bytes, from), to), offset: offsetOfEnding(ending) };
    }
    return date;
  }

  private addEnding(bytes: Uint8Array, from: number, to: number): void {
    const { column } = this;
    column.bytes[column.length++] = RESTORABLE.charCodeAt(0);
    column.addLine(bytes, from + USUAL_TIME_CHARS, to);
  }
}
