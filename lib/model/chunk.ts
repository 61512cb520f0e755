// The stored form of entries: some thousands at a time, column by column. IndexedDB needs about 100 µs for a record
// and about 1 µs for a URL in a chunk. Text is UTF-8, one line per entry: a string would keep alive the source that
// it was sliced from, and would take two bytes a character once any part of that source needs them.
import { NO_DATE, parseDate, usualEnding, writeUsual } from './date';
import type { Details, Entry } from './entry';

export const FLAG = { invalid: 1, relative: 2, unreadableDate: 4, alternates: 8 } as const;

/** What every list needs, and holds in memory. */
export interface Chunk {
  urls: Uint8Array;
  /** One Stamp per entry. */
  dates: Float64Array;
  flags: Uint8Array;
  /** Each entry's own hreflang, as an index into `langNames`, whose first item is empty. */
  langs: Uint16Array;
  langNames: string[];
}

/** What only exports and a row's details need; loaded on demand. */
export interface ChunkExtras {
  rawDates: Uint8Array;
  changefreqs: Uint8Array;
  priorities: Uint8Array;
  /** JSON, or an empty line. */
  details: Uint8Array;
}

export interface PackedEntries {
  chunk: Chunk;
  extras: ChunkExtras;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

// `encodeInto` is several times faster than `encode`. It is sized for ASCII, which nearly all columns are.
function encode(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  return encoder.encodeInto(text, bytes).read === text.length ? bytes : encoder.encode(text);
}

/** The lines with a line feed between them. A column of one value holds it once. */
const packLines = (lines: string[]): Uint8Array =>
  encode(lines.every((line) => line === lines[0]) ? (lines[0] ?? '') : lines.join('\n'));

export function unpackLines(column: Uint8Array, count: number): string[] {
  const lines = decoder.decode(column).split('\n');
  return lines.length === 1 ? Array(count).fill(lines[0]) : lines;
}

export const unpackDetails = (line: string | undefined): Details => (line ? JSON.parse(line) : {});

/** All of a chunk's URLs, each followed by a line feed. */
export const unpackUrlText = ({ urls }: Chunk): string => decoder.decode(urls);

function ownLanguage({ url, details }: Entry): string {
  const own = details?.alternates?.find((each) => each.url === url && each.lang.toLowerCase() !== 'x-default');
  return (own?.lang ?? details?.news?.language ?? '').toLowerCase();
}

// No clean text starts with a tab.
export const RESTORABLE = '\t';

/** Raw dates are a fifth of all bytes. One that its stamp can restore is stored as its ending, which rows often share. */
export function unpackRawDates(column: Uint8Array, dates: Float64Array): (at: number) => string {
  const lines = unpackLines(column, dates.length);
  return (at) => {
    const line = lines[at] ?? '';
    return line[0] === RESTORABLE ? writeUsual(dates[at] ?? NO_DATE, line.slice(1)) : line;
  };
}

/** Packs at most 65,535 entries, none of which has a line break or a tab in a field. */
export function packEntries(entries: Entry[]): PackedEntries {
  const count = entries.length;
  const [dates, flags, langs] = [new Float64Array(count), new Uint8Array(count), new Uint16Array(count)];
  const column = (): string[] => Array(count).fill('');
  const [urls, rawDates, changefreqs, priorities, details] = [column(), column(), column(), column(), column()];
  const langIds = new Map([['', 0]]);
  let last = { ending: '', line: RESTORABLE };
  for (let at = 0; at < count; at++) {
    const entry = entries[at] as Entry;
    const date = parseDate(entry.rawDate);
    const ending = usualEnding(entry.rawDate, date);
    if (ending !== undefined && ending !== last.ending) last = { ending, line: RESTORABLE + ending };
    urls[at] = entry.url;
    dates[at] = date;
    rawDates[at] = ending === undefined ? entry.rawDate : last.line;
    changefreqs[at] = entry.changefreq;
    priorities[at] = entry.priority;
    flags[at] =
      (entry.kind === 'invalid' ? FLAG.invalid : 0) |
      (entry.relative ? FLAG.relative : 0) |
      (entry.rawDate && date === NO_DATE ? FLAG.unreadableDate : 0) |
      (entry.details?.alternates ? FLAG.alternates : 0);
    if (!entry.details) continue;
    details[at] = JSON.stringify(entry.details);
    const lang = ownLanguage(entry);
    const id = langIds.get(lang) ?? langIds.size;
    langIds.set(lang, id);
    langs[at] = id;
  }
  urls.push('');
  return {
    chunk: { urls: encode(urls.join('\n')), dates, flags, langs, langNames: [...langIds.keys()] },
    extras: {
      rawDates: packLines(rawDates),
      changefreqs: packLines(changefreqs),
      priorities: packLines(priorities),
      details: packLines(details),
    },
  };
}

export function packedBytes({ chunk, extras }: PackedEntries): number {
  const columns = [chunk.urls, chunk.dates, chunk.flags, chunk.langs, ...Object.values(extras)];
  return columns.reduce((sum, column) => sum + column.byteLength, 0);
}
