import { bareHost } from '@/lib/address/hosts';
import { originOf } from '@/lib/address/url';
import type { Answer } from '@/lib/http/client';
import type { FileRecord } from '@/lib/model/file';
import { MAX_ROBOTS_BYTES, MAX_SCAN_FILES } from '@/lib/model/limits';
import { isLocalScan, isTargetPending, type RobotsStatus, rulesText } from '@/lib/model/scan';
import { decode } from '@/lib/read/bytes/text';
import { wallIn } from '@/lib/read/page/wall';
import { robotsStatus } from '@/lib/read/robots/robots-answer';
import { declaredSitemaps } from '@/lib/read/robots/robots-file';
import { type Job, nextFileRequest } from './job';
import type { Ledger } from './ledger';

export async function robotsAnswer(answer: Answer): Promise<RobotsStatus> {
  const { status, body, challenge, retryAt } = answer;
  if (challenge) return { kind: 'challenge', status };
  const bytes = await body.head(MAX_ROBOTS_BYTES);
  // Half a robots.txt would allow what its other half forbids.
  if (body.failure && status < 300) return { kind: body.failure === 'connection' ? 'unreachable' : 'timeout' };
  const result = robotsStatus(status, bytes);
  const wall = result.kind !== 'rules' && wallIn(decode(bytes), answer.redirected ? answer.url : undefined);
  if (wall === 'challenge') return { kind: wall, status };
  if (result.kind === 'rules' || (result.kind === 'no-rules' && status < 300))
    return { ...result, ...(wall && { signIn: true }), ...(answer.redirected && { finalUrl: answer.url }) };
  return result.kind === 'http-error' ? { ...result, retryAt } : result;
}

/** Where it redirects to the robots.txt of another origin, as to `www.`, the answer holds for that origin too. */
export async function fetchRobots(
  job: Job,
  origin: string,
  local = isLocalScan(job.ledger.scan),
): Promise<{ status: RobotsStatus; origins: string[] }> {
  const url = `${origin}/robots.txt`;
  const origins = new Set([origin]);
  const status = await job.http.get(url, { ...nextFileRequest(job, url), local }, (answer) => {
    if (answer.url === `${originOf(answer.url)}/robots.txt`) origins.add(originOf(answer.url));
    return robotsAnswer(answer);
  });
  const wentOffline = (status.kind === 'unreachable' || status.kind === 'timeout') && !job.http.network.isOnline();
  return { status: wentOffline ? { kind: 'offline' } : status, origins: [...origins] };
}

/** Queues the sitemaps that the scanned site's robots.txt names. Gives the records to commit. */
export function addDeclared(ledger: Ledger, status: RobotsStatus): FileRecord[] {
  const { origin, target } = ledger.scan;
  const urls =
    target.kind === 'site' && !isTargetPending(target) ? declaredSitemaps(rulesText(status) ?? '', origin) : [];
  return urls.slice(0, MAX_SCAN_FILES).flatMap((url) => ledger.add(url, 'robots'));
}

/** An origin's robots.txt, fetched once per scan however many files wait for it. */
export async function robotsFor(job: Job, origin: string, local?: boolean): Promise<RobotsStatus> {
  const { ledger, robotsRequests } = job;
  const fetchAndStore = async (): Promise<void> => {
    const { status, origins } = await fetchRobots(job, origin, local);
    // After a grant or a redirect, this can be the first good answer for the scanned site itself.
    const files = origins.includes(ledger.scan.origin) ? addDeclared(ledger, status) : [];
    await ledger.commit({ robots: origins.map((each) => ({ scanId: ledger.scan.id, origin: each, status })), files });
  };
  for (;;) {
    const known = ledger.robotsAt(origin);
    if (known) return known;
    const request = robotsRequests.get(origin) ?? fetchAndStore().finally(() => robotsRequests.delete(origin));
    robotsRequests.set(origin, request);
    await request;
  }
}

/**
 * The next origin whose robots.txt the verdicts need: given access, that of a twin of the site or of a host
 * that served a sitemap, where URLs are listed there.
 */
export async function nextOrigin({ ledger, http }: Job): Promise<string | undefined> {
  const { scan, files } = ledger;
  const servers = new Set(files.flatMap(({ finalUrl, content }) => (finalUrl && content ? originOf(finalUrl) : [])));
  for (const origin of new Set(files.flatMap(({ content }) => content?.origins ?? []))) {
    const isOwn = servers.has(origin) || bareHost(origin) === bareHost(scan.origin);
    if (isOwn && !ledger.robotsAt(origin) && (await http.network.canAccess(origin))) return origin;
  }
  return undefined;
}
