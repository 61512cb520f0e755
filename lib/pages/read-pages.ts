// Works through a queue of pages. One page is the unit of work: one transaction stores its record and moves the run on.

import { bareHost, isSameSite } from '@/lib/address/hosts';
import { requestKey } from '@/lib/address/same-page';
import { originOf } from '@/lib/address/url';
import { Refusals } from '@/lib/http/refusals';
import { type Answered, type CheckRun, type PageCheck, requestsOf, type UnreadPage } from '@/lib/model/page-check';
import type { Scan } from '@/lib/model/scan';
import type { Link } from '@/lib/read/page/html';
import { loadCheck, saveCheck } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import type { StoredText } from '@/lib/store/texts';
import { type RecordFinder, recordFinder } from './earlier';
import { linkId } from './links';
import { pageChange } from './page-change';
import type { PageRequests, Reading } from './page-requests';
import type { PageQueue, Queued } from './queue';
import { isOwnAnswer } from './said';
import { isDocument, mayBeHtml } from './traps';
import { answerOf, isSettled, isShutOut, wasRequested } from './verdicts';

const KEPT_AT_ONCE = 1000;

export interface PagesJob {
  store: Store;
  scan: Scan;
  run: CheckRun;
  queue: PageQueue;
  requests: PageRequests;
  signal: AbortSignal;
  /** Gets each page's record in the queue's order, also where it was read before. */
  onPage?(check: PageCheck): Promise<unknown>;
}

/** A link to the site's `www.` or `http://` twin leads to the same page. */
const idsOf = (links: Link[], origin: string): number[] => [
  ...new Set(
    links
      .filter(({ url }) => isSameSite(url, origin))
      .map(({ url }) => linkId(bareHost(url) === bareHost(origin) ? origin + url.slice(originOf(url).length) : url)),
  ),
];

const withoutFacts = ({
  kind,
  status,
  finalUrl,
  redirected,
  noindex,
  canonical,
  refresh,
  standIn,
}: Answered): Answered => ({
  kind,
  status,
  finalUrl,
  redirected,
  noindex,
  canonical,
  ...(refresh && { refresh }),
  ...(standIn && { standIn }),
});

function recordOf(
  { scan, queue, requests }: PagesJob,
  page: Queued,
  { links, content: _content, ...reading }: Reading,
  before?: PageCheck,
): PageCheck {
  const origin = originOf(page.url);
  const redirect = reading.outcome.kind === 'answered' && reading.outcome.redirected ? reading.outcome : undefined;
  // After a redirect, the links are another page's.
  const own = redirect ? undefined : links;
  const check: PageCheck = {
    ...reading,
    scanId: scan.id,
    rev: 0,
    url: page.url,
    readAt: Date.now(),
    ...(own && { links: idsOf(own, origin) }),
  };
  if (redirect && !isOwnAnswer(check))
    Object.assign(check, { outcome: withoutFacts(redirect), text: undefined, own: undefined });
  const { walk } = queue;
  if (!walk || !isSettled(check)) return check;
  const mayRead = (url: string): boolean =>
    originOf(url) === origin &&
    (mayBeHtml(new URL(url)) || (walk.isAudit && isDocument(new URL(url)))) &&
    requests.isAllowed(url);
  const taken = (own ?? []).filter(
    ({ url, hidden, nofollow }) => !nofollow && (walk.isAudit || !hidden) && mayRead(url),
  );
  const target = redirect && requestKey(redirect.finalUrl);
  const { found, bounds, held } = queue.follow(
    page,
    taken.map(({ url }) => url),
    target && mayRead(target) ? target : undefined,
  );
  check.links &&= [...new Set([...check.links, ...held])];
  const whyUnread = ({ url, nofollow }: Pick<Link, 'url' | 'nofollow'>): UnreadPage['reason'] =>
    originOf(url) !== origin ? 'twin' : !requests.isAllowed(url) ? 'blocked' : nofollow ? 'nofollow' : 'limit';
  const unread = (walk.isAudit ? (target ? [{ url: target, nofollow: false }] : (own ?? [])) : [])
    .filter(({ url }) => bareHost(url) === bareHost(origin) && mayBeHtml(new URL(url)))
    .filter(({ url }) => !queue.has(url))
    .map((link) => ({ url: link.url, reason: whyUnread(link) }))
    .filter(queue.noteUnread);
  return {
    ...check,
    followed: {
      walk: walk.id,
      found: [...(before?.followed?.found ?? []), ...found],
      bounds,
      ...(unread.length && { unread }),
    },
  };
}

async function earlierRecord({ store, scan, queue }: PagesJob, url: string): Promise<PageCheck | undefined> {
  const check = queue.walk && (await loadCheck(store, scan.id, url));
  return check?.followed?.walk === queue.walk?.id ? check : undefined;
}

