// Entries to chunks. They become bytes as soon as they come: entries that waited would keep their source text alive,
// and the garbage collector would spend as long on moving them as the reader did on making them.

import { FLAG, type PackedEntries, RESTORABLE } from '@/lib/model/chunk';
import { isW3cDate, NO_DATE, parseDate, usualDate, usualEnding } from '@/lib/model/date';
import type { Entry } from '@/lib/model/entry';

export const CHUNK_ENTRIES = 25_000;

const encoder = new TextEncoder();

const CHANGEFREQ = /^(?:always|hourly|daily|weekly|monthly|yearly|never|)$/i;

export const isBadHint = (changefreq: string, priority: string): boolean =>
  !CHANGEFREQ.test(changefreq) || !(Number(priority) >= 0 && Number(priority) <= 1);

/** Lines as UTF-8, in a buffer that serves chunk after chunk. */
class Column {
  private bytes = new Uint8Array(0);
  private length = 0;
  private waiting: string[] = [];
  /** While all lines are the same, they are only counted. */
  private same = '';
  private sameCount = 0;

  add(line: string): void {
    if (this.sameCount === 0) this.same = line;
    if (this.sameCount >= 0 && line === this.same) this.sameCount++;
    else {
      this.spread();
      this.waiting.push(line);
    }
  }

  /** Writes out the lines that were only counted. */
  spread(): void {
    for (; this.sameCount > 0; this.sameCount--) this.waiting.push(this.same);
    this.sameCount = -1;
  }

  encode(): void {
    if (!this.waiting.length) return;
    this.waiting.push('');
    const text = this.waiting.join('\n');
    this.waiting.length = 0;
    const most = this.length + 3 * text.length;
    if (most > this.bytes.length) {
      const larger = new Uint8Array(2 * most);
      larger.set(this.bytes.subarray(0, this.length));
      this.bytes = larger;
    }
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** Without the last `dropped` bytes: by default, the line feed after the last line. */
  take(dropped = 1): Uint8Array {
    const column = this.sameCount > 0 ? encoder.encode(this.same) : this.bytes.slice(0, this.length - dropped);
    this.length = this.sameCount = 0;
    return column;
  }
}

export class Packer {
  size = 0;
  markupChars = 0;
  private readonly urls = new Column();
  private readonly titles = new Column();
  private readonly rawDates = new Column();
  private readonly changefreqs = new Column();
  private readonly priorities = new Column();
  /** One string for each call of `add`: a copy, which lets go of the source. */
  private markup: string[] = [];
  private lastMarkup = '';
  private readonly dates = new Float64Array(CHUNK_ENTRIES);
  private readonly flags = new Uint8Array(CHUNK_ENTRIES);
  private readonly langs = new Uint16Array(CHUNK_ENTRIES);
  private langIds = new Map([['', 0]]);
  /** Neighbours nearly always share these. */
  private readonly last = { ending: '', line: '', changefreq: '', priority: '', isBadHint: false };

  /** Takes what still fits into CHUNK_ENTRIES. No field but `markup` has a line break or a tab, and none has NUL. */
  add(entries: Entry[]): void {
    if (!entries.length) return;
    this.urls.spread();
    for (const entry of entries) this.addEntry(entry, this.size++);
    this.markup.push(entries.map(({ markup }) => this.storedMarkup(markup)).join('\0'));
    for (const column of [this.urls, this.titles, this.rawDates, this.changefreqs, this.priorities]) column.encode();
  }

  private addEntry(entry: Entry, at: number): void {
    const { langIds } = this;
    const { lacked, lang } = entry;
    this.urls.add(entry.url);
    this.titles.add(entry.title);
    this.flags[at] =
      (entry.kind === 'invalid' ? FLAG.invalid : 0) |
      (!lacked ? 0 : lacked === 'origin' ? FLAG.relative : FLAG.noScheme) |
      (entry.hasAlternates ? FLAG.alternates : 0) |
      this.addDate(entry.rawDate, at) |
      this.addHints(entry);
    this.langs[at] = lang ? (langIds.get(lang) ?? langIds.set(lang, langIds.size).size - 1) : 0;
  }

  private storedMarkup(markup: string): string {
    const stored = markup && markup === this.lastMarkup ? RESTORABLE : markup;
    this.lastMarkup = markup;
    this.markupChars += stored.length;
    return stored;
  }

  /** Gives the flags that the date earns. */
  private addDate(rawDate: string, at: number): number {
    const { last } = this;
    const usual = usualDate(rawDate);
    const date = usual || parseDate(rawDate);
    this.dates[at] = date;
    if (!usual) {
      this.rawDates.add(rawDate);
      return date === NO_DATE ? (rawDate ? FLAG.unreadableDate : 0) : isW3cDate(rawDate) ? 0 : FLAG.looseDate;
    }
    const ending = usualEnding(rawDate);
    if (ending !== last.ending) [last.ending, last.line] = [ending, RESTORABLE + ending];
    this.rawDates.add(last.line);
    return 0;
  }

  private addHints({ changefreq, priority }: Entry): number {
    const { last } = this;
    if (changefreq !== last.changefreq || priority !== last.priority)
      [last.changefreq, last.priority, last.isBadHint] = [changefreq, priority, isBadHint(changefreq, priority)];
    this.changefreqs.add(last.changefreq);
    this.priorities.add(last.priority);
    return last.isBadHint ? FLAG.badHint : 0;
  }

  /** Gives the chunk, and starts the next. */
  take(): PackedEntries {
    const { size, langIds } = this;
    const markup = this.markupChars ? this.markup.join('\0') : '';
    this.size = this.markupChars = 0;
    this.markup = [];
    this.lastMarkup = '';
    this.langIds = new Map([['', 0]]);
    return {
      chunk: {
        urls: this.urls.take(0),
        dates: this.dates.slice(0, size),
        flags: this.flags.slice(0, size),
        langs: this.langs.slice(0, size),
        langNames: [...langIds.keys()],
        titles: this.titles.take(),
      },
      extras: {
        rawDates: this.rawDates.take(),
        changefreqs: this.changefreqs.take(),
        priorities: this.priorities.take(),
        markup,
      },
    };
  }
}

/** Takes CHUNK_ENTRIES at most. */
export function packEntries(entries: Entry[]): PackedEntries {
  const packer = new Packer();
  packer.add(entries);
  return packer.take();
}
