// The columns that stay in the store until someone asks for them.
import { unpackLines, unpackMarkup, unpackRawDates } from '@/lib/model/chunk';
import type { Details } from '@/lib/model/entry';
import { readDetails } from '@/lib/read/sitemap/details';
import { EntryMaker } from '@/lib/read/sitemap/entry-maker';
import type { Store } from '@/lib/store/store';
import type { Block } from './table';

export interface Extras {
  rawDate(at: number): string;
  changefreqs: string[];
  priorities: string[];
  details(at: number): Details;
  /** The XML that its details are read from. */
  markup(at: number): string;
  /** The address of its first image. */
  image(at: number): string;
}

export async function loadExtras(store: Store, { key, count, dates, file }: Block): Promise<Extras> {
  // Rows that were never stored, such as the user's own list, have none.
  if (!key[0])
    return {
      rawDate: () => '',
      changefreqs: [],
      priorities: [],
      details: () => ({}),
      markup: () => '',
      image: () => '',
    };
  const extras = await store.extras(key);
  if (!extras) throw new Error('A stored part of this scan is missing.');
  const maker = new EntryMaker(file.finalUrl ?? file.url);
  let lines: string[] | undefined;
  let last = { line: '', details: {} };
  const lineAt = (at: number): string => {
    lines ??= unpackMarkup(extras, count);
    return lines[at] ?? '';
  };
  const details = (at: number): Details => {
    const line = lineAt(at);
    if (line !== last.line) last = { line, details: readDetails(line, maker) };
    return last.details;
  };
  return {
    rawDate: unpackRawDates(extras.rawDates, dates),
    changefreqs: unpackLines(extras.changefreqs, count),
    priorities: unpackLines(extras.priorities, count),
    details,
    markup: lineAt,
    image: (at) => (lineAt(at).includes('image') ? (details(at).images?.[0]?.loc ?? '') : ''),
  };
}
