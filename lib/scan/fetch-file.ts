// Requests one sitemap file and streams it into a draft.
import type { Answer } from '@/lib/http/client';
import { requestKey, webUrl } from '@/lib/model/address';
import { contentOf, type FileRecord, type FileStatus, isPending } from '@/lib/model/file';
import { rulesText } from '@/lib/model/scan';
import { type Reading, readSitemap } from '@/lib/sitemap/read-sitemap';
import { Draft, type Outcome } from './draft';
import { type Job, nextFileRequest } from './job';
import { robotsFor } from './read-robots';

function withoutSitemap(
  { body, challenge, cut }: Extract<Reading, { kind: 'not-sitemap' }>,
  answer: Answer,
): FileStatus {
  const { status, retryAt } = answer;
  if (challenge || answer.challenge) return { kind: 'challenge', status };
  if (status >= 300) return { kind: 'http-error', status, retryAt };
  return cut && body !== 'html' ? { kind: 'cut', cause: cut } : { kind: 'not-sitemap', body };
}

async function readAnswer({ ledger }: Job, file: FileRecord, answer: Answer): Promise<Outcome> {
  file.httpStatus = answer.status;
  file.finalUrl = requestKey(answer.url) === requestKey(file.url) ? undefined : answer.url;
  const state: { draft?: Draft; duplicate?: boolean } = {};
  const reading = await readSitemap(answer.body, answer.url, async (entries, format, bytes) => {
    if (!state.draft) {
      const owner = ledger.find(answer.url);
      state.duplicate = owner !== undefined && owner !== file && (isPending(owner) || contentOf(owner) !== undefined);
      // An error page may well consist of an address.
      if (state.duplicate || (format === 'text' && answer.status >= 300)) return 'unclosed';
      ledger.claim(answer.url, file);
      state.draft = new Draft(ledger, file, format);
    }
    return state.draft.add(entries, bytes);
  }).finally(() => state.draft?.close());

  const { draft, duplicate } = state;
  if (reading.kind === 'not-sitemap') return { status: withoutSitemap(reading, answer) };
  if (!draft) return { status: duplicate ? { kind: 'duplicate' } : { kind: 'http-error', status: answer.status } };
  return draft.outcome(reading);
}

async function fetchAt(job: Job, file: FileRecord, url: URL): Promise<Outcome> {
  const robots = await robotsFor(job, url.origin);
  const isUsersChoice = file.via === 'user' || file.via === 'tab';
  if (rulesText(robots) === undefined && !isUsersChoice) {
    if (robots.kind === 'http-error') return { status: { kind: 'robots-failed', host: url.host } };
    if (robots.kind !== 'rules' && robots.kind !== 'no-rules') return { status: robots };
  }
  const result = await job.http.get(url.href, nextFileRequest(job, url.href), (answer) =>
    readAnswer(job, file, answer),
  );
  if ('kind' in result) return { status: result };
  const dropped = result.status.kind === 'cut' && ['connection', 'silence'].includes(result.status.cause);
  return dropped && !job.http.network.isOnline() ? { status: { kind: 'offline' } } : result;
}

export async function fetchFile(job: Job, file: FileRecord): Promise<Outcome> {
  const url = webUrl(file.url);
  if (!url) return { status: { kind: 'invalid-address' } };
  // Many https sites still declare http:// addresses. Their twin needs no further access and saves a redirect.
  if (url.protocol === 'http:' && `https://${url.host}` === job.ledger.scan.origin) {
    const outcome = await fetchAt(job, file, new URL(url.href.replace('http:', 'https:')));
    if (
      file.draft ||
      !['not-sitemap', 'http-error'].includes(outcome.status.kind) ||
      !(await job.http.network.canAccess(url.origin))
    )
      return outcome;
  }
  return fetchAt(job, file, url);
}
