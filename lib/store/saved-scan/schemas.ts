// The lines of a saved scan, and their types. The schemas only judge: lines are stored as they were read, so that
// optional fields from a later release survive.

import * as v from 'valibot';
import { FLAG } from '@/lib/model/chunk';
import { parseJson } from '@/lib/model/text';
import {
  checkRun,
  child,
  count,
  file,
  pageCheck,
  robots,
  scan,
  text,
  time,
  WEB_SCHEME,
  webText,
} from './record-schemas';

const header = v.object({ format: text, version: count, type: v.literal('header') });

/** A chunk and its extras, with text for bytes and plain arrays for typed ones. */
const chunk = v.object({
  type: v.literal('chunk'),
  version: text,
  position: count,
  urls: text,
  dates: v.array(time),
  flags: v.array(count),
  langs: v.array(count),
  langNames: v.array(text),
  rawDates: text,
  changefreqs: text,
  priorities: text,
  titles: v.optional(text),
  markup: v.optional(text),
  details: v.optional(text),
});

const line = v.variant('type', [
  v.object({ type: v.literal('scan'), record: scan }),
  v.object({ type: v.literal('robots'), record: robots }),
  v.object({ type: v.literal('file'), record: file }),
  chunk,
  v.object({ type: v.literal('children'), version: text, list: v.array(child) }),
  v.object({ type: v.literal('check-run'), record: checkRun, queue: v.array(webText) }),
  v.object({ type: v.literal('checks'), list: v.array(pageCheck) }),
  v.object({ type: v.literal('text'), markdown: text }),
  v.object({ type: v.literal('end'), lines: count }),
]);

const fields = v.record(text, text);

const details = v.object({
  alternates: v.optional(v.array(v.object({ lang: text, url: text }))),
  images: v.optional(v.array(fields)),
  videos: v.optional(v.array(fields)),
  news: v.optional(fields),
});

export type ChunkLine = v.InferOutput<typeof chunk>;
export type Line = v.InferOutput<typeof header | typeof line>;

/** Whatever else a later release's first line holds. */
export const isHeader = (value: unknown): value is Omit<v.InferOutput<typeof header>, 'type'> =>
  v.is(v.omit(header, ['type']), value);

/** Any line but the first. */
export const isLine = (value: unknown): value is v.InferOutput<typeof line> => v.is(line, value);

/** Whether every column has a value for every entry, and all that the list would link to is http(s). */
export function isValidChunk(stored: ChunkLine): boolean {
  const { length } = stored.dates;
  const urls = stored.urls.split('\n');
  const lines = [stored.details, stored.titles, stored.rawDates, stored.changefreqs, stored.priorities];
  const columns = [...lines.map((each = '') => each.split('\n')), (stored.markup ?? '').split('\0')];
  return (
    urls.pop() === '' &&
    [urls, stored.flags, stored.langs].every((column) => column.length === length) &&
    columns.every((column) => column.length === 1 || column.length === length) &&
    stored.langNames[0] === '' &&
    stored.langs.every((lang) => lang < stored.langNames.length) &&
    urls.every((url, at) => (stored.flags[at] ?? 0) & FLAG.invalid || WEB_SCHEME.test(url)) &&
    (columns[0] ?? []).every((json) => !json || v.is(details, parseJson(json)))
  );
}
