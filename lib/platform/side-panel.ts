// A window's panel shows a scan, not a tab. Which one is kept until the browser closes.
import { browser } from 'wxt/browser';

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

export const openPanel = (windowId: number): Promise<void> => browser.sidePanel.open({ windowId });
