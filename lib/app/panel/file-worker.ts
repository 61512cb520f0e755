import { type Remote, wrap } from 'comlink';
import type { fileService } from './file-service';
import { FILE_WORKER, startWorker } from './worker';

/** Runs one task in a worker of its own. */
export async function inFileWorker<T>(
  task: (service: Remote<typeof fileService>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const { worker, failed } = startWorker(FILE_WORKER);
  const stopped = new Promise<never>((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
  try {
    return await Promise.race([task(wrap(worker)), failed, stopped]);
  } finally {
    worker.terminate();
  }
}
