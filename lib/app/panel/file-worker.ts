import { type Remote, wrap } from 'comlink';
import type { fileService } from './file-service';
import type { sheetService } from './sheet-service';
import { startWorker } from './worker';

/** Gives a function that runs one task in a worker of its own. */
const inWorker =
  <Service>(path: string) =>
  async <T>(task: (service: Remote<Service>) => Promise<T>): Promise<T> => {
    const { worker, failed } = startWorker(path);
    try {
      return await Promise.race([task(wrap(worker)), failed]);
    } finally {
      worker.terminate();
    }
  };

export const inFileWorker = inWorker<typeof fileService>('/file-worker.js');
export const inSheetWorker = inWorker<typeof sheetService>('/sheet-worker.js');
