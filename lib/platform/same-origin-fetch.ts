// A request that follows redirects within its origin, and never sends one that leaves it. With `activeTab` alone no
// request rule applies, so it is made by a frame whose content security policy allows only that origin.

import { orderOffscreen } from './offscreen';
import { type Head, relayedResponse } from './relayed-response';

/** Null is a failure. */
type Reply = { head: Head; body: ReadableStream | null } | null;

/** A policy cannot name a host with an underscore, or an IPv6 address. */
export const canConfine = (url: string): boolean => /^[a-z\d-]+(?:\.[a-z\d-]+)*$/.test(new URL(url).hostname);

/** Sends no cookies. `signal` must abort in the end, which frees the request in the frame. */
export async function fetchWithinOrigin(
  url: string,
  { signal, headers }: { signal: AbortSignal; headers: Record<string, string> },
): Promise<Response> {
  signal.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  const replied = new Promise<Reply>((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
    signal.addEventListener('abort', () => {
      port.postMessage('abort');
      port.close();
      resolve(null);
    });
  });
  await orderOffscreen({ kind: 'fetch', url, headers }, [port2]);
  const reply = await replied;
  if (!reply) throw new TypeError('The request has failed.');
  return relayedResponse(reply.head, reply.body);
}

const frames = new Map<string, Window>();

function frameFor(origin: string): Window {
  let frame = frames.get(origin);
  if (!frame) {
    frame = document.body.appendChild(document.createElement('iframe')).contentWindow as Window;
    const policy = { httpEquiv: 'Content-Security-Policy', content: `connect-src ${origin}` };
    frame.document.head.append(Object.assign(frame.document.createElement('meta'), policy));
    frames.set(origin, frame);
  }
  return frame;
}

/** Runs in the offscreen document. */
export async function serveFetch(url: string, headers: Record<string, string>, port: MessagePort): Promise<void> {
  const closer = new AbortController();
  port.onmessage = () => closer.abort();
  const response = await frameFor(new URL(url).origin)
    .fetch(url, { headers, cache: 'no-store', credentials: 'omit', signal: closer.signal })
    .catch(() => undefined);
  if (!response) return port.postMessage(null satisfies Reply);
  const { status, redirected, body } = response;
  const head: Head = { status, url: response.url, redirected, headers: [...response.headers] };
  port.postMessage({ head, body } satisfies Reply, body ? [body] : []);
}
