import { browser } from 'wxt/browser';
import { t } from './i18n';
import { openPanel } from './side-panel';

const ID = 'open-as-sitemap';

export function onOpenAsSitemap(listener: (url: string, windowId: number) => void): void {
  browser.runtime.onInstalled.addListener(async () => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({
      id: ID,
      title: t('openAsSitemap'),
      contexts: ['link'],
      targetUrlPatterns: ['*://*/*'],
    });
  });
  browser.contextMenus.onClicked.addListener(({ linkUrl }, tab) => {
    if (!linkUrl || !tab) return;
    // Before any await, or the click no longer counts.
    openPanel(tab.windowId).catch((error: unknown) => console.warn(error));
    listener(linkUrl, tab.windowId);
  });
}
