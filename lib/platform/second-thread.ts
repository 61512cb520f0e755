// A worker beside the background script, which ends with it. Chromium's service worker can start none itself, so an
// offscreen document does. The worker holds a lock, whose release shows its death, with or without the document's.
import { browser } from 'wxt/browser';
import type { Thread } from '@/lib/read/supervisor';
import { holderEnded, holdForLife } from './locks';

const DOCUMENT = '/offscreen.html';
const BACKGROUND_LOCK = 'background';

declare const clients: { matchAll(options: { includeUncontrolled: true }): Promise<(MessagePort & { url: string })[]> };

let backgroundHeld: Promise<void> | undefined;

const startWorker = (lock: string, ports: readonly MessagePort[]): void =>
  new Worker('/unpack-worker.js').postMessage(lock, [...ports]);

async function startInDocument(lock: string, ports: MessagePort[]): Promise<void> {
  backgroundHeld ??= holdForLife(BACKGROUND_LOCK);
  await backgroundHeld;
  // There can be only one, and the last may have outlived its worker. Closing fails where there is none.
  await browser.offscreen.closeDocument().catch(() => undefined);
  await browser.offscreen.createDocument({
    url: DOCUMENT,
    reasons: ['WORKERS'],
    justification: 'Inflates large sitemaps.',
  });
  const pages = await clients.matchAll({ includeUncontrolled: true });
  pages.find(({ url }) => url.endsWith(DOCUMENT))?.postMessage(lock, ports);
}

export async function startSecondThread(): Promise<Thread> {
  const { port1, port2 } = new MessageChannel();
  const lock = `thread:${crypto.randomUUID()}`;
  await (import.meta.env.FIREFOX ? startWorker : startInDocument)(lock, [port2]);
  return { port: port1, ended: () => holderEnded(lock) };
}

/** Runs in the offscreen document. */
export function hostSecondThread(): void {
  navigator.serviceWorker.onmessage = ({ data: lock, ports }) => startWorker(lock, ports);
  void holderEnded(BACKGROUND_LOCK, () => window.close());
}
