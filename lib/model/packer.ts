// Entries to chunks. They become bytes as soon as they come: entries that waited would keep their source text alive,
// and the garbage collector would spend as long on moving them as the reader did on making them.

import { FLAG, type PackedEntries, RESTORABLE } from './chunk';
import { isW3cDate, NO_DATE, parseDate, usualEnding } from './date';
import type { Entry } from './entry';

export const CHUNK_ENTRIES = 25_000;

const encoder = new TextEncoder();

const CHANGEFREQ = /^(?:always|hourly|daily|weekly|monthly|yearly|never|)$/i;

const isBadHint = (changefreq: string, priority: string): boolean =>
  !CHANGEFREQ.test(changefreq) || !(Number(priority) >= 0 && Number(priority) <= 1);

/** Lines as UTF-8, in a buffer that serves chunk after chunk. */
class Column {
  private bytes = new Uint8Array(0);
  private length = 0;
  /** While all lines are the same, they are only counted. */
  private same: { line: string; count: number } | undefined;

  add(lines: string[]): void {
    if (!this.length) {
      const { line = lines[0] ?? '', count = 0 } = this.same ?? {};
      if (lines.every((each) => each === line)) {
        this.same = { line, count: count + lines.length };
        return;
      }
      this.write(`${line}\n`.repeat(count));
      this.same = undefined;
    }
    this.write(lines.join('\n'));
    this.write('\n');
  }

  write(text: string): void {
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
    const column = this.length ? this.bytes.slice(0, this.length - dropped) : encoder.encode(this.same?.line);
    this.length = 0;
    this.same = undefined;
    return column;
  }
}

export class Packer {
  size = 0;
  private readonly urls = new Column();
  private readonly titles = new Column();
  private readonly rawDates = new Column();
  private readonly changefreqs = new Column();
  private readonly priorities = new Column();
  private markup: string[] = [];
  private hasMarkup = false;
  private readonly dates = new Float64Array(CHUNK_ENTRIES);
  private readonly flags = new Uint8Array(CHUNK_ENTRIES);
  private readonly langs = new Uint16Array(CHUNK_ENTRIES);
  private langIds = new Map([['', 0]]);

  /** Takes what still fits into CHUNK_ENTRIES. No field but `markup` has a line break or a tab, and none has NUL. */
  add(entries: Entry[]): void {
    if (!entries.length) return;
    const { dates, flags, langs, langIds } = this;
    let last = { ending: '', line: RESTORABLE, isW3c: false };
    const hint = { changefreq: '', priority: '', isBad: false };
    const rawDates = entries.map(({ kind, lacked, changefreq, priority, rawDate, hasAlternates, lang }) => {
      const at = this.size++;
      const date = parseDate(rawDate);
      dates[at] = date;
      const ending = usualEnding(rawDate, date);
      if (ending !== undefined && ending !== last.ending)
        last = { ending, line: RESTORABLE + ending, isW3c: isW3cDate(rawDate) };
      const isLoose = date !== NO_DATE && !(ending === undefined ? isW3cDate(rawDate) : last.isW3c);
      if (changefreq !== hint.changefreq || priority !== hint.priority)
        Object.assign(hint, { changefreq, priority, isBad: isBadHint(changefreq, priority) });
      flags[at] =
        (kind === 'invalid' ? FLAG.invalid : 0) |
        (!lacked ? 0 : lacked === 'origin' ? FLAG.relative : FLAG.noScheme) |
        (rawDate && date === NO_DATE ? FLAG.unreadableDate : 0) |
        (isLoose ? FLAG.looseDate : 0) |
        (hint.isBad ? FLAG.badHint : 0) |
        (hasAlternates ? FLAG.alternates : 0);
      langs[at] = lang ? (langIds.get(lang) ?? langIds.set(lang, langIds.size).size - 1) : 0;
      return ending === undefined ? rawDate : last.line;
    });
    this.urls.write(entries.map(({ url }) => url).join('\n'));
    this.urls.write('\n');
    this.rawDates.add(rawDates);
    this.titles.add(entries.map(({ title }) => title));
    this.changefreqs.add(entries.map(({ changefreq }) => changefreq));
    this.priorities.add(entries.map(({ priority }) => priority));
    const markups = entries.map(({ markup }, at) =>
      markup && at > 0 && markup === entries[at - 1]?.markup ? RESTORABLE : markup,
    );
    this.hasMarkup ||= markups.some(Boolean);
    this.markup.push(markups.join('\0'));
  }

  /** Gives the chunk, and starts the next. */
  take(): PackedEntries {
    const { size, langIds } = this;
    const markup = this.hasMarkup ? this.markup.join('\0') : '';
    this.size = 0;
    this.markup = [];
    this.hasMarkup = false;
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
