import { type Remote, wrap } from 'comlink';
import type { fileService } from './file-service';
import { startWorker } from './worker';

/** Runs one task in a worker of its own. Its libraries are large, so it is started only when a file is read or written. */
export async function inFileWorker<T>(task: (service: Remote<typeof fileService>) => Promise<T>): Promise<T> {
  const { worker, failed } = startWorker('/file-worker.js');
  try {
    return await Promise.race([task(wrap(worker)), failed]);
  } finally {
    worker.terminate();
  }
}
