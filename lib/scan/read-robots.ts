import type { Answer } from '@/lib/http/client';
import { originOf } from '@/lib/model/address';
import { MAX_ROBOTS_BYTES } from '@/lib/model/limits';
import { type RobotsStatus, robotsOf } from '@/lib/model/scan';
import { robotsStatus } from '@/lib/robots/robots-answer';
import { type Job, nextFileRequest } from './job';

async function statusOf({ status, body, challenge, retryAt }: Answer): Promise<RobotsStatus> {
  if (challenge) return { kind: 'challenge', status };
  const bytes = status < 300 ? await body.head(MAX_ROBOTS_BYTES) : new Uint8Array();
  // Half a robots.txt would allow what its other half forbids.
  if (body.failure) return { kind: body.failure === 'connection' ? 'unreachable' : 'timeout' };
  const result = robotsStatus(status, bytes);
  return result.kind === 'http-error' ? { ...result, retryAt } : result;
}

/** Where it redirects to the robots.txt of another origin, as to `www.`, the answer holds for that origin too. */
export async function fetchRobots(job: Job, origin: string): Promise<{ status: RobotsStatus; origins: string[] }> {
  const url = `${origin}/robots.txt`;
  const origins = new Set([origin]);
  const status = await job.http.get(url, nextFileRequest(job, url), (answer) => {
    if (answer.url === `${originOf(answer.url)}/robots.txt`) origins.add(originOf(answer.url));
    return statusOf(answer);
  });
  return { status, origins: [...origins] };
}

/** An origin's robots.txt, fetched once per scan however many files wait for it. */
export async function robotsFor(job: Job, origin: string): Promise<RobotsStatus> {
  const { ledger, robotsRequests } = job;
  const fetchAndStore = async (): Promise<void> => {
    const { status, origins } = await fetchRobots(job, origin);
    await ledger.commit({ robots: ledger.withRobots(origins, status) });
  };
  for (;;) {
    const known = robotsOf(ledger, origin);
    if (known) return known;
    const request = robotsRequests.get(origin) ?? fetchAndStore().finally(() => robotsRequests.delete(origin));
    robotsRequests.set(origin, request);
    await request;
  }
}
