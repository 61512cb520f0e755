// Where pages are parsed. In Chromium the offscreen document shares its thread with the panel, so it gives the work to
// a sandboxed frame, which has a process of its own and can be stopped. Firefox has only its background page.
import { wrap } from 'comlink';
import { SECOND } from '@/lib/model/limits';
import type { DomHost } from '@/lib/read/page/content-reader';
import { orderOffscreen } from './offscreen';

// A frame that came sooner would join the hung process of the one before it.
const PROCESS_END_MS = 2 * SECOND;

export async function startDomHost(): Promise<DomHost> {
  if (import.meta.env.FIREFOX) {
    const { readContent } = await import('@/lib/read/page/content');
    return { read: async (request) => readContent(request), close: async () => undefined };
  }
  const { port1, port2 } = new MessageChannel();
  await orderOffscreen({ kind: 'start-parser' }, [port2]);
  const read = wrap<DomHost['read']>(port1);
  return { read: (request) => read(request), close: async () => port1.close() };
}

/** Runs in the offscreen document. */
export function replaceParserFrame(ports: readonly MessagePort[]): void {
  const old = document.querySelector('iframe[src]');
  old?.remove();
  const frame = Object.assign(document.createElement('iframe'), { src: '/sandbox.html' });
  frame.onload = () => frame.contentWindow?.postMessage(undefined, '*', [...ports]);
  setTimeout(() => document.body.append(frame), old ? PROCESS_END_MS : 0);
}
