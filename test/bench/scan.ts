// From the toolbar click to the complete list.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core';
import type { Lantern } from '../support/lantern';
import { testId, type View } from '../support/view';
import { waitUntil } from '../support/wait';
import type { Figure } from './figures';
import { retainedBytes, watchMemory } from './memory';
import type { Shop } from './shop';

export const PATIENCE_MS = 5 * 60_000;

export function countOf(urls: Iterable<string>): number {
  let count = 0;
  for (const _ of urls) count++;
  return count;
}

/** Waits for the whole list, and says yes where the panel asks before going on. */
export async function completeList(panel: View, urls: number): Promise<void> {
  const isComplete = async (): Promise<boolean> => {
    const shown = await panel.scan();
    if (shown.state === 'paused')
      await panel.page.evaluate((button) => document.querySelector<HTMLElement>(button)?.click(), testId('continue'));
    else if (shown.state && shown.state !== 'running' && shown.state !== 'complete')
      throw new Error(`The scan ended as "${shown.state}": ${await panel.text()}`);
    return shown.state === 'complete';
  };
  await waitUntil('the scan', isComplete, Boolean, PATIENCE_MS);
  await panel.reaches('complete', urls, 60_000);
}

/** The browser reports only tasks of 50 ms or more. */
async function watchTasks({ page }: View): Promise<() => Promise<number>> {
  const seen = await page.evaluateHandle(() => {
    const durations = [0];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: 'longtask', buffered: true });
    return durations;
  });
  return () => seen.evaluate((durations) => Math.max(...durations));
}

/** A small shop has none. A debugger that comes while the thread starts would keep it from running. */
async function secondThread({ browser }: Lantern): Promise<CDPSession> {
  const target = await browser.waitForTarget((each) => each.url().endsWith('/unpack-worker.js'));
  await sleep(500);
  return target.createCDPSession();
}

export async function measureScan(
  lantern: Lantern,
  shop: Shop,
): Promise<{ panel: View; scanMs: number; figures: Figure[] }> {
  const urls = countOf(shop.listed());
  const worker = await (await lantern.workerTarget()).createCDPSession();
  const threads = [worker];
  const workerPeak = watchMemory(() => threads);
  secondThread(lantern).then(
    (session) => threads.push(session),
    () => undefined,
  );

  const start = performance.now();
  const panel = await lantern.openPanel(await lantern.clickToolbar());
  await panel.page.waitForSelector(testId('row'), { timeout: PATIENCE_MS });
  const firstRowsMs = performance.now() - start;
  const longestTask = await watchTasks(panel);
  const own = await panel.page.createCDPSession();
  const sessions = (): CDPSession[] => [own, ...panel.page.workers().map(({ client }) => client)];
  const panelPeak = watchMemory(sessions);
  await completeList(panel, urls);
  const completeMs = performance.now() - start;

  if (sessions().length < 2) throw new Error("The panel's worker is missing from the memory figures.");
  const taskMs = await longestTask();
  const figures = [
    { name: 'Click to complete list', ms: completeMs },
    { name: 'Click to first rows', ms: firstRowsMs },
    taskMs ? { name: 'Longest panel task', ms: taskMs } : { name: 'Longest panel task', note: 'under 50 ms' },
    { name: 'Service worker and its thread, peak', bytes: await workerPeak() },
    { name: 'Panel and its worker, peak', bytes: await panelPeak() },
    { name: 'Panel and its worker, retained', bytes: await retainedBytes(sessions()) },
  ];
  return { panel, scanMs: completeMs, figures };
}
