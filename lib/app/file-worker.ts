import { type Remote, wrap } from 'comlink';
import type { fileService } from './file-service';

/** Runs one task in a worker of its own. */
export async function inFileWorker<T>(task: (service: Remote<typeof fileService>) => Promise<T>): Promise<T> {
  const worker = new Worker('/file-worker.js');
  try {
    return await task(wrap(worker));
  } finally {
    worker.terminate();
  }
}
