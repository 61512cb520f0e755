// Counts a scan's entries without keeping them: entries − invalid − duplicates − blocked = listed.
import { type Chunk, FLAG, unpackUrlText } from '@/lib/model/chunk';
import { type Judge, UNCHECKED } from '@/lib/read/robots/judge';
import { UrlSet } from './url-set';

/** A further flag, set while loading: an earlier row has this URL. */
export const REPEAT = 128;

export interface Counts {
  entries: number;
  invalid: number;
  duplicates: number;
  blocked: number;
  /** Listed URLs on origins whose robots.txt was not read. */
  unchecked: number;
  listed: number;
  /** Listed URLs on other hosts than the scanned site's, and the first of those hosts. */
  elsewhere: number;
  otherHost?: string;
  /** A robots.txt has too many rules to judge a list by. */
  tooManyRules?: true;
}

/** A chunk, opened and judged. */
export interface Rows extends Omit<Chunk, 'urls'> {
  count: number;
  /** All URLs, each followed by a line feed. Row N starts at `starts[N]`. */
  text: string;
  starts: Uint32Array;
  /** Equal URLs have equal ids. Invalid rows have none. */
  ids: Int32Array;
  verdicts: Int32Array;
}

/** Lines in one string. Line N starts at `starts[N]`. */
export type Lines = Pick<Rows, 'text' | 'starts' | 'count'>;

export const urlAt = ({ text, starts }: Lines, at: number): string => text.slice(starts[at], (starts[at + 1] ?? 0) - 1);

export const isListed = ({ verdicts }: Rows, at: number): boolean => (verdicts[at] ?? 0) <= 0;

const LINE_FEED = 10;

export function lineStarts(count: number, endFrom: (start: number) => number): Uint32Array {
  const starts = new Uint32Array(count + 1);
  for (let line = 0; line < count; line++) starts[line + 1] = endFrom(starts[line] ?? 0) + 1;
  return starts;
}

// Python's `splitlines`, Java and editors end a line at these too. Escaped, the address means the same.
const OTHER_LINE_ENDS = /[\x85\u2028\u2029]/g;

function onOneLineEach(chunk: Chunk): { chunk: Chunk; text: string } {
  const written = unpackUrlText(chunk);
  const text = written.length === chunk.urls.length ? written : written.replace(OTHER_LINE_ENDS, encodeURIComponent);
  return { text, chunk: text.length === written.length ? chunk : { ...chunk, urls: new TextEncoder().encode(text) } };
}

export class Tally {
  readonly urls = new UrlSet();
  readonly counts: Counts = {
    entries: 0,
    invalid: 0,
    duplicates: 0,
    blocked: 0,
    unchecked: 0,
    listed: 0,
    elsewhere: 0,
  };

  /** Leaves rows unchecked until `judgeSome`, and does not count verdicts. */
  lazy = false;
  hasAlternates = false;

  constructor(public judge: Judge) {}

  /** Takes over the chunk's arrays. */
  add(stored: Chunk): Rows {
    const { chunk, text } = onOneLineEach(stored);
    const { dates, flags, langs, langNames, titles } = chunk;
    const { counts, urls } = this;
    const count = flags.length;

    const starts = lineStarts(count, (from) => text.indexOf('\n', from));
    const isAscii = text.length === chunk.urls.length;
    const byteStarts = isAscii ? starts : lineStarts(count, (from) => chunk.urls.indexOf(LINE_FEED, from));
    let nextId = urls.size;
    const ids = urls.addLines(chunk.urls, byteStarts.subarray(1), (at) => !((flags[at] ?? 0) & FLAG.invalid));
    for (let at = 0; at < count; at++) {
      if (ids[at] === nextId) nextId++;
      else if (ids[at] === -1) counts.invalid++;
      else {
        flags[at] = (flags[at] ?? 0) | REPEAT;
        counts.duplicates++;
      }
    }
    counts.entries += count;
    this.hasAlternates ||= flags.some((flag) => flag & FLAG.alternates);
    const rows = { count, text, starts, ids, dates, flags, langs, langNames, titles, verdicts: new Int32Array(count) };
    this.judgeRows(rows, { bytes: chunk.urls, starts: byteStarts });
    return rows;
  }

  /** Works out all verdicts afresh. Takes every `Rows` that `add` gave. */
  rejudge(judge: Judge, all: Rows[]): void {
    this.judge = judge;
    Object.assign(this.counts, {
      blocked: 0,
      unchecked: 0,
      listed: 0,
      elsewhere: 0,
      otherHost: undefined,
      tooManyRules: undefined,
    });
    for (const rows of all) this.judgeRows(rows);
  }

  judgeSome(rows: Rows, mask: Uint8Array): void {
    for (let at = 0; this.lazy && at < rows.count; at++) {
      if (mask[at] && rows.verdicts[at] === UNCHECKED && (rows.ids[at] ?? -1) >= 0)
        rows.verdicts[at] = this.judge.verdict(urlAt(rows, at));
    }
  }

  private judgeRows(rows: Rows, utf8?: { bytes: Uint8Array; starts: Uint32Array }): void {
    if (this.lazy) return void rows.verdicts.fill(UNCHECKED);
    const { counts, judge } = this;
    for (let at = 0; at < rows.count; at++) {
      const flag = rows.flags[at] ?? 0;
      const verdict =
        flag & FLAG.invalid
          ? UNCHECKED
          : ((utf8 && judge.quickVerdict(utf8.bytes, utf8.starts[at] ?? 0, (utf8.starts[at + 1] ?? 0) - 1)) ??
            judge.verdict(urlAt(rows, at)));
      rows.verdicts[at] = verdict;
      if (flag & (FLAG.invalid | REPEAT)) continue;
      if (verdict > 0) counts.blocked++;
      else counts.listed++;
      if (verdict === UNCHECKED) counts.unchecked++;
      if (verdict > 0 || !judge.otherHost) continue;
      counts.elsewhere++;
      counts.otherHost ??= judge.otherHost;
    }
    if (judge.tooManyRules) counts.tooManyRules = true;
  }
}

export const isAllBlocked = ({ listed, blocked }: Counts): boolean => !listed && blocked > 0;
export const isAllElsewhere = ({ listed, elsewhere }: Counts): boolean => listed > 0 && elsewhere === listed;
