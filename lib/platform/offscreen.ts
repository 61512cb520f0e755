// Chromium's one offscreen document, which starts what a service worker cannot. It ends with the service worker.
import { browser } from 'wxt/browser';
import { serial } from '@/lib/model/async';
import { holderEnded, holdForLife } from './locks';

const DOCUMENT = '/offscreen.html';
const BACKGROUND_LOCK = 'background';

export type Order =
  | { kind: 'start-thread'; lock: string }
  | { kind: 'start-parser' }
  | { kind: 'fetch'; url: string; headers: Record<string, string> };

declare const clients: { matchAll(options: { includeUncontrolled: true }): Promise<(MessagePort & { url: string })[]> };

const enqueue = serial();
let backgroundHeld: Promise<void> | undefined;

const findDocument = async (): Promise<MessagePort | undefined> =>
  (await clients.matchAll({ includeUncontrolled: true })).find(({ url }) => url.endsWith(DOCUMENT));

async function createDocument(): Promise<MessagePort | undefined> {
  backgroundHeld ??= holdForLife(BACKGROUND_LOCK);
  await backgroundHeld;
  // There can be only one, and the last may have outlived its worker. Closing fails where there is none.
  await browser.offscreen.closeDocument().catch(() => undefined);
  await browser.offscreen.createDocument({
    url: DOCUMENT,
    reasons: ['WORKERS', 'DOM_PARSER', 'IFRAME_SCRIPTING'],
    justification: 'Inflates large sitemaps, reads the text of checked pages, and keeps redirects on their site.',
  });
  return findDocument();
}

export const orderOffscreen = (order: Order, ports: MessagePort[] = []): Promise<void> =>
  enqueue(async () => {
    const page = (backgroundHeld && (await findDocument())) ?? (await createDocument());
    page?.postMessage(order, ports);
  });

/** Runs in the offscreen document. */
export function takeOrders(obey: (order: Order, ports: readonly MessagePort[]) => void): void {
  navigator.serviceWorker.onmessage = ({ data, ports }) => obey(data, ports);
  void holderEnded(BACKGROUND_LOCK, () => window.close());
}
