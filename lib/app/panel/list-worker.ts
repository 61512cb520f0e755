import { type Remote, wrap } from 'comlink';
import type { ListService } from '@/lib/app/list/list-service';
import { startWorker } from './worker';

// For one block of rows, which a sane pattern gets through in a few milliseconds.
const RUNAWAY_MS = 1500;

export interface ListWorker {
  service: Remote<ListService>;
  /** Resolves when the worker was ended because a regular expression ran away. Rejects when it fails. Calls under way never settle. */
  ranAway: Promise<void>;
}

let spare: ReturnType<typeof startWorker> | undefined;

/** Lets the first worker load while the panel still finds out which scan to show. */
export function prepareListWorker(): ReturnType<typeof startWorker> {
  spare ??= startWorker();
  return spare;
}

export function startListWorker(scanId: number, closed: AbortSignal, onCompared: (share: number) => void): ListWorker {
  const { worker, failed } = prepareListWorker();
  spare = undefined;
  worker.postMessage(scanId);
  let timer: ReturnType<typeof setTimeout> | undefined;
  closed.addEventListener('abort', () => {
    clearTimeout(timer);
    worker.terminate();
  });
  const ranAway = new Promise<void>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<{ regexRuns?: boolean; compared?: number }>) => {
      if (data.compared !== undefined) onCompared(data.compared);
      if (data.regexRuns === undefined) return;
      clearTimeout(timer);
      if (data.regexRuns) timer = setTimeout(resolve, RUNAWAY_MS);
    });
  });
  return { service: wrap(worker), ranAway: Promise.race([ranAway, failed]).then(() => worker.terminate()) };
}
