// What each line of a saved scan must look like. The schemas only judge: lines are stored as they were read, so that
// optional fields from a later release survive.

import * as v from 'valibot';
import { isWebAddress, originOf } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { FLAWS, FORMATS, XML_CAUSES } from '@/lib/model/file';
import type { Halt } from '@/lib/model/halt';
import { parseJson } from '@/lib/model/json';
import { BUDGETS } from '@/lib/model/limits';
import type { CheckOutcome } from '@/lib/model/page-check';
import { type RobotsStatus, STATES, type Target } from '@/lib/model/scan';
import { VIAS } from '@/lib/model/source';
import { CUT_CAUSES, type FileStatus, type Refusal, type RequestFailure } from '@/lib/model/status';
import type { ChunkLine, Line } from './format';

/** The compiler asks for a shape for every member of the union. */
type Shapes<Union extends { kind: string }> = Record<Union['kind'], v.ObjectEntries>;

const END_OF_DATES = Date.UTC(10_001, 0);
const WEB_SCHEME = /^https?:\/\//i;

const text = v.string();
const flag = v.boolean();
const amount = v.pipe(v.number(), v.minValue(0));
const count = v.pipe(amount, v.safeInteger());
const time = v.pipe(amount, v.ltValue(END_OF_DATES));
const address = v.pipe(text, v.check(isWebAddress));
const origin = v.pipe(
  text,
  v.check((value) => originOf(value) === value),
);
const webText = v.pipe(text, v.regex(WEB_SCHEME), v.excludes('\n'));

const union = (shapes: Record<string, v.ObjectEntries>, tag = 'kind'): v.GenericSchema =>
  v.variant(
    tag,
    Object.entries(shapes).map(([name, shape]) => v.object({ [tag]: v.literal(name), ...shape })),
  );

const REQUEST_FAILURES: Shapes<RequestFailure> = {
  'needs-access': { host: text },
  'redirect-needs-access': { host: text, beyondSite: flag },
  'redirect-failed': {},
  'local-address': {},
  unreachable: {},
  timeout: {},
  offline: {},
};

const FAILURES: Shapes<RequestFailure | Refusal> = {
  ...REQUEST_FAILURES,
  'http-error': { status: count, retryAt: v.optional(amount) },
  challenge: { status: count },
  'sign-in': { status: count },
};

const FILE_STATUSES: Shapes<FileStatus> = {
  ...FAILURES,
  queued: {},
  reading: {},
  read: {},
  cut: { cause: v.picklist(CUT_CAUSES) },
  skipped: {},
  unticked: {},
  'not-sitemap': { body: v.picklist(['html', 'empty', 'other']) },
  duplicate: {},
  disallowed: {},
  'robots-failed': { host: text },
  'invalid-address': {},
  limit: { limit: v.picklist(['depth', 'scan-urls']) },
  crashed: {},
  'left-site': {},
  replaced: {},
  'bad-reply': {},
  'error-page': {},
  'like-page': {},
  'as-page': {},
};

const ROBOTS_STATUSES: Shapes<RobotsStatus> = {
  ...FAILURES,
  rules: { text, truncated: flag },
  'no-rules': { status: count },
};

const HALTS: Shapes<Halt> = {
  user: {},
  budget: {},
  offline: {},
  refusals: { status: count, retryAt: v.optional(amount) },
  'disk-full': {},
  crash: { message: text },
};

const TARGETS: Shapes<Target> = {
  site: {
    url: address,
    isSitemap: flag,
    links: v.array(text),
    hints: v.optional(v.object({ feeds: v.array(text), pageMap: v.optional(text) })),
  },
  sitemap: { url: address },
  files: { url: text },
};

const OUTCOMES: Shapes<CheckOutcome> = {
  ...REQUEST_FAILURES,
  answered: {
    status: count,
    finalUrl: address,
    redirected: flag,
    noindex: flag,
    canonical: v.optional(text),
    title: v.optional(text),
    description: v.optional(text),
  },
  challenge: { status: count },
  disallowed: {},
  'robots-failed': { host: text },
};

