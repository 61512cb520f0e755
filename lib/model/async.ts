/** Gives a function that runs its tasks one after another. A task's failure reaches only its own caller. */
export function serial(): <T>(task: () => Promise<T> | T) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}

/** Gives a function that runs `task` now or, if it is running, once more afterwards. `task` handles its own errors. */
export function coalesced(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;
  const loop = async (): Promise<void> => {
    try {
      while (again) {
        again = false;
        await task();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    again = true;
    running ??= loop();
    return running;
  };
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve();
    }, ms);
    signal?.addEventListener('abort', abort, { once: true });
  });
}

const STRETCH_MS = 12;

/** Gives a function that long work awaits often. After each short stretch, it lets waiting messages be handled. */
export function createYielder(): () => Promise<void> {
  let until = 0;
  return async () => {
    if (performance.now() < until) return;
    await sleep(0);
    until = performance.now() + STRETCH_MS;
  };
}
