// What pages and the service worker tell each other beyond their own lives. It is kept in memory until the browser closes.

import { browser } from 'wxt/browser';

interface Notes {
  /** By origin, the Authorization header for a typed name and password. */
  login: string;
  /** By tab, the scan of an address typed in its popup, which a prompt may have closed. */
  typed: { scanId: number; pageUrl: string | undefined; at: number };
  /** By scan: Copy was pressed, and has not delivered. */
  uncopied: true;
  /** By scan, a filter text that the popup wants the panel to show. */
  filter: string;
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

/** Hands over such a note, now or when it comes, and removes it. */
export function takeNotes<Kind extends keyof Notes>(
  kind: Kind,
  id: string | number,
  until: AbortSignal,
  listener: (value: Notes[Kind]) => void,
): void {
  const take = async (): Promise<void> => {
    const value = await noted(kind, id);
    if (value === undefined) return;
    listener(value);
    await note(kind, id, undefined);
  };
  browser.storage.session.onChanged.addListener(take);
  until.addEventListener('abort', () => browser.storage.session.onChanged.removeListener(take));
  void take();
}
