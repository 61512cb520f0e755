// A watch's ties to the browser: its alarm, the badge and notifications.

import { browser } from 'wxt/browser';
import { displayHost } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import { LONG_RUN_MS, SECOND } from '@/lib/model/limits';
import { allNews, freeRuns, hasUnseenFailure, type NewsCounts, newsCount, type Watch } from '@/lib/sites/watch';
import { shortCount } from './badge';
import { t } from './i18n';
import { openPanelInTab } from './tabs';

const ALARM = 'watch:';
// A run that is overdue lets the browser start first.
const CATCH_UP_MS = 5 * SECOND;
// Chromium allows 500. Each run brings the next ones in.
const MOST_ALARMS = 100;
const NOTIFICATIONS = { permissions: ['notifications' as const] };

export const COUNTED = {
  added: 'cameCount',
  removed: 'wentCount',
  changed: 'redatedCount',
  unknown: 'unknownCount',
} as const;

export const describeChanges = (counts: Partial<NewsCounts>): string =>
  Object.entries(COUNTED)
    .flatMap(([kind, key]) => {
      const count = counts[kind as keyof typeof COUNTED];
      return count ? t(key, { count }) : [];
    })
    .join(', ');

export const mayNotify = (): Promise<boolean> => browser.permissions.contains(NOTIFICATIONS);
export const setMayNotify = (wanted: boolean): Promise<boolean> =>
  wanted ? browser.permissions.request(NOTIFICATIONS) : browser.permissions.remove(NOTIFICATIONS);

/** Browsers may forget alarms at a restart, so they are derived from the stored watches every time. */
export async function syncWatches(watches: Watch[]): Promise<void> {
  const alarms = (await browser.alarms.getAll()).filter(({ name }) => name.startsWith(ALARM));
  const soonest = watches.toSorted((a, b) => a.nextRunAt - b.nextRunAt).slice(0, MOST_ALARMS);
  for (const { name } of alarms)
    if (!soonest.some(({ origin }) => name === ALARM + origin)) await browser.alarms.clear(name);
  const free = freeRuns(watches);
  for (const [at, { origin, nextRunAt }] of soonest.entries()) {
    const when = Math.max(nextRunAt, Date.now() + (at < free ? CATCH_UP_MS : LONG_RUN_MS));
    const { scheduledTime = 0 } = alarms.find(({ name }) => name === ALARM + origin) ?? {};
    if (scheduledTime < nextRunAt - SECOND || scheduledTime > when + SECOND)
      await browser.alarms.create(ALARM + origin, { when });
  }
  const changes = watches.flatMap(allNews).reduce((sum, { counts }) => sum + newsCount(counts), 0);
  await browser.action.setBadgeBackgroundColor({ color: '#2f6fde' });
  await browser.action.setBadgeText({
    text: changes ? shortCount(changes) : watches.some(hasUnseenFailure) ? '!' : '',
  });
}

export async function notifyOf(watch: Watch): Promise<void> {
  const { origin, news, lastRun } = watch;
  if (!(await mayNotify())) return;
  const changes = hasUnseenFailure(watch) ? undefined : news;
  await browser.notifications.create(changes ? `${changes.scanId} ${changes.againstId}` : `${lastRun?.scanId}`, {
    type: 'basic',
    iconUrl: browser.runtime.getURL('/icons/128.png'),
    title: displayHost(hostOf(origin)),
    message: changes ? describeChanges(changes.counts) : t('watchFailed'),
  });
}

function openNotification(id: string): void {
  const [scanId = 0, againstId] = id.split(' ').map(Number);
  void openPanelInTab(scanId, againstId);
  void browser.notifications.clear(id);
}

export function listenForWatches(due: (origin: string) => void): void {
  browser.alarms.onAlarm.addListener(({ name }) => name.startsWith(ALARM) && due(name.slice(ALARM.length)));
  // The API exists only once its permission is granted. Adding the same listener again does nothing.
  const listenForClicks = (): void => browser.notifications?.onClicked.addListener(openNotification);
  listenForClicks();
  browser.permissions.onAdded.addListener(listenForClicks);
}
