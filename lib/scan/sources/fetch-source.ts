// Requests one file of a source beyond the sitemap: always at the page pace, within robots.txt and without cookies.

import { bareHost } from '@/lib/address/hosts';
import { originOf } from '@/lib/address/url';
import type { Answer } from '@/lib/http/client';
import type { FileRecord, Format } from '@/lib/model/file';
import { ARCHIVE_GAP_MS, ARCHIVE_TIMEOUT_MS, MAX_FEED_BYTES, MAX_PAGE_BYTES } from '@/lib/model/limits';
import { isLocalScan, rulesText } from '@/lib/model/scan';
import { aboutVia, isSitemap } from '@/lib/model/source';
import { streamOf } from '@/lib/read/bytes/stream';
import { decode } from '@/lib/read/bytes/text';
import { isHtmlType, readPage, visibleLinks } from '@/lib/read/page/html';
import { type Listed, nextFeedPage, readCdx, readJsonFeed, readLlmsText } from '@/lib/read/page/lists';
import { heldByRobots } from '@/lib/read/robots/gate';
import { cleanAddress, cleanText, EntryMaker } from '@/lib/read/sitemap/entry-maker';
import { Draft, type Outcome } from '@/lib/scan/draft';
import { isDuplicate, noteAnswer, readBody } from '@/lib/scan/fetch-file';
import { type Job, pagePace } from '@/lib/scan/job';
import type { Ledger } from '@/lib/scan/ledger';
import { robotsFor } from '@/lib/scan/read-robots';
import { addFeeds, addNextFeedPage } from './explore';

const OTHER: Outcome = { status: { kind: 'not-sitemap', body: 'other' } };

interface SourceContent {
  ledger: Ledger;
  file: FileRecord;
  answer: Answer;
}

async function keep(
  { ledger, file, answer }: SourceContent,
  format: Format,
  rows: Listed[],
  bytes: number,
): Promise<Outcome> {
  const maker = new EntryMaker(answer.url);
  const draft = new Draft(ledger, file, format);
  await draft
    .add(
      rows.map(({ url, rawDate }) => maker.make('page', cleanAddress(url), cleanText(rawDate))),
      bytes,
    )
    .finally(() => draft.close());
  return draft.outcome({ bytes, gzip: false, flaws: [], origins: [], cut: answer.body.failure });
}

async function readPageMap(reading: SourceContent): Promise<Outcome> {
  const { ledger, file, answer } = reading;
  const type = answer.headers.get('content-type');
  if (originOf(answer.url) !== originOf(file.url)) return { status: { kind: 'left-site' } };
  if (!isHtmlType(type)) return OTHER;
  if (isDuplicate(ledger, file, answer.url)) return { status: { kind: 'duplicate' } };
  const bytes = (await answer.body.head(MAX_PAGE_BYTES)).subarray(0, MAX_PAGE_BYTES);
  const links = visibleLinks(readPage(decode(bytes, type), answer.url));
  const rows = links.filter((url) => originOf(url) === ledger.scan.origin).map((url) => ({ url, rawDate: '' }));
  return keep(reading, 'html', rows, bytes.length);
}

async function readFeed(reading: SourceContent): Promise<Outcome> {
  const { ledger, file, answer } = reading;
  const bytes = await answer.body.head(MAX_FEED_BYTES);
  const text = decode(bytes, answer.headers.get('content-type'));
  const isLlms = file.url.endsWith('/llms.txt') && !text.trimStart().startsWith('<');
  const rows = isLlms ? readLlmsText(text, answer.url) : readJsonFeed(text);
  const queue = (): FileRecord[] => addNextFeedPage(ledger, file, nextFeedPage(text, answer.url));
  if (rows?.length) return { ...(await keep(reading, isLlms ? 'llms' : 'json-feed', rows, bytes.length)), queue };
  const outcome = await readBody(
    ledger,
    file,
    answer,
    Object.assign(streamOf(bytes), { failure: answer.body.failure }),
  );
  if (outcome.status.kind !== 'not-sitemap') return { status: outcome.status, queue };
  // A page where a feed was hoped for may still announce one.
  const { feeds } = readPage(text.slice(0, MAX_PAGE_BYTES), answer.url);
  return {
    ...outcome,
    queue: () => (file.depth ? [] : addFeeds(ledger, feeds).map((feed) => Object.assign(feed, { depth: 1 }))),
  };
}

/** An archive keeps a page under the oldest spelling of its host. The site's own is the one that its sitemaps use. */
function inOwnSpelling(rows: Listed[], { scan, files }: Ledger): Listed[] {
  const isTwin = (address: string): boolean =>
    [bareHost(scan.origin), bareHost(scan.origin).replace(/:\d+$/, '')].includes(bareHost(address));
  const listed = files.filter(isSitemap).flatMap(({ content }) => content?.origins.filter(isTwin) ?? []);
  const own = listed.includes(scan.origin) ? scan.origin : (listed[0] ?? scan.origin);
  return rows.map((row) =>
    isTwin(row.url) ? { ...row, url: row.url.replace(/^[^/]*\/\/[^/?#]*\/?/, `${own}/`) } : row,
  );
}

async function readArchive(reading: SourceContent): Promise<Outcome> {
  const { body } = reading.answer;
  const bytes = await body.head(MAX_FEED_BYTES);
  const reply = readCdx(decode(bytes));
  if (body.failure || !reply)
    return { status: body.failure ? { kind: 'cut', cause: body.failure } : { kind: 'bad-reply' } };
  reading.file.resumeKey = reply.resumeKey;
  return reply.rows.length
    ? keep(reading, 'cdx', inOwnSpelling(reply.rows, reading.ledger), bytes.length)
    : { status: { kind: 'not-sitemap', body: 'empty' } };
}

/** A feed without any page of this site gives it no list. */
function withoutEmptyList(file: FileRecord, outcome: Outcome): Outcome {
  if (outcome.status.kind !== 'read' || file.draft?.entries !== 0) return outcome;
  file.draft = undefined;
  return { status: { kind: 'not-sitemap', body: 'other' } };
}

export async function fetchSource(job: Job, file: FileRecord): Promise<Outcome> {
  const { ledger, http, signal } = job;
  const origin = originOf(file.url);
  const isArchive = aboutVia(file).requests === 'archive';
  // The user has named the archive's server, so it may be on this computer.
  const local = isLocalScan(ledger.scan) || isArchive;
  const robots = await robotsFor(job, origin, local);
  const blocker = heldByRobots(robots, file.url);
  if (blocker) return { status: blocker };
  const text = rulesText(robots) ?? '';

  const pace = isArchive ? { atOnce: 1, gapMs: ARCHIVE_GAP_MS } : pagePace(text, await ledger.store.site(origin));
  const options = {
    signal,
    pace,
    cookies: false,
    retries: !isArchive,
    local,
    timeoutMs: isArchive ? ARCHIVE_TIMEOUT_MS : undefined,
  };
  const result = await http.get(file.url, options, async (answer): Promise<Outcome> => {
    const { status, retryAt, challenge } = answer;
    noteAnswer(file, answer);
    if (challenge || status >= 300)
      return { status: challenge ? { kind: 'challenge', status } : { kind: 'http-error', status, retryAt } };
    return (isArchive ? readArchive : file.via === 'feed' ? readFeed : readPageMap)({ ledger, file, answer });
  });
  if (!('kind' in result)) return file.via === 'feed' ? withoutEmptyList(file, result) : result;
  return { status: result };
}
