// The stored records as schemas. Each is built by `record` or `variants`, so a field or a kind that is added to a
// record's type does not compile until it has a schema here.

import * as v from 'valibot';
import { isWebAddress, originOf } from '@/lib/address/url';
import type { Child } from '@/lib/model/entry';
import { type Content, type FileRecord, FLAWS, FORMATS, XML_CAUSES, type XmlFault } from '@/lib/model/file';
import type { Halt } from '@/lib/model/halt';
import { BUDGETS } from '@/lib/model/limits';
import {
  type CheckOutcome,
  type CheckRun,
  DATE_DOUBTS,
  type Followed,
  type Hop,
  type PageCheck,
  type ReadingPlan,
  RUN_KINDS,
  STAND_INS,
  UNREAD_REASONS,
  type UnreadPage,
} from '@/lib/model/page-check';
import { FACTS, type FactName, type PageFacts, type TextRef } from '@/lib/model/page-facts';
import { type RobotsRecord, type RobotsStatus, type Scan, STATES, type Target } from '@/lib/model/scan';
import { type CrawlLimits, type Exploration, type OpenPage, type PageHints, VIAS } from '@/lib/model/source';
import { CUT_CAUSES, type FileStatus, type Refusal, type RequestFailure } from '@/lib/model/status';

type Schema<T> = v.GenericSchema<unknown, T>;
type Fields<T> = { [Name in keyof Required<T>]: Schema<T[Name]> };
type Variants<Union extends Record<Tag, string>, Tag extends string = 'kind'> = {
  [Member in Union as Member[Tag]]: Fields<Omit<Member, Tag>>;
};

export const record = <T>(fields: Fields<T>): Schema<T> => v.object(fields as v.ObjectEntries) as Schema<T>;

const variants = <Union extends Record<Tag, string>, Tag extends string = 'kind'>(
  members: Variants<Union, Tag>,
  tag = 'kind',
): Schema<Union> =>
  v.variant(
    tag,
    Object.entries<v.ObjectEntries>(members as Record<string, v.ObjectEntries>).map(([name, fields]) =>
      v.object({ [tag]: v.literal(name), ...fields }),
    ),
  ) as Schema<Union>;

export const keyOf = <Key extends string>(table: Record<Key, unknown>): Schema<Key> =>
  v.picklist(Object.keys(table) as Key[]);

const END_OF_DATES = Date.UTC(10_001, 0);
export const WEB_SCHEME = /^https?:\/\//i;

const { optional, array } = v;
export const text = v.string();
const flag = v.boolean();
const amount = v.pipe(v.number(), v.minValue(0));
export const count = v.pipe(amount, v.safeInteger());
export const time = v.pipe(amount, v.ltValue(END_OF_DATES));
const address = v.pipe(text, v.check(isWebAddress));
export const origin = v.pipe(
  text,
  v.check((value) => originOf(value) === value),
);
export const webText = v.pipe(text, v.regex(WEB_SCHEME), v.excludes('\n'));

const REQUEST_FAILURES: Variants<RequestFailure> = {
  'needs-access': { host: text },
  'redirect-needs-access': { host: text, beyondSite: flag },
  'redirect-failed': {},
  'local-address': {},
  unreachable: {},
  timeout: {},
  offline: {},
};

const FAILURES: Variants<RequestFailure | Refusal> = {
  ...REQUEST_FAILURES,
  'http-error': { status: count, retryAt: optional(amount) },
  challenge: { status: count },
  'sign-in': { status: count },
};

const fileStatus = variants<FileStatus>({
  ...FAILURES,
  queued: {},
  reading: {},
  read: {},
  cut: { cause: v.picklist(CUT_CAUSES) },
  skipped: {},
  unticked: {},
  'not-sitemap': {
    body: v.picklist(['html', 'empty', 'other']),
    page: optional(v.picklist(['not-found', 'password'])),
  },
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
});

const HALTS: Variants<Halt> = {
  user: {},
  budget: {},
  offline: {},
  refusals: { status: count, retryAt: optional(amount) },
  'disk-full': {},
  crash: { message: text },
};

const hints = optional(
  record<PageHints>({
    feeds: array(text),
    pageMap: optional(text),
    canonical: optional(text),
    translations: optional(array(text)),
    signIn: optional(flag),
  }),
);
const bounds = array(v.picklist(['levels', 'pages', 'trap']));
const crawlLimits = record<CrawlLimits>({ levels: count, pages: count });

export const target = variants<Target>({
  site: { url: address, isSitemap: flag, links: array(text), hints, typed: optional(flag), login: optional(flag) },
  sitemap: { url: address, login: optional(flag) },
  files: { url: text },
});

