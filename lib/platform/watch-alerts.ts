// A watch's ties to the browser: its alarm, the badge and notifications.

import { browser } from 'wxt/browser';
import { displayHost } from '@/lib/address/display';
import { hostOf } from '@/lib/address/url';
import { MINUTE, SECOND } from '@/lib/model/limits';
import { NEWS_KINDS, type NewsCounts, type NewsKind } from '@/lib/sites/log';
import { hasUnseenGap, totalOf, unseenNews } from '@/lib/sites/news';
import type { TrackedSite } from '@/lib/sites/site';
import { shortCount } from './badge';
import { type MessageKey, t } from './i18n';
import { openPanelInTab } from './tabs';

const ALARM = 'sites';
// A run that is overdue lets the browser start first.
const CATCH_UP_MS = 5 * SECOND;
const NOTIFICATIONS = { permissions: ['notifications' as const] };

const COUNTED: Record<NewsKind, MessageKey> = {
  warning: 'warningCount',
  cheaper: 'cheaperCount',
  dearer: 'dearerCount',
  'sold-out': 'soldOutCount',
  'in-stock': 'inStockCount',
  added: 'cameCount',
  removed: 'wentCount',
  moved: 'movedCount',
  edited: 'editedCount',
  redated: 'redatedCount',
};

export const newsText = (kind: NewsKind, count: number): string => t(COUNTED[kind], { count });

/** "3 cheaper, 1 sold out, 2 new" */
export const describeNews = (counts: NewsCounts): string =>
  NEWS_KINDS.flatMap((kind) => (counts[kind] ? newsText(kind, counts[kind]) : [])).join(', ');

export const mayNotify = (): Promise<boolean> => browser.permissions.contains(NOTIFICATIONS);
export const setMayNotify = (wanted: boolean): Promise<boolean> =>
  wanted ? browser.permissions.request(NOTIFICATIONS) : browser.permissions.remove(NOTIFICATIONS);

/** Browsers may forget alarms at a restart, so the next one is derived from the stored sites every time. */
export async function syncSites(sites: TrackedSite[]): Promise<void> {
  const isBusy = sites.some(({ queued, run }) => queued || run);
  const soonest = Math.min(
    ...sites.flatMap(({ watch }) => watch?.nextRunAt ?? []),
    isBusy ? Date.now() + MINUTE / 2 : Number.POSITIVE_INFINITY,
  );
  if (Number.isFinite(soonest))
    await browser.alarms.create(ALARM, { when: Math.max(soonest, Date.now() + CATCH_UP_MS) });
  else await browser.alarms.clear(ALARM);
  const news = sites.reduce((sum, site) => sum + totalOf(unseenNews(site)), 0);
  await browser.action.setBadgeBackgroundColor({ color: '#2f6fde' });
  await browser.action.setBadgeText({ text: news ? shortCount(news) : sites.some(hasUnseenGap) ? '!' : '' });
}

export async function notifyOf(site: TrackedSite, news: NewsCounts): Promise<void> {
  if (!(await mayNotify())) return;
  await browser.notifications.create(String(site.journal?.scanId), {
    type: 'basic',
    iconUrl: browser.runtime.getURL('/icons/128.png'),
    title: displayHost(hostOf(site.origin)),
    message: [describeNews(news), hasUnseenGap(site) && t('watchFailed')].filter(Boolean).join('. '),
  });
}

function openNotification(id: string): void {
  void openPanelInTab(Number(id), 'news');
  void browser.notifications.clear(id);
}

export function listenForWatches(due: () => void): void {
  browser.alarms.onAlarm.addListener(({ name }) => name === ALARM && due());
  // The API exists only once its permission is granted. Adding the same listener again does nothing.
  const listenForClicks = (): void => browser.notifications?.onClicked.addListener(openNotification);
  listenForClicks();
  browser.permissions.onAdded.addListener(listenForClicks);
}
