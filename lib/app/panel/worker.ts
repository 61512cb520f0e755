/** A page's worker. `failed` rejects if it cannot start or throws between calls, which would leave them unanswered. */
export function startWorker(path: string): { worker: Worker; failed: Promise<never> } {
  const worker = new Worker(path);
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message || `${path} could not be started`))),
  );
  return { worker, failed };
}
