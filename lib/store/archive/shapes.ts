// What each line of a saved scan must look like. Fields that are not named here pass unchecked, so that optional
// ones from a later release survive.

import { isWebAddress, originOf } from '@/lib/model/address';
import { FLAG } from '@/lib/model/chunk';
import type { FileStatus, Refusal, RequestFailure } from '@/lib/model/file';
import { BUDGETS } from '@/lib/model/limits';
import type { CheckOutcome } from '@/lib/model/page-check';
import type { Halt, RobotsStatus, Target } from '@/lib/model/scan';
import { EXTRA_SOURCES } from '@/lib/model/source';
import type { ChunkLine, Line } from './format';
import { parseJson } from './lines';

type Check = (value: unknown) => boolean;
type Shape = Record<string, Check>;
type Shapes<Union extends { kind: string }> = Record<Union['kind'], Shape>;

const END_OF_DATES = Date.UTC(10_001, 0);
const WEB_SCHEME = /^https?:\/\//i;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const amount: Check = (value) => typeof value === 'number' && value >= 0;
const count: Check = (value) => Number.isSafeInteger(value) && amount(value);
const time: Check = (value) => typeof value === 'number' && value >= 0 && value < END_OF_DATES;
const address: Check = (value) => typeof value === 'string' && isWebAddress(value);
const origin: Check = (value) => typeof value === 'string' && originOf(value) === value;

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

function oneOf(...allowed: unknown[]): Check {
  return (value) => allowed.includes(value);
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function record(shape: Shape): Check {
  const checks = Object.entries(shape);
  return (value) => isObject(value) && checks.every(([name, check]) => check(value[name]));
}

function union(shapes: Record<string, Shape>, tag = 'kind'): Check {
  const checks = new Map<unknown, Check>(Object.entries(shapes).map(([name, shape]) => [name, record(shape)]));
  return (value) => isObject(value) && (checks.get(value[tag])?.(value) ?? false);
}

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
  'http-error': { status: count, retryAt: optional(amount) },
  challenge: { status: count },
};

const FILE_STATUSES: Shapes<FileStatus> = {
  ...FAILURES,
  queued: {},
  reading: {},
  read: {},
  cut: {
    cause: oneOf(
      'connection',
      'silence',
      'trickle',
      'unclosed',
      'gzip',
      'file-size',
      'entry-size',
      'scan-urls',
      'scan-files',
    ),
  },
  skipped: {},
  unticked: {},
  'not-sitemap': { body: oneOf('html', 'empty', 'other') },
  duplicate: {},
  disallowed: {},
  'robots-failed': { host: text },
  'invalid-address': {},
  limit: { limit: oneOf('depth', 'scan-urls') },
  crashed: {},
  'left-site': {},
  'bad-reply': {},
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
  refusals: { status: count, retryAt: optional(amount) },
  'disk-full': {},
  crash: { message: text },
};

const TARGETS: Shapes<Target> = {
  site: { url: address, isSitemap: flag, links: listOf(text) },
  sitemap: { url: address },
  files: { url: text },
};

const scan = record({
  origin,
  target: union(TARGETS),
  state: oneOf('running', 'paused', 'complete', 'partial', 'needs-access', 'none', 'refused', 'closed', 'error'),
  halt: optional(union(HALTS)),
  budget: oneOf(...Object.keys(BUDGETS)),
  days: optional(amount),
  staleIndex: flag,
  checkedOrigins: optional(listOf(origin)),
  name: optional(text),
  pinned: optional(flag),
  gentle: flag,
  requests: count,
  startedAt: time,
  updatedAt: time,
  storedBytes: count,
  listed: optional(count),
});

const content = record({
  version: text,
  format: oneOf('urlset', 'index', 'text', 'rss', 'atom', 'json-feed', 'llms', 'html', 'cdx'),
  chunks: count,
  entries: count,
  children: count,
  bytes: count,
  storedBytes: count,
  gzip: flag,
  flaws: listOf(oneOf('malformed', 'junk-before-root', 'no-root', 'wrong-encoding')),
  newestDate: time,
  etag: optional(text),
  lastModified: optional(text),
});

const file = record({
  id: count,
  url: text,
  via: oneOf('robots', 'tab', 'link', 'guess', 'index', 'user', 'local', 'listed', ...EXTRA_SOURCES),
  parent: optional(count),
  depth: count,
  indexDate: time,
  status: union(FILE_STATUSES),
  tries: count,
  guessAgain: optional(flag),
  finalUrl: optional(address),
  httpStatus: optional(count),
  unchanged: optional(flag),
  content: optional(content),
  draft: optional(content),
});

const fields: Check = (value) => isObject(value) && Object.values(value).every(text);

const details = record({
  alternates: optional(listOf(record({ lang: text, url: text }))),
  images: optional(listOf(fields)),
  videos: optional(listOf(fields)),
  news: optional(fields),
});

const webText: Check = (value) => typeof value === 'string' && WEB_SCHEME.test(value) && !value.includes('\n');

const OUTCOMES: Shapes<CheckOutcome> = {
  ...REQUEST_FAILURES,
  answered: { status: count, finalUrl: address, redirected: flag, noindex: flag, canonical: optional(text) },
  disallowed: {},
  'robots-failed': { host: text },
};

const checkRun = record({
  total: count,
  done: count,
  gapMs: amount,
  state: oneOf('running', 'paused', 'done'),
  halt: optional(union({ ...HALTS, 'needs-access': FAILURES['needs-access'] })),
});

const pageCheck = record({
  url: webText,
  outcome: union(OUTCOMES),
  hops: optional(listOf(record({ status: count, to: text }))),
});

const LINES: Record<Exclude<Line['type'], 'header'>, Shape> = {
  scan: { record: scan },
  robots: { record: record({ origin, status: union(ROBOTS_STATUSES) }) },
  file: { record: file },
  chunk: {
    version: text,
    position: count,
    urls: text,
    dates: listOf(time),
    flags: listOf(count),
    langs: listOf(count),
    langNames: listOf(text),
    rawDates: text,
    changefreqs: text,
    priorities: text,
    details: text,
  },
  children: { version: text, list: listOf(record({ url: text, rawDate: text })) },
  'check-run': { record: checkRun, queue: listOf(webText) },
  checks: { list: listOf(pageCheck) },
  end: { lines: count },
};

const line = union(LINES, 'type');

export const isHeader = (value: unknown): value is { format: string; version: number } =>
  record({ format: text, version: count })(value);

/** Any line but the first. */
export const isLine = (value: unknown): value is Line => line(value);

/** Whether every column has a value for every entry, and all that the list would link to is http(s). */
export function isSoundChunk(chunk: ChunkLine): boolean {
  const { length } = chunk.dates;
  const urls = chunk.urls.split('\n');
  const columns = [chunk.rawDates, chunk.changefreqs, chunk.priorities, chunk.details].map((each) => each.split('\n'));
  return (
    urls.pop() === '' &&
    [urls, chunk.flags, chunk.langs].every((column) => column.length === length) &&
    columns.every((column) => column.length === 1 || column.length === length) &&
    chunk.langNames[0] === '' &&
    chunk.langs.every((lang) => lang < chunk.langNames.length) &&
    urls.every((url, at) => (chunk.flags[at] ?? 0) & FLAG.invalid || WEB_SCHEME.test(url)) &&
    (columns[3] ?? []).every((json) => !json || details(parseJson(json)))
  );
}
