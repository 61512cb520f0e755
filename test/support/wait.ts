import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 30;

/** Reads until the value is accepted. The error shows the last value, which is usually the whole diagnosis. */
export async function waitUntil<T>(
  what: string,
  read: () => T | Promise<T>,
  accept: (value: T) => unknown = Boolean,
  timeout = 20_000,
): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await read();
    if (accept(value)) return value;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}. Last seen: ${JSON.stringify(value)}`);
    await sleep(POLL_MS);
  }
}