const scan = v.object({
  origin,
  target: union(TARGETS),
  state: v.picklist(Object.keys(STATES)),
  halt: v.optional(union(HALTS)),
  budget: v.picklist(Object.keys(BUDGETS)),
  days: v.optional(amount),
  staleIndex: flag,
  readHere: v.optional(v.array(text)),
  addedFiles: v.optional(v.array(text)),
  page: v.optional(v.object({ url: address })),
  checkedOrigins: v.optional(v.array(origin)),
  name: v.optional(text),
  pinned: v.optional(flag),
  crawl: v.optional(v.object({ levels: count, pages: count })),
  gentle: flag,
  requests: count,
  startedAt: time,
  updatedAt: time,
  storedBytes: count,
  listed: v.optional(count),
});

const content = v.object({
  version: text,
  format: v.picklist(FORMATS),
  chunks: count,
  entries: count,
  children: count,
  bytes: count,
  storedBytes: count,
  gzip: flag,
  flaws: v.array(v.picklist(FLAWS)),
  newestDate: time,
  fault: v.optional(v.object({ cause: v.picklist(XML_CAUSES), line: count, near: v.optional(text) })),
  wrongNamespace: v.optional(text),
  origins: v.optional(v.array(origin)),
  etag: v.optional(text),
  lastModified: v.optional(text),
});

const file = v.object({
  id: count,
  url: text,
  via: v.picklist(Object.keys(VIAS)),
  parent: v.optional(count),
  depth: count,
  indexDate: time,
  status: union(FILE_STATUSES),
  tries: count,
  guessAgain: v.optional(flag),
  finalUrl: v.optional(address),
  httpStatus: v.optional(count),
  bounds: v.optional(v.array(v.picklist(['levels', 'pages', 'trap']))),
  resumeKey: v.optional(text),
  offSite: v.optional(count),
  unchanged: v.optional(flag),
  content: v.optional(content),
  draft: v.optional(content),
});

const fields = v.record(text, text);

const details = v.object({
  alternates: v.optional(v.array(v.object({ lang: text, url: text }))),
  images: v.optional(v.array(fields)),
  videos: v.optional(v.array(fields)),
  news: v.optional(fields),
});

const checkRun = v.object({
  total: count,
  done: count,
  gapMs: amount,
  state: v.picklist(['running', 'paused', 'done']),
  halt: v.optional(union({ ...HALTS, 'needs-access': FAILURES['needs-access'], challenge: {} })),
});

const pageCheck = v.object({
  url: webText,
  outcome: union(OUTCOMES),
  hops: v.optional(v.array(v.object({ status: count, to: text }))),
});

const LINES: Record<Exclude<Line['type'], 'header'>, v.ObjectEntries> = {
  scan: { record: scan },
  robots: { record: v.object({ origin, status: union(ROBOTS_STATUSES) }) },
  file: { record: file },
  chunk: {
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
  },
  children: { version: text, list: v.array(v.object({ url: text, rawDate: text })) },
  'check-run': { record: checkRun, queue: v.array(webText) },
  checks: { list: v.array(pageCheck) },
  end: { lines: count },
};

const header = v.object({ format: text, version: count });
const line = union(LINES, 'type');

export const isHeader = (value: unknown): value is v.InferOutput<typeof header> => v.is(header, value);

/** Any line but the first. */
export const isLine = (value: unknown): value is Line => v.is(line, value);

/** Whether every column has a value for every entry, and all that the list would link to is http(s). */
export function isSoundChunk(chunk: ChunkLine): boolean {
  const { length } = chunk.dates;
  const urls = chunk.urls.split('\n');
  const lines = [chunk.details, chunk.titles, chunk.rawDates, chunk.changefreqs, chunk.priorities];
  const columns = [...lines.map((each = '') => each.split('\n')), (chunk.markup ?? '').split('\0')];
  return (
    urls.pop() === '' &&
    [urls, chunk.flags, chunk.langs].every((column) => column.length === length) &&
    columns.every((column) => column.length === 1 || column.length === length) &&
    chunk.langNames[0] === '' &&
    chunk.langs.every((lang) => lang < chunk.langNames.length) &&
    urls.every((url, at) => (chunk.flags[at] ?? 0) & FLAG.invalid || WEB_SCHEME.test(url)) &&
    (columns[0] ?? []).every((json) => !json || v.is(details, parseJson(json)))
  );
}