export const scan = record<Scan>({
  id: count,
  rev: count,
  robotsRev: count,
  origin,
  target,
  page: optional(record<OpenPage>({ url: address, hints })),
  state: keyOf(STATES),
  halt: optional(variants<Halt>(HALTS)),
  budget: keyOf(BUDGETS),
  days: optional(amount),
  staleIndex: flag,
  readHere: optional(array(text)),
  asPages: optional(flag),
  addedFiles: optional(array(text)),
  checkedOrigins: optional(array(origin)),
  name: optional(text),
  pinned: optional(flag),
  exportedWith: optional(array(text)),
  imported: optional(flag),
  watched: optional(flag),
  bulk: optional(flag),
  crawl: optional(crawlLimits),
  toRepeat: optional(
    array(
      variants<Exploration, 'source'>(
        {
          feed: { pageUrl: text, feeds: optional(array(text)) },
          'page-map': { url: text },
          crawl: { pageUrl: text, limits: crawlLimits },
          archive: { endpoint: text, path: text },
          'archive-more': {},
        },
        'source',
      ),
    ),
  ),
  leftArchive: optional(flag),
  cookies: flag,
  gentle: flag,
  requests: count,
  startedAt: time,
  updatedAt: time,
  storedBytes: count,
  listed: optional(count),
});

export const robots = record<RobotsRecord>({
  scanId: count,
  origin,
  status: variants<RobotsStatus>({
    ...FAILURES,
    rules: { text, truncated: flag, finalUrl: optional(address) },
    'no-rules': { status: count, signIn: optional(flag), finalUrl: optional(address) },
  }),
});

const content = record<Content>({
  version: text,
  format: v.picklist(FORMATS),
  chunks: count,
  entries: count,
  children: count,
  bytes: count,
  storedBytes: count,
  gzip: flag,
  news: optional(count),
  media: optional(count),
  flaws: array(v.picklist(FLAWS)),
  fault: optional(record<XmlFault>({ cause: v.picklist(XML_CAUSES), line: count, near: optional(text) })),
  wrongNamespace: optional(text),
  newestDate: time,
  print: optional(v.number()),
  // The store adds them where format 1 has none.
  origins: optional(array(origin), []),
  unvalidated: optional(flag),
  etag: optional(text),
  lastModified: optional(text),
});

export const file = record<FileRecord>({
  scanId: count,
  id: count,
  rev: count,
  url: text,
  via: keyOf(VIAS),
  parent: optional(count),
  depth: count,
  indexDate: time,
  wasRelative: optional(flag),
  status: fileStatus,
  tries: count,
  guessAgain: optional(flag),
  finalUrl: optional(address),
  httpStatus: optional(count),
  bounds: optional(bounds),
  shells: optional(count),
  resumeKey: optional(text),
  offSite: optional(count),
  unchanged: optional(flag),
  content: optional(content),
  draft: optional(content),
});

export const child = record<Child>({ url: text, rawDate: text, wasRelative: optional(flag) });

const unreadPage = record<UnreadPage>({ url: webText, reason: v.picklist(UNREAD_REASONS) });
const ownerChoices = { cookies: optional(flag), despiteRobots: optional(flag) };

export const checkRun = record<CheckRun>({
  ...ownerChoices,
  scanId: count,
  rev: count,
  kind: optional(v.picklist(RUN_KINDS)),
  plan: optional(
    record<ReadingPlan>({
      probesFrom: count,
      restFrom: count,
      limit: optional(count),
      spared: optional(count),
      doubt: optional(v.picklist(DATE_DOUBTS)),
    }),
  ),
  walk: optional(text),
  audited: optional(flag),
  unread: optional(unreadPage),
  unrequested: optional(count),
  total: count,
  done: count,
  gapMs: amount,
  state: v.picklist(['running', 'paused', 'done']),
  halt: optional(variants<NonNullable<CheckRun['halt']>>({ ...HALTS, 'needs-access': { host: text }, challenge: {} })),
  challengedAt: optional(count),
});

const facts = Object.fromEntries(
  Object.entries(FACTS).map(([name, type]: [string, string]) => [
    name,
    optional(type === 'number' ? v.number() : text),
  ]),
) as unknown as { [Name in FactName]: v.GenericSchema<PageFacts[Name]> };

export const pageCheck = record<PageCheck>({
  ...ownerChoices,
  scanId: count,
  rev: count,
  url: webText,
  outcome: variants<CheckOutcome>({
    ...REQUEST_FAILURES,
    answered: {
      status: count,
      finalUrl: address,
      redirected: flag,
      noindex: flag,
      canonical: optional(text),
      refresh: optional(flag),
      standIn: optional(v.picklist(STAND_INS)),
      ...facts,
    },
    challenge: { status: count },
    disallowed: {},
    'robots-failed': { host: text },
  }),
  hops: optional(array(record<Hop>({ status: count, to: text }))),
  readAt: optional(time),
  confirmedAt: optional(time),
  kept: optional(flag),
  etag: optional(text),
  lastModified: optional(text),
  recipe: optional(text),
  text: optional(record<TextRef>({ id: text, bytes: count, print: v.number() })),
  own: optional(v.record(text, text)),
  cookiesWithheld: optional(flag),
  closedToGoogle: optional(flag),
  links: optional(array(v.number())),
  followed: optional(
    record<Followed>({
      walk: text,
      found: array(v.object({ url: webText, depth: count })),
      bounds,
      unread: optional(array(unreadPage)),
    }),
  ),
});
