// A saved scan is gzip-compressed JSON Lines. docs/reference/storage.md describes every line.

import type { Content, FileRecord } from '@/lib/model/file';
import type { StoredEntries } from '@/lib/store/format-1';
import type { ChunkLine } from './schemas';

export const SAVED_FORMAT = 'sitemap-lantern-scan';
export const SAVED_VERSION = 3;

export class Damaged extends Error {}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Every reading that the files refer to, by its version. */
export const readingsOf = (files: FileRecord[]): Map<string, Content> =>
  new Map(
    files.flatMap(({ content, draft }) => [content ?? [], draft ?? []].flat()).map((each) => [each.version, each]),
  );

export const chunkLine = (version: string, position: number, { chunk, extras }: StoredEntries): ChunkLine => ({
  type: 'chunk',
  version,
  position,
  urls: decoder.decode(chunk.urls),
  dates: Array.from(chunk.dates),
  flags: Array.from(chunk.flags),
  langs: Array.from(chunk.langs),
  langNames: chunk.langNames,
  rawDates: decoder.decode(extras.rawDates),
  changefreqs: decoder.decode(extras.changefreqs),
  priorities: decoder.decode(extras.priorities),
  titles: chunk.titles && decoder.decode(chunk.titles),
  markup: extras.markup,
  details: extras.details && decoder.decode(extras.details),
});

export const entriesOf = (line: ChunkLine): StoredEntries => ({
  chunk: {
    urls: encoder.encode(line.urls),
    dates: Float64Array.from(line.dates),
    flags: Uint8Array.from(line.flags),
    langs: Uint16Array.from(line.langs),
    langNames: line.langNames,
    ...(line.titles !== undefined && { titles: encoder.encode(line.titles) }),
  },
  extras: {
    rawDates: encoder.encode(line.rawDates),
    changefreqs: encoder.encode(line.changefreqs),
    priorities: encoder.encode(line.priorities),
    ...(line.markup !== undefined && { markup: line.markup }),
    ...(line.details !== undefined && { details: encoder.encode(line.details) }),
  },
});
