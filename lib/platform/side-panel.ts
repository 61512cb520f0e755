// A window's panel shows a scan, not a tab. Which one is kept until the browser closes.
import { browser } from 'wxt/browser';

interface Firefox {
  sidebarAction: { open(): Promise<void> };
}

const keyOf = (windowId: number): string => `panel:${windowId}`;

export const showInPanel = (windowId: number, scanId: number): Promise<void> =>
  browser.storage.session.set({ [keyOf(windowId)]: scanId });

/** Calls `listener` with the window's scan, now and at every change. */
export async function followPanelScan(windowId: number, listener: (scanId: number | undefined) => void): Promise<void> {
  const key = keyOf(windowId);
  const read = async (): Promise<void> =>
    listener((await browser.storage.session.get<Record<string, number>>(key))[key]);
  browser.storage.session.onChanged.addListener((changes) => key in changes && void read());
  await read();
}

export const currentWindowId = async (): Promise<number> => (await browser.windows.getCurrent()).id ?? -1;

/**
 * Must be called in the very event that the user caused. Chromium can wait for a promised window, so that the panel never opens
 * on the scan before; Firefox forgets the click at the first await.
 */
export async function openPanel(windowId: number | Promise<number>): Promise<void> {
  if (import.meta.env.FIREFOX) await Promise.all([(browser as unknown as Firefox).sidebarAction.open(), windowId]);
  else await browser.sidePanel.open({ windowId: typeof windowId === 'number' ? windowId : await windowId });
}
