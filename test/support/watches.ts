// Starting a watch as a person does, and bringing its time forward.
import type { Browser as Api } from 'wxt/browser';
import type { Lantern } from './lantern';
import { patchRecords } from './patch-records';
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
    worker.evaluate(async () => (await chrome.alarms.getAll()).filter(({ name }) => name.startsWith('watch:'))),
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

/** Leaves the site, and lets the watch's own alarm ring now. */
export async function ringAlarm(lantern: Lantern): Promise<void> {
  await lantern.tab.goto('about:blank');
  for (const { name } of await watchAlarms(lantern))
    await lantern.inWorker((worker) => worker.evaluate((own) => chrome.alarms.create(own, { when: Date.now() }), name));
}

/** Stands for time passing while the browser is closed. */
export const makeOverdue = (view: View, ms: number): Promise<unknown> =>
  patchRecords(view, 'watches', { nextRunAt: Date.now() - ms });
