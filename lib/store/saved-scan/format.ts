// A saved scan is gzip-compressed JSON Lines. docs/storage.md describes every line.
import type { PackedEntries } from '@/lib/model/chunk';
import type { Child } from '@/lib/model/entry';
import type { Content, FileRecord } from '@/lib/model/file';
import type { CheckRun, PageCheck } from '@/lib/model/page-check';
import type { RobotsRecord, Scan } from '@/lib/model/scan';

export const SAVED_FORMAT = 'sitemap-lantern-scan';
export const SAVED_VERSION = 2;

/** A chunk and its extras, with text for bytes and plain arrays for typed ones. */
export interface ChunkLine {
  type: 'chunk';
  version: string;
  position: number;
  urls: string;
  dates: number[];
  flags: number[];
  langs: number[];
  langNames: string[];
  rawDates: string;
  changefreqs: string;
  priorities: string;
  /** From version 2. */
  titles?: string;
  markup?: string;
  /** Version 1. */
  details?: string;
}

export type Line =
  | { format: typeof SAVED_FORMAT; version: number; type: 'header' }
  | { type: 'scan'; record: Scan }
  | { type: 'robots'; record: RobotsRecord }
  | { type: 'file'; record: FileRecord }
  | ChunkLine
  | { type: 'children'; version: string; list: Child[] }
  | { type: 'check-run'; record: CheckRun; queue: string[] }
  | { type: 'checks'; list: PageCheck[] }
  | { type: 'end'; lines: number };

export class Damaged extends Error {}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Every reading that the files refer to, by its version. */
export const readingsOf = (files: FileRecord[]): Map<string, Content> =>
  new Map(
    files.flatMap(({ content, draft }) => [content ?? [], draft ?? []].flat()).map((each) => [each.version, each]),
  );

export const chunkLine = (version: string, position: number, { chunk, extras }: PackedEntries): ChunkLine => ({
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

export const entriesOf = (line: ChunkLine): PackedEntries => ({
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
