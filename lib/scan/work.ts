// The loop of one job: picks the next files, and ends when the scan is done, halted or stopped.

import type { FileRecord } from '@/lib/model/file';
import type { Halt } from '@/lib/model/halt';
import { REQUESTS_AT_ONCE } from '@/lib/model/limits';
import { Refusals } from '@/lib/model/refusals';
import { aboutVia, isSitemap } from '@/lib/model/source';
import { discover, nextGuess } from './discovery';
import { finalState } from './final-state';
import type { Job } from './job';
import type { Ledger } from './ledger';
import { readFile } from './read-file';
import { robotsFor } from './read-robots';
import { applyLimits, isOverBudget, limitedStatus } from './scan-limits';

// One more than may be requested, so that it stands ready while another's last writes reach the disk.
const FILES_AT_ONCE = REQUESTS_AT_ONCE + 1;

function halt(ledger: Ledger, reason: Halt, files: FileRecord[] = []): Promise<void> {
  Object.assign(ledger.scan, { state: 'paused', halt: reason });
  return ledger.commit({ files: ledger.mark(files, { kind: 'queued' }) });
}

/** Resolves when there is nothing more to start. `tasks` holds the files still being read. */
export async function work(job: Job, tasks: Set<Promise<void>>): Promise<void> {
  const { ledger, signal } = job;
  const { scan } = ledger;
  const refusals = new Refusals<FileRecord>();
  const start = (file: FileRecord): void => {
    const task = readFile(job, file).then(async () => {
      const { status } = file;
      const answer = status.kind === 'http-error' && aboutVia(file).word !== 'none' ? status : {};
      const stop = refusals.note(file, answer, aboutVia(file).requests === 'pages');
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
    const { next } = ledger;
    if (next && limitedStatus(ledger, next)) {
      await ledger.commit({ files: applyLimits(ledger) });
      continue;
    }
    if (next && tasks.size < (scan.gentle || !isSitemap(next) ? 1 : FILES_AT_ONCE) && !isOverBudget(ledger))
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
