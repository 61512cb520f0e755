// Link following is one file of its scan. The page reader walks the links, and the file lists the pages that it finds.

import { originOf } from '@/lib/address/url';
import type { FileRecord } from '@/lib/model/file';
import { DEFAULT_CRAWL } from '@/lib/model/limits';
import { type CheckRun, isOtherPage, type PageCheck } from '@/lib/model/page-check';
import type { Scan } from '@/lib/model/scan';
import type { Bound, CrawlLimits } from '@/lib/model/source';
import type { FileStatus } from '@/lib/model/status';
import { EntryMaker } from '@/lib/read/sitemap/entry-maker';
import { Draft, type Outcome } from '@/lib/scan/draft';
import type { Job } from '@/lib/scan/job';

/** `unread` counts the pages that may answer at another try. */
export type FollowLinks = (walk: {
  scan: Scan;
  start: string;
  limits: CrawlLimits;
  signal: AbortSignal;
  onPage(check: PageCheck): Promise<unknown>;
}) => Promise<{ halt: CheckRun['halt']; bounds: Bound[]; unread: number }>;

const belongsInList = ({ outcome, links }: PageCheck): boolean =>
  outcome.kind === 'answered' && links !== undefined && !outcome.noindex && !isOtherPage(outcome);

/** Why a start page gave no list. */
function failureOf({ outcome, url }: PageCheck): FileStatus {
  if (outcome.kind !== 'answered') return outcome.kind.startsWith('redirect-') ? { kind: 'left-site' } : outcome;
  if (originOf(outcome.finalUrl) !== originOf(url)) return { kind: 'left-site' };
  if (outcome.standIn === 'sign-in') return { kind: 'sign-in', status: outcome.status };
  return outcome.status >= 300
    ? { kind: 'http-error', status: outcome.status }
    : { kind: 'not-sitemap', body: 'other' };
}

export async function followLinks({ ledger, signal, followLinks: walk }: Job, file: FileRecord): Promise<Outcome> {
  const { scan } = ledger;
  const maker = new EntryMaker(file.url);
  const listed = new Set<string>();
  const shells = new Set<string>();
  let first: PageCheck | undefined;
  let last: PageCheck | undefined;
  let draft: Draft | undefined;
  const onPage = async (check: PageCheck): Promise<void> => {
    first ??= check;
    last = check;
    if (check.outcome.kind === 'answered' && check.outcome.standIn === 'shell') shells.add(check.outcome.finalUrl);
    if (!belongsInList(check) || listed.has(check.url)) return;
    listed.add(check.url);
    // The worker may die any number of times on a long walk.
    file.tries = 1;
    draft ??= new Draft(ledger, file, 'html');
    await draft.add([maker.make('page', check.url, '')], 0);
  };
  const { levels, pages } = scan.crawl ?? DEFAULT_CRAWL;
  const limits = { levels: levels - file.depth, pages };
  const { halt, bounds, unread } = await walk({ scan, start: file.url, limits, signal, onPage }).finally(() =>
    draft?.close(),
  );
  file.bounds = bounds;
  file.shells = shells.size || undefined;
  if (halt?.kind === 'challenge') return { status: failureOf(last as PageCheck) };
  if (halt?.kind === 'needs-access' || halt?.kind === 'offline') return { status: halt };
  if (halt) {
    Object.assign(scan, { state: 'paused', halt });
    return { status: { kind: 'queued' } };
  }
  if (!draft) return { status: first ? failureOf(first) : { kind: 'unreachable' } };
  return draft.outcome({ bytes: 0, gzip: false, flaws: [], origins: [], cut: unread ? 'pages' : undefined });
}
