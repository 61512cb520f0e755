// A worker beside the background script, which ends with it. Chromium's service worker can start none itself, so an
// offscreen document does. The worker holds a lock, whose release shows its death, with or without the document's.
import type { Thread } from '@/lib/read/supervisor';
import { holderEnded } from './locks';
import { orderOffscreen } from './offscreen';

export const startWorker = (lock: string, ports: readonly MessagePort[]): void =>
  new Worker('/unpack-worker.js').postMessage(lock, [...ports]);

export async function startSecondThread(): Promise<Thread> {
  const { port1, port2 } = new MessageChannel();
  const lock = `thread:${crypto.randomUUID()}`;
  if (import.meta.env.FIREFOX) startWorker(lock, [port2]);
  else await orderOffscreen({ kind: 'start-thread', lock }, [port2]);
  return { port: port1, ended: () => holderEnded(lock) };
}
