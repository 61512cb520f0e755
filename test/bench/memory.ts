import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core';

const SAMPLE_MS = 100;

/** Typed arrays live outside the heap proper, and hold most of a list. */
async function usedBytes(sessions: CDPSession[]): Promise<number> {
  const usages = await Promise.all(sessions.map((session) => session.send('Runtime.getHeapUsage')));
  return usages.reduce((sum, { usedSize, backingStorageSize }) => sum + usedSize + backingStorageSize, 0);
}

/** What is still held once the garbage is gone. */
export async function retainedBytes(sessions: CDPSession[]): Promise<number> {
  for (const session of sessions) await session.send('HeapProfiler.collectGarbage');
  return usedBytes(sessions);
}

/** Samples until the returned function is called, which gives the peak. Garbage counts. */
export function watchMemory(sessions: () => CDPSession[]): () => Promise<number> {
  let watching = true;
  const sample = async (): Promise<number> => {
    let peak = 0;
    for (; watching; await sleep(SAMPLE_MS)) peak = Math.max(peak, await usedBytes(sessions()));
    return Math.max(peak, await usedBytes(sessions()));
  };
  const peak = sample();
  // Where another failure closes the browser, that one is the news.
  peak.catch(() => undefined);
  return () => {
    watching = false;
    return peak;
  };
}