/** The browser has followed a redirect, so a walk need not ask for its target again. */
async function targetRecord(job: PagesJob, page: Queued, reading: Reading): Promise<PageCheck[]> {
  const { outcome } = reading;
  if (!job.queue.walk || outcome.kind !== 'answered' || !outcome.redirected || outcome.refresh) return [];
  const url = requestKey(outcome.finalUrl);
  if (originOf(url) !== originOf(page.url) || !job.requests.isAllowed(url) || (await earlierRecord(job, url)))
    return [];
  // A sign-in page is really the page at its own address.
  const standIn = outcome.standIn === 'sign-in' ? undefined : outcome.standIn;
  const own = {
    ...reading,
    hops: undefined,
    closedToGoogle: job.requests.isClosedToGoogle(url),
    outcome: { ...outcome, redirected: false, standIn },
  };
  return [recordOf(job, { url, depth: page.depth }, own)];
}

/** Gives the pages from `from` on their earlier records, and says how many they are. */
async function keepRest(
  { store, run, queue, signal }: PagesJob,
  lastRecord: RecordFinder,
  from: number,
): Promise<number> {
  for (let at = from; at < queue.pages.length; at += KEPT_AT_ONCE) {
    const urls = queue.pages.slice(at, at + KEPT_AT_ONCE).map(({ url }) => url);
    const records = await Promise.all(urls.map((url) => lastRecord(url, () => true)));
    signal.throwIfAborted();
    const others = records.filter((check) => check !== undefined).filter(({ scanId }) => scanId !== run.scanId);
    await saveCheck(
      store,
      run,
      others.map(({ links: _links, followed: _followed, ...check }) => ({ ...check, kept: true })),
    );
  }
  return queue.pages.length - from;
}

/** Resolves with the reason to pause, or with nothing at the queue's end. */
export async function readPages(job: PagesJob): Promise<CheckRun['halt']> {
  const { store, scan, run, queue, requests, signal, onPage } = job;
  const refusals = new Refusals<number>();
  const { plan } = run;
  const total = (): number => requestsOf(plan, queue.pages.length);
  const lastRecord: RecordFinder = queue.walk ? async () => undefined : await recordFinder(store, scan);
  const save = (done: number, checks: PageCheck[], text?: StoredText): Promise<void> =>
    saveCheck(store, Object.assign(run, { done, total: total() }), checks, text);
  await requests.prepare(queue.pages.map(({ url }) => url));

  for (let at = queue.walk ? 0 : run.done; at < total(); at++) {
    const page = queue.pages[at] as Queued;
    const before = await earlierRecord(job, page.url);
    signal.throwIfAborted();
    if (before?.followed && queue.repeat(page, before.followed, before.links)) {
      await onPage?.(before);
      continue;
    }
    const earlier = await lastRecord(page.url);
    const reading = await requests.read(page.url, earlier);
    const { outcome } = reading;
    signal.throwIfAborted();
    if (outcome.kind === 'offline' || (outcome.kind === 'needs-access' && originOf(page.url) === scan.origin))
      return outcome;
    const check =
      reading.kept && earlier
        ? { ...earlier, kept: true, confirmedAt: Date.now(), closedToGoogle: reading.closedToGoogle }
        : recordOf(job, page, reading, before);
    if (plan && at >= plan.probesFrom && pageChange(earlier, check)) plan.doubt ??= 'lying';
    // A wall is to be expected without the cookies, and no pause would open it.
    const isWalled = isShutOut(check) && answerOf(check)?.status !== 429;
    // Continue asks for the page once more, and then goes on behind it.
    if (outcome.kind === 'challenge' && !isWalled && !(queue.walk && at < (run.challengedAt ?? 0))) {
      const done = at + Number(run.challengedAt === at);
      run.challengedAt = queue.walk ? done : at;
      await save(done, [check]);
      await onPage?.(check);
      return { kind: 'challenge' };
    }
    const targets = await targetRecord(job, page, reading);
    await save(at + 1, [check, ...targets], reading.content);
    for (const each of [check, ...targets]) await onPage?.(each);
    // A page that was not requested says nothing of the server's mood.
    const stop =
      wasRequested(check) && !isWalled
        ? refusals.note(at, outcome.kind === 'answered' ? outcome : {}, true)
        : undefined;
    if (!stop) continue;
    run.done = stop.again[0] ?? run.done;
    if (run.done < total()) return stop.halt;
  }
  if (plan) plan.spared = await keepRest(job, lastRecord, total());
  Object.assign(run, { done: total(), total: total() });
  return undefined;
}
