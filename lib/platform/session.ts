// What pages and the service worker tell each other beyond their own lives. It is kept in memory until the browser closes.

import { browser } from 'wxt/browser';

interface Notes {
  /** By origin, the Authorization header for a typed name and password. */
  login: string;
  /** By tab, the scan of an address typed in its popup, which a prompt may have closed. */
  typed: { scanId: number; pageUrl: string | undefined; at: number };
  /** By scan: Copy was pressed, and has not delivered. */
  uncopied: true;
}

export async function note<Kind extends keyof Notes>(
  kind: Kind,
  id: string | number,
  value: Notes[Kind] | undefined,
): Promise<void> {
  const key = `${kind}:${id}`;
  await (value === undefined ? browser.storage.session.remove(key) : browser.storage.session.set({ [key]: value }));
}

export async function noted<Kind extends keyof Notes>(
  kind: Kind,
  id: string | number,
): Promise<Notes[Kind] | undefined> {
  const key = `${kind}:${id}`;
  return (await browser.storage.session.get<Record<string, Notes[Kind]>>(key))[key];
}
