import type { Entry } from '@/lib/model/entry';

/** Turns a text of one format into entries. Any split of the text gives the same entries. */
export interface Parser {
  readonly report: { malformed: boolean; unclosed: boolean; entryTooBig: boolean };
  push(text: string): Entry[];
  /** `cut` says that the text is known to have broken off. */
  end(cut: boolean): Entry[];
}
