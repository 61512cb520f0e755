// Starting a watch as a person does, and bringing its time forward.
import type { Browser as Api } from 'wxt/browser';
import type { Lantern } from './lantern';
import type { Site } from './site';
import { urlset } from './sitemaps';
import type { View } from './view';
import { waitUntil } from './wait';

declare const chrome: typeof Api;

export function servePages(site: Site, ...paths: string[]): void {
  site.serve({
    '/robots.txt': `Sitemap: ${site.url('/pages.xml')}\n`,
    '/pages.xml': urlset(paths.map((path) => site.url(path))),
  });
}

export const watchAlarms = (lantern: Lantern): Promise<Api.alarms.Alarm[]> =>
  lantern.inWorker((worker) =>
    worker.evaluate(async () => (await chrome.alarms.getAll()).filter(({ name }) => name === 'sites')),
  );

/** Scans the site and presses Check daily. Gives the panel. */
export async function watchDaily(lantern: Lantern, site: Site): Promise<View> {
  await lantern.acceptPrompts();
  const panel = await lantern.scanInPanel(site.url('/'));
  await panel.reaches('complete');
  await panel.click('view-changes');
  await panel.click('watch-daily');
  await panel.text('unwatch');
  await waitUntil('the alarm', async () => (await watchAlarms(lantern)).length);
  return panel;
}

/** Runs in the extension, so it can use nothing from outside itself. */
export function setNextRun(nextRunAt: number, factory = indexedDB): Promise<unknown> {
  return new Promise((resolve) => {
    const opening = factory.open('sitemap-lantern');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('trackedSites', 'readwrite');
      const reading = transaction.objectStore('trackedSites').openCursor();
      reading.onsuccess = () => {
        const site = reading.result?.value;
        if (site?.watch) reading.result?.update({ ...site, watch: { ...site.watch, nextRunAt } });
        reading.result?.continue();
      };
      transaction.oncomplete = () => resolve(opening.result.close());
    };
  });
}

/** Leaves the site, makes every watch due, and lets the alarm ring now. */
export async function ringAlarm(lantern: Lantern): Promise<void> {
  await lantern.tab.goto('about:blank');
  await lantern.inWorker(async (worker) => {
    await worker.evaluate(setNextRun, Date.now());
    await worker.evaluate(() => chrome.alarms.create('sites', { when: Date.now() }));
  });
}

/** Stands for time passing while the browser is closed. */
export const makeOverdue = ({ page }: View, ms: number): Promise<unknown> => page.evaluate(setNextRun, Date.now() - ms);
