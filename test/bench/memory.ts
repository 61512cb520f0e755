import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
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

/** Samples until the returned function is called, which gives the peak. */
export function watchPeak(measure: () => Promise<number>): () => Promise<number> {
  let watching = true;
  const sample = async (): Promise<number> => {
    let peak = 0;
    for (; watching; await sleep(SAMPLE_MS)) peak = Math.max(peak, await measure());
    return Math.max(peak, await measure());
  };
  const peak = sample();
  // Where another failure closes the browser, that one is the news.
  peak.catch(() => undefined);
  return () => {
    watching = false;
    return peak;
  };
}

/** Garbage counts. */
export const watchMemory = (sessions: () => CDPSession[]): (() => Promise<number>) =>
  watchPeak(() => usedBytes(sessions()));

/** The resident size of the largest process of a type. Windows has no `ps`. */
export async function residentBytes(browser: CDPSession, type: 'browser' | 'renderer'): Promise<number> {
  if (process.platform === 'win32') return Number.NaN;
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter((each) => each.type === type).map(({ id }) => id);
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]);
  return Math.max(...stdout.split('\n').map(Number)) * 1024;
}
