// Valid entries without details, gathered as the bytes of a chunk's columns. Nothing is allocated for an entry.
import { FLAG, type PackedEntries } from './chunk';
import { NO_DATE, type Stamp } from './date';

const LINE_FEED = 10;

/** Lines, each with its line feed. A writer reserves room, and then sets `bytes` and `length` itself. */
export class Column {
  bytes = new Uint8Array();
  length = 0;

  reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + more));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
  }

  addLine(source: Uint8Array, from: number, to: number): void {
    const { bytes } = this;
    let { length } = this;
    for (let at = from; at < to; at++) bytes[length++] = source[at] as number;
    bytes[length] = LINE_FEED;
    this.length = length + 1;
  }

  /** The first `count` of its `total` lines, which stay valid until it is written to. Leaves the column empty. */
  take(count: number, total: number): Uint8Array {
    let end = this.length;
    for (let line = total; line > count; line--) end = this.bytes.lastIndexOf(LINE_FEED, end - 2) + 1;
    this.length = 0;
    return this.bytes.subarray(0, end);
  }
}

/** As `extras` holds lines: without the last line feed, and only once where all are the same. */
function asExtra(lines: Uint8Array): Uint8Array {
  const period = lines.indexOf(LINE_FEED) + 1;
  let at = period;
  while (at < lines.length && lines[at] === lines[at - period]) at++;
  return lines.slice(0, (at < lines.length ? lines.length : period) - 1);
}

export class PlainRows {
  readonly urls = new Column();
  /** In their stored form. */
  readonly rawDates = new Column();
  readonly changefreqs = new Column();
  readonly priorities = new Column();
  private readonly dates: Stamp[] = [];
  private readonly unreadable: number[] = [];

  get length(): number {
    return this.dates.length;
  }

  reserve(bytes: number): void {
    for (const column of [this.urls, this.rawDates, this.changefreqs, this.priorities]) column.reserve(bytes);
  }

  /** Ends an entry, once each column has its line. */
  endRow(date: Stamp, hasRawDate: boolean): void {
    if (hasRawDate && date === NO_DATE) this.unreadable.push(this.dates.length);
    this.dates.push(date);
  }

  /** Packs the first `count` entries, at least one, as `packEntries` would. Forgets all. */
  take(count: number): PackedEntries {
    const total = this.length;
    const dates = new Float64Array(this.dates.splice(0)).slice(0, count);
    const flags = new Uint8Array(count);
    for (const row of this.unreadable.splice(0)) flags[row] = FLAG.unreadableDate;
    const extra = (column: Column): Uint8Array => asExtra(column.take(count, total));
    return {
      chunk: {
        urls: this.urls.take(count, total).slice(),
        dates,
        flags,
        langs: new Uint16Array(count),
        langNames: [''],
      },
      extras: {
        rawDates: extra(this.rawDates),
        changefreqs: extra(this.changefreqs),
        priorities: extra(this.priorities),
        details: new Uint8Array(),
      },
    };
  }
}
