// The stored form of entries: some thousands at a time, column by column. IndexedDB needs about 100 µs for a record
// and about 1 µs for a URL in a chunk. Text is UTF-8, one line per entry: a string would keep alive the source that
// it was sliced from, and would take two bytes a character once any part of that source needs them.
import { NO_DATE, writeUsual } from './date';

export const FLAG = {
  invalid: 1,
  relative: 2,
  unreadableDate: 4,
  alternates: 8,
  noScheme: 16,
  looseDate: 32,
  badHint: 64,
} as const;

/** What every list needs, and holds in memory. */
export interface Chunk {
  urls: Uint8Array;
  /** One Stamp per entry. */
  dates: Float64Array;
  flags: Uint8Array;
  /** Each entry's own hreflang, as an index into `langNames`, whose first item is empty. */
  langs: Uint16Array;
  langNames: string[];
  titles: Uint8Array;
}

/** What only exports and a row's details need; loaded on demand. */
export interface ChunkExtras {
  rawDates: Uint8Array;
  changefreqs: Uint8Array;
  priorities: Uint8Array;
  /** Each entry's XML, with NUL between them. A string, since encoding it would take a tenth of a scan. */
  markup: string;
}

export interface PackedEntries {
  chunk: Chunk;
  extras: ChunkExtras;
}

// No clean text starts with a tab.
export const RESTORABLE = '\t';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A column of one value holds it once. */
const spread = (lines: string[], count: number): string[] => (lines.length === 1 ? Array(count).fill(lines[0]) : lines);

export const unpackLines = (column: Uint8Array, count: number): string[] =>
  spread(decoder.decode(column).split('\n'), count);

/** All of a chunk's URLs, each followed by a line feed. */
export const unpackUrlText = ({ urls }: Chunk): string => decoder.decode(urls);

/** Raw dates are a fifth of all bytes. One that its stamp can restore is stored as its ending, which rows often share. */
export function unpackRawDates(column: Uint8Array, dates: Float64Array): (at: number) => string {
  const lines = unpackLines(column, dates.length);
  return (at) => {
    const line = lines[at] ?? '';
    return line[0] === RESTORABLE ? writeUsual(dates[at] ?? NO_DATE, line.slice(1)) : line;
  };
}

/** The translations of a page all name the same alternates, so markup that repeats the entry before is left out. */
export function unpackMarkup({ markup }: ChunkExtras, count: number): string[] {
  const lines = spread(markup.split('\0'), count);
  for (let at = 1; at < count; at++) if (lines[at] === RESTORABLE) lines[at] = lines[at - 1] ?? '';
  return lines;
}

export const packedBytes = ({ chunk, extras }: { chunk: Partial<Chunk>; extras: Partial<ChunkExtras> }): number =>
  [...Object.values(chunk), ...Object.values(extras)].reduce(
    (sum, column) => sum + (ArrayBuffer.isView(column) ? column.byteLength : 0),
    extras.markup?.length ?? 0,
  );
