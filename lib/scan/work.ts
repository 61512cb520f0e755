// The loop of one job: picks the next files, and ends when the scan is done, halted or stopped.

import { type FileRecord, isMereAttempt, isPending, waitsForAccess } from '@/lib/model/file';
import { BUDGETS, MAX_RETRY_WAIT_MS, MAX_SCAN_URLS, REFUSALS_BEFORE_PAUSE, REQUESTS_AT_ONCE } from '@/lib/model/limits';
import { type Halt, isTooOld, robotsOf } from '@/lib/model/scan';
import { isExtra } from '@/lib/model/source';
import { discover, nextGuess } from './discovery';
import { finalState } from './final-state';
import type { Job } from './job';
import type { Ledger } from './ledger';
import { readFile } from './read-file';
import { robotsFor } from './read-robots';

const withStatus = ({ files }: Ledger, kind: string): FileRecord[] =>
  files.filter(({ status }) => status.kind === kind);

/** Applies the day limit and the scan's size limit to the files that are not read yet. */
export function sortOut(ledger: Ledger): FileRecord[] {
  const { scan } = ledger;
  const wanted = ledger.mark(
    withStatus(ledger, 'skipped').filter((file) => !isTooOld(file, scan)),
    { kind: 'queued' },
  );
  const old = ledger.mark(
    withStatus(ledger, 'queued').filter((file) => !file.content && !file.draft && isTooOld(file, scan)),
    { kind: 'skipped' },
  );
  const full =
    ledger.entries >= MAX_SCAN_URLS ? withStatus(ledger, 'queued').filter((file) => !file.content && !file.draft) : [];
  return [...wanted, ...old, ...ledger.mark(full, { kind: 'limit', limit: 'scan-urls' })];
}

/** Files that the server turned away come last, or a few of them would pause the scan before the rest for ever. */
function nextFile(ledger: Ledger): FileRecord | undefined {
  const queued = withStatus(ledger, 'queued');
  return queued.find(({ httpStatus }) => httpStatus !== 429 && httpStatus !== 503) ?? queued[0];
}

function isOverBudget(ledger: Ledger): boolean {
  const { files, urls } = BUDGETS[ledger.scan.budget];
  const isStarted = (file: FileRecord): boolean =>
    !isMereAttempt(file) &&
    !isExtra(file.via) &&
    !waitsForAccess(file.status) &&
    !['queued', 'skipped', 'unticked'].includes(file.status.kind);
  return ledger.entries >= urls || ledger.files.filter(isStarted).length >= files;
}

/** Notices when a server keeps asking for less. */
class Refusals {
  private files: FileRecord[] = [];

  note(file: FileRecord, ledger: Ledger): { halt: Halt; files: FileRecord[] } | undefined {
    const { status } = file;
    if (status.kind === 'offline') return { halt: { kind: 'offline' }, files: [file] };
    const refusing = file.via === 'crawl' ? [403, 429, 503] : [429, 503];
    if (status.kind !== 'http-error' || !refusing.includes(status.status) || file.via === 'guess') {
      this.files = [];
      return undefined;
    }
    this.files.push(file);
    const isLong = (status.retryAt ?? 0) - Date.now() > MAX_RETRY_WAIT_MS;
    if (!ledger.files.some(isPending) || (!isLong && this.files.length < REFUSALS_BEFORE_PAUSE)) return undefined;
    return {
      halt: { kind: 'refusals', status: status.status, retryAt: isLong ? status.retryAt : undefined },
      // A 403 may be the truth about a page, and asking again would pause the scan for ever.
      files: this.files.filter(({ httpStatus }) => httpStatus !== 403),
    };
  }
}

function halt(ledger: Ledger, reason: Halt, files: FileRecord[] = []): Promise<void> {
  Object.assign(ledger.scan, { state: 'paused', halt: reason });
  return ledger.commit({ files: ledger.mark(files, { kind: 'queued' }) });
}

/** Resolves when there is nothing more to start. `tasks` holds the files still being read. */
export async function work(job: Job, tasks: Set<Promise<void>>): Promise<void> {
  const { ledger, signal } = job;
  const { scan } = ledger;
  const refusals = new Refusals();
  const start = (file: FileRecord): void => {
    const task = readFile(job, file).then(async () => {
      const stop = scan.state === 'running' ? refusals.note(file, ledger) : undefined;
      if (stop) await halt(ledger, stop.halt, stop.files);
      tasks.delete(task);
    });
    // A failed task stays in the set, so that the next race reports it.
    task.catch(() => undefined);
    tasks.add(task);
  };

  const unfinished = [...withStatus(ledger, 'reading'), ...withStatus(ledger, 'offline')];
  if (unfinished.length) await ledger.commit({ files: ledger.mark(unfinished, { kind: 'queued' }) });

  while (scan.state === 'running' && !signal.aborted) {
    if (scan.origin && !robotsOf(ledger, scan.origin)) {
      await discover(job);
      continue;
    }
    if (robotsOf(ledger, scan.origin)?.kind === 'offline') return halt(ledger, { kind: 'offline' });
    const unchecked = scan.checkedOrigins?.find((origin) => !robotsOf(ledger, origin));
    if (unchecked) {
      await robotsFor(job, unchecked);
      continue;
    }
    const sorted = sortOut(ledger);
    if (sorted.length) {
      await ledger.commit({ files: sorted });
      continue;
    }
    const next = nextFile(ledger);
    if (next && tasks.size < (scan.gentle || isExtra(next.via) ? 1 : REQUESTS_AT_ONCE) && !isOverBudget(ledger))
      start(next);
    else if (tasks.size) await Promise.race(tasks);
    else if (next) return halt(ledger, { kind: 'budget' });
    else {
      const guess = nextGuess(ledger);
      if (!guess.length) Object.assign(scan, { state: finalState(ledger), updatedAt: Date.now() });
      await ledger.commit({ files: guess });
    }
  }
}
