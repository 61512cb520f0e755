// Requests one sitemap file and streams it into a draft.

import { unescapedAddress } from '@/lib/address/escapes';
import { requestKey } from '@/lib/address/same-page';
import { looksLikePage } from '@/lib/address/sitemap-name';
import { isWebAddress, webUrl, withoutLogin } from '@/lib/address/url';
import type { Answer } from '@/lib/http/client';
import { contentOf, type FileRecord, isPending } from '@/lib/model/file';
import { hasPlaceholderHost, type Scan } from '@/lib/model/scan';
import { aboutVia } from '@/lib/model/source';
import { type FileStatus, isRateLimited, type RequestFailure } from '@/lib/model/status';
import { GARBLED } from '@/lib/read/bytes/text';
import type { Unpack } from '@/lib/read/bytes/unpack';
import { hasPasswordField, isCrashPage, isNotFoundPage, wallIn } from '@/lib/read/page/wall';
import { heldByRobots } from '@/lib/read/robots/gate';
import { type Body, type Reading, readSitemap } from '@/lib/read/sitemap/read-sitemap';
import { Draft, type Outcome } from './draft';
import { canReuse, conditionsFor, earlierReading } from './earlier';
import { type Earlier, type Job, nextFileRequest } from './job';
import type { Ledger } from './ledger';
import { robotsFor } from './read-robots';

function withoutSitemap({ body, head, cut }: Extract<Reading, { kind: 'not-sitemap' }>, answer: Answer): FileStatus {
  const { status, retryAt } = answer;
  // Nothing is "accepted for later" but a request that a firewall holds back.
  const wall =
    answer.challenge || (status === 202 && body === 'empty')
      ? 'challenge'
      : wallIn(head, answer.redirected ? answer.url : undefined);
  // An error page may offer a sign-in, and still say what its status says.
  if (wall === 'challenge' || (wall && status < 300)) return { kind: wall, status };
  if (status >= 300) return { kind: 'http-error', status, retryAt };
  if (isCrashPage(head)) return { kind: 'error-page' };
  if (cut && body !== 'html') return { kind: 'cut', cause: cut };
  if (answer.redirected && isNotFoundPage(head, answer.url)) return { kind: 'not-sitemap', body, page: 'not-found' };
  if (answer.redirected && hasPasswordField(head)) return { kind: 'not-sitemap', body, page: 'password' };
  return { kind: 'not-sitemap', body };
}

/** Whether a redirect has led to a file that the scan already has. If not, the address is now this file's. */
export function isDuplicate(ledger: Ledger, file: FileRecord, finalUrl: string): boolean {
  const owner = ledger.find(finalUrl, file.via);
  if (owner !== undefined && owner !== file && (isPending(owner) || contentOf(owner))) return true;
  ledger.claim(finalUrl, file);
  return false;
}

export function noteAnswer(file: FileRecord, answer: Answer): void {
  file.httpStatus = answer.status;
  file.finalUrl = requestKey(answer.url) === requestKey(file.url) ? undefined : answer.url;
}

/** Undefined where a 304 cannot be used, and the file must be asked for in full. */
async function readAnswer(
  { ledger, unpack }: Job,
  file: FileRecord,
  answer: Answer,
  earlier?: Earlier,
): Promise<Outcome | undefined> {
  noteAnswer(file, answer);
  if (earlier && answer.status === 304) {
    const children = await ledger.store.children(earlier.content.version);
    if (!(await canReuse(ledger, file, earlier))) return undefined;
    file.httpStatus = 200;
    return isDuplicate(ledger, file, answer.url)
      ? { status: { kind: 'duplicate' } }
      : { status: { kind: 'read' }, children, reused: earlier.content };
  }
  return readBody(ledger, file, answer, answer.body, unpack);
}

export async function readBody(
  ledger: Ledger,
  file: FileRecord,
  answer: Answer,
  body: Body,
  unpack?: Unpack,
): Promise<Outcome> {
  const state: { draft?: Draft; duplicate?: boolean } = {};
  const reading = await readSitemap(
    body,
    answer.url,
    async (entries, format, bytes) => {
      if (!state.draft) {
        // An error page may well consist of an address.
        if (format === 'text' && answer.status >= 300) return 'unclosed';
        state.duplicate = isDuplicate(ledger, file, answer.url);
        if (state.duplicate) return 'unclosed';
        state.draft = new Draft(ledger, file, format);
      }
      if (ledger.scan.asPages)
        for (const entry of entries)
          if (entry.kind === 'sitemap' && isWebAddress(entry.url) && looksLikePage(entry.url)) entry.kind = 'page';
      return state.draft.add(entries, bytes);
    },
    ledger.scan.origin,
    unpack,
  ).finally(() => state.draft?.close());

  const { draft, duplicate } = state;
  if (reading.kind === 'not-sitemap') return { status: withoutSitemap(reading, answer) };
  if (!draft) return { status: duplicate ? { kind: 'duplicate' } : { kind: 'http-error', status: answer.status } };
  draft.content.etag = answer.headers.get('etag') ?? undefined;
  draft.content.lastModified = answer.headers.get('last-modified') ?? undefined;
  return draft.outcome(reading);
}

async function fetchAt(job: Job, file: FileRecord, url: URL): Promise<Outcome> {
  const robots = await robotsFor(job, url.origin);
  const blocker = aboutVia(file).chosen ? undefined : heldByRobots(robots, url.href, !aboutVia(file).undeclared);
  if (blocker) return { status: blocker };
  const get = (earlier?: Earlier): Promise<Outcome | RequestFailure | undefined> =>
    job.http.get(
      url.href,
      { ...nextFileRequest(job, url.href), headers: earlier && conditionsFor(earlier) },
      (answer) => readAnswer(job, file, answer, earlier),
    );
  const result = (await get(await earlierReading(job, file))) ?? (await get()) ?? { kind: 'unreachable' };
  if ('kind' in result) return { status: result };
  const dropped =
    result.status.kind === 'cut' && (result.status.cause === 'connection' || result.status.cause === 'silence');
  return dropped && !job.http.network.isOnline() ? { status: { kind: 'offline' } } : result;
}

/** Where a file may be, the likeliest first. */
export function addressesOf(file: FileRecord, scan: Scan): URL[] {
  if (file.url.includes(GARBLED)) return [];
  const named = [...new Set([file.url, unescapedAddress(file.url)])].flatMap(
    (each) => webUrl(withoutLogin(each)) ?? [],
  );
  return named.flatMap((url) => {
    if (!scan.origin) return [url];
    const here = new URL(scan.origin + url.pathname + url.search);
    if (hasPlaceholderHost(url.href, scan)) return [here];
    // Many https sites still declare http:// addresses. Their twin needs no further access and saves a redirect.
    const isTwin = url.protocol === 'http:' && `https://${url.host}` === scan.origin;
    return isTwin || scan.readHere?.includes(url.hostname) ? [here, url] : [url];
  });
}

export async function fetchFile(job: Job, file: FileRecord): Promise<Outcome> {
  const { scan } = job.ledger;
  const [first, ...others] = addressesOf(file, scan);
  if (!first) return { status: { kind: 'invalid-address' } };
  let outcome = await fetchAt(job, file, first);
  for (const url of others) {
    const { status } = outcome;
    if (
      file.draft ||
      !(status.kind === 'not-sitemap' || (status.kind === 'http-error' && !isRateLimited(status.status)))
    )
      break;
    // The site's own answer is not given up for a question about its other scheme.
    if (url.host === first.host && !(await job.http.network.canAccess(url.origin))) continue;
    outcome = await fetchAt(job, file, url);
  }
  return outcome;
}
