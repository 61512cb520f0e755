// What must be known about the database even when it cannot be written, or is gone.

import { browser } from 'wxt/browser';
import type { Disk } from '@/lib/model/halt';

/** In memory, so it needs no room and outlives the service worker. */
export const disk: Disk = {
  isFull: async () => (await browser.storage.session.get('diskFull')).diskFull === true,
  setFull: (diskFull) =>
    diskFull ? browser.storage.session.set({ diskFull }) : browser.storage.session.remove('diskFull'),
};

/** A private window has a database of its own, which ends with it; but it shares the place for this note. */
export const IS_PRIVATE = browser.extension?.inIncognitoContext === true;

export const knownDatabase = async (): Promise<unknown> => (await browser.storage.local.get('database')).database;
export const noteDatabase = (database: string | undefined): Promise<void> => browser.storage.local.set({ database });
