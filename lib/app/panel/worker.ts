export const FILE_WORKER = 'files';

/** A page's worker. `failed` rejects if it cannot start or throws between calls, which would leave them unanswered. */
export function startWorker(name?: typeof FILE_WORKER): { worker: Worker; failed: Promise<never> } {
  const worker = new Worker('/list-worker.js', { name });
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'The worker could not be started'))),
  );
  return { worker, failed };
}
