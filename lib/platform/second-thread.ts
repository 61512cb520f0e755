// A worker beside the background script, which ends with it. Chromium's service worker can start none itself, so an
// offscreen document does.
import { browser } from 'wxt/browser';
import { backgroundEnded, holdBackground } from './locks';

const DOCUMENT = '/offscreen.html';

declare const clients: { matchAll(options: { includeUncontrolled: true }): Promise<(MessagePort & { url: string })[]> };

const startThreadAt = (port: MessagePort): void => new Worker('/unpack-worker.js').postMessage(null, [port]);

export async function startSecondThread(): Promise<MessagePort> {
  const { port1, port2 } = new MessageChannel();
  if (import.meta.env.FIREFOX) startThreadAt(port2);
  else {
    await holdBackground();
    await browser.offscreen.createDocument({
      url: DOCUMENT,
      reasons: ['WORKERS'],
      justification: 'Inflates large sitemaps.',
    });
    const pages = await clients.matchAll({ includeUncontrolled: true });
    pages.find(({ url }) => url.endsWith(DOCUMENT))?.postMessage(null, [port2]);
  }
  return port1;
}

/** Runs in the offscreen document. */
export function hostSecondThread(): void {
  navigator.serviceWorker.onmessage = ({ ports }) => ports.forEach(startThreadAt);
  void backgroundEnded(() => window.close());
}
