import type { Entry } from '@/lib/model/entry';
import { MAX_ENTRY_CHARS } from '@/lib/model/limits';
import { cleanAddress, cleanText, type EntryMaker } from './entry-maker';
import type { Parser } from './parser';

const columnsOf = (line: string): string[] => line.trim().split('\t');

/** A line's address, without the quotes and further columns that a spreadsheet adds. */
export function addressInLine(line: string): string {
  const text = cleanAddress(columnsOf(line)[0] ?? '');
  return /^"((?:[^"]|"")*)"(?:$|[,;])/.exec(text)?.[1]?.replaceAll('""', '"').trim() ?? text;
}

/** One address a line. */
export class TextListParser implements Parser {
  readonly report = { malformed: false, unclosed: false, entryTooBig: false };
  private rest = '';

  constructor(private readonly maker: EntryMaker) {}

  push(text: string): Entry[] {
    const lines = text.split(/[\r\n]/);
    lines[0] = this.rest + lines[0];
    this.rest = lines.pop() ?? '';
    if (this.rest.length > MAX_ENTRY_CHARS) this.rest = this.rest.slice(0, MAX_ENTRY_CHARS + 1);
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
    const address = addressInLine(line);
    if (/^(?:#|[,;]*$)/.test(address)) return [];
    return [this.maker.make('page', address, cleanText(columnsOf(line)[1] ?? ''))];
  }
}
