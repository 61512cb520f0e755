// A backup is gzip-compressed JSON Lines: a header, a line for each site, and an end.
// docs/reference/storage.md describes them.

import * as v from 'valibot';
import { originOf } from '@/lib/address/url';
import type { OwnColumn } from '@/lib/model/page-facts';
import type { Corrections } from '@/lib/model/scan';
import { count, keyOf, origin, record, target, text, time } from '@/lib/store/saved-scan/record-schemas';
import { LOG_KINDS, type LogEntry, NEWS_KINDS } from './log';
import { INTERVALS, type WatchChoices } from './watch';

export const BACKUP_FORMAT = 'sitemap-lantern-sites';
export const BACKUP_VERSION = 1;

const { optional, array } = v;
const flag = v.boolean();
const texts = array(text);
const value = optional(v.union([text, v.number()]));

const entry = record<LogEntry>({
  kind: v.picklist(LOG_KINDS),
  url: text,
  at: time,
  title: optional(text),
  before: value,
  after: value,
  currency: optional(text),
  file: optional(v.string()),
  outside: optional(v.literal(true)),
});

const watch = record<WatchChoices>({
  interval: keyOf(INTERVALS),
  filter: optional(
    v.partial(
      v.object({
        text,
        folders: v.record(text, flag),
        language: text,
        version: text,
        section: text,
        kind: text,
        files: texts,
        hosts: texts,
        langs: texts,
        types: texts,
      }),
    ),
  ),
  kinds: array(v.picklist(NEWS_KINDS)),
  pages: count,
});

/** Parsing drops every other field, so no scan id and no waiting run comes in with a file. */
export const siteLine = v.pipe(
  v.object({
    type: v.literal('site'),
    origin,
    target,
    corrections: optional(
      record<Corrections>({ readHere: optional(texts), asPages: optional(flag), addedFiles: optional(texts) }),
    ),
    listed: flag,
    watch: optional(watch),
    trend: array(v.object({ at: time, urls: count })),
    seenAt: time,
    columns: array(record<OwnColumn>({ name: text, selector: text, isPrice: optional(flag) })),
    pages: array(v.object({ entries: array(entry), omitted: optional(count) })),
  }),
  v.check((site) => site.target.kind !== 'files' && originOf(site.target.url) === site.origin),
);

export type BackedUpSite = v.InferOutput<typeof siteLine>;

export const endLine = v.object({ type: v.literal('end'), sites: count });
