import { browser } from 'wxt/browser';
import { originOf } from '@/lib/address/url';
import type { ScanRecords } from '@/lib/model/scan';
import { isWhole } from '@/lib/model/whole';
import { t } from './i18n';
import { viewedScans } from './locks';
import { noted } from './session';

const keyOf = (tabId: number): string => `tab:${tabId}`;

/** At most four characters, rounded down. */
export function shortCount(count: number): string {
  if (count < 1000) return String(count);
  const [unit, suffix] = count < 1e6 ? [1e3, 'k'] : [1e6, 'M'];
  return `${count < 10 * unit ? Math.floor((count * 10) / unit) / 10 : Math.floor(count / unit)}${suffix}`;
}

/** A count that is not final ends in "+". */
export function badgeText(records: Pick<ScanRecords, 'scan' | 'files'>): string {
  const { state, listed } = records.scan;
  if (state === 'running') return '…';
  if (listed) return isWhole(records) ? shortCount(listed) : `${shortCount(listed).replace(/\.\d/, '')}+`;
  return state === 'none' || (isWhole(records) && listed === 0) ? '0' : isWhole(records) ? '…' : '!';
}

export const linkTab = (tabId: number, scanId: number): Promise<void> =>
  browser.storage.session.set({ [keyOf(tabId)]: scanId });

/** Shows a scan's count on the tabs that are linked to a scan and still on its site. */
export async function showBadge(records: Pick<ScanRecords, 'scan' | 'files'>): Promise<void> {
  const { scan } = records;
  const isUncopied = (await noted('uncopied', scan.id)) && !(await viewedScans()).has(scan.id);
  const links = await browser.storage.session.get<Record<string, number>>(null);
  for (const { id: tabId, url = '' } of await browser.tabs.query({})) {
    const linked = tabId === undefined ? undefined : links[keyOf(tabId)];
    // A later scan of the site is a rescan, and takes the badge over.
    if (tabId === undefined || linked === undefined || linked > scan.id || originOf(url) !== scan.origin) continue;
    if (linked < scan.id && scan.target.kind !== 'site') continue;
    await linkTab(tabId, scan.id);
    await browser.action.setBadgeBackgroundColor({ tabId, color: '#f5b83d' });
    await browser.action.setBadgeText({ tabId, text: isUncopied ? '!' : badgeText(records) });
    await browser.action.setTitle({ tabId, title: isUncopied ? t('notCopied') : '' });
  }
}
