// The loop of one job: picks the next files, and ends when the scan is done, halted or stopped.

import { Refusals } from '@/lib/http/refusals';
import type { FileRecord } from '@/lib/model/file';
import type { Halt } from '@/lib/model/halt';
import { REQUESTS_AT_ONCE } from '@/lib/model/limits';
import { rulesText } from '@/lib/model/scan';
import { aboutVia, isSitemap } from '@/lib/model/source';
import { explore } from '@/lib/scan/sources/explore';
import { decideTyped, discover, nextGuess } from './discovery';
import { finalState } from './final-state';
import type { Job } from './job';
import type { Ledger } from './ledger';
import { readFile } from './read-file';
import { nextOrigin, robotsFor } from './read-robots';
import { applyLimits, isOverBudget, limitedStatus } from './scan-limits';
import { nextLook, rememberFinds } from './second-look';
import { failUnreachableFiles } from './unreachable-files';

// One more than may be requested, so that it stands ready while another's last writes reach the disk.
const FILES_AT_ONCE = REQUESTS_AT_ONCE + 1;

function halt(ledger: Ledger, reason: Halt, files: FileRecord[] = []): Promise<void> {
  Object.assign(ledger.scan, { state: 'paused', halt: reason });
  return ledger.commit({ files: ledger.mark(files, { kind: 'queued' }) });
}

/** While the popup is open, it has the panel's budget. */
async function popupReadsOn({ ledger, isViewed }: Job): Promise<boolean> {
  if (ledger.scan.budget !== 'popup' || !(await isViewed())) return false;
  if (isOverBudget(ledger, 'panel')) ledger.scan.budget = 'panel';
  return ledger.scan.budget === 'popup';
}

/** With all known files done: takes the next step of the search, or ends the scan. */
async function searchOn(job: Job): Promise<void> {
  const { ledger } = job;
  const { scan } = ledger;
  const guess = decideTyped(ledger) ?? nextGuess(ledger);
  if (guess.length) return ledger.commit({ files: guess });
  const { rev } = scan;
  const files = await nextLook(job);
  if (files.length) return ledger.commit({ files });
  const origin = await nextOrigin(job);
  if (origin) return void (await robotsFor(job, origin));
  const [again, ...others] = rulesText(ledger.robotsAt(scan.origin)) === undefined ? [] : (scan.toRepeat ?? []);
  if (again) {
    scan.toRepeat = others;
    return ledger.commit({ files: explore(ledger, again) });
  }
  await rememberFinds(ledger);
  // A command that came meanwhile may have brought more work.
  if (scan.rev !== rev) return;
  scan.state = finalState(ledger);
  await ledger.commit();
}

/** Resolves when there is nothing more to start. `tasks` holds the files still being read. */
export async function work(job: Job, tasks: Set<Promise<void>>): Promise<void> {
  const { ledger, signal } = job;
  const { scan } = ledger;
  const refusals = new Refusals<FileRecord>();
  let metBarredHost = false;
  const start = (file: FileRecord): void => {
    const task = readFile(job, file).then(async () => {
      const { status } = file;
      metBarredHost ||= status.kind === 'needs-access';
      const answer = status.kind === 'http-error' && aboutVia(file).word !== 'none' ? status : {};
      const stop = refusals.note(file, answer, false);
      if (scan.state === 'running' && status.kind === 'offline') await halt(ledger, status, [file]);
      else if (scan.state === 'running' && stop && (ledger.next || tasks.size > 1))
        await halt(ledger, stop.halt, stop.again);
      tasks.delete(task);
    });
    // A failed task stays in the set, so that the next race reports it.
    task.catch(() => undefined);
    tasks.add(task);
  };

  const unfinished = ledger.files.filter(({ status }) => status.kind === 'reading' || status.kind === 'offline');
  const changed = [...ledger.mark(unfinished, { kind: 'queued' }), ...applyLimits(ledger)];
  if (changed.length) await ledger.commit({ files: changed });

  while (scan.state === 'running' && !signal.aborted) {
    if (scan.origin && !ledger.robotsAt(scan.origin)) {
      await discover(job);
      continue;
    }
    if (ledger.robotsAt(scan.origin)?.kind === 'offline') return halt(ledger, { kind: 'offline' });
    const unchecked = scan.checkedOrigins?.find((origin) => !ledger.robotsAt(origin));
    if (unchecked) {
      await robotsFor(job, unchecked);
      continue;
    }
    if (metBarredHost) {
      metBarredHost = false;
      await failUnreachableFiles(job);
      continue;
    }
    const { next } = ledger;
    if (next && limitedStatus(ledger, next)) {
      await ledger.commit({ files: applyLimits(ledger) });
      continue;
    }
    const hasRoom = tasks.size < (scan.gentle || (next && !isSitemap(next)) ? 1 : FILES_AT_ONCE);
    const { rev } = scan;
    const mayStart = next && hasRoom && (!isOverBudget(ledger) || (await popupReadsOn(job)));
    if (scan.rev !== rev) continue;
    if (mayStart) start(next);
    else if (tasks.size) await Promise.race(tasks);
    else if (next) return halt(ledger, { kind: 'budget' });
    else await searchOn(job);
  }
}
