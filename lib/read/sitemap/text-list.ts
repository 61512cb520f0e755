import type { Entry } from '@/lib/model/entry';
import { MAX_ENTRY_CHARS } from '@/lib/model/limits';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';
import type { Parser } from './parser';

const QUOTED = /^"([^"]*(?:""[^"]*){0,100})"(?:$|[,;\t]\s*"?([^",;\t]*))/;
// An unquoted comma or semicolon is no separator: addresses hold them too.
const SEPARATOR = /\t| (?=\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]{5,30})?$)/;

/** A line's address, and the date that a spreadsheet or a script put beside it. */
export function columnsOf(line: string): { address: string; date: string } {
  const text = line.trim();
  const quoted = QUOTED.exec(text);
  const [address = '', date = ''] = quoted ? [quoted[1]?.replaceAll('""', '"'), quoted[2]] : text.split(SEPARATOR, 2);
  return { address: cleanAddress(address), date: date && cleanText(date) };
}

/** One address a line. */
export class TextListParser implements Parser {
  readonly report = { malformed: false, unclosed: false, entryTooBig: false };
  private rest = '';

  constructor(private readonly maker: EntryMaker) {}

  push(text: string): Entry[] {
    const lines = text.split(/[\r\n]/);
    // A line past the limit grows no further.
    lines[0] = this.rest.length > MAX_ENTRY_CHARS ? this.rest : this.rest + lines[0];
    this.rest = lines.pop() ?? '';
    return lines.flatMap((line) => this.entriesOf(line));
  }

  end(cut: boolean): Entry[] {
    return cut ? [] : this.entriesOf(this.rest);
  }

  private entriesOf(line: string): Entry[] {
    if (line.length > MAX_ENTRY_CHARS) {
      this.report.entryTooBig = true;
      return [this.maker.make('page', '', '')];
    }
    const { address, date } = columnsOf(line);
    if (/^(?:#|[,;]*$)/.test(address)) return [];
    return [this.maker.make('page', address, date)];
  }
}
