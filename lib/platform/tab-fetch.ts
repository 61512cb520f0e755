// A request made by an open tab. Only there does it carry a partitioned cookie, as a browser check leaves one, and only
// there does a certificate count that the user has accepted. The body comes over in pieces, as base64.

import { browser } from 'wxt/browser';
import { originOf } from '@/lib/address/url';
import { type Head, relayedResponse } from './relayed-response';

/** Runs in the page's isolated world, so it can use nothing from outside itself. Null is a failure. */
async function inPage(id: string, step: 'open' | 'read' | 'close', url: string): Promise<Head | string | null> {
  const world = globalThis as {
    lanternRequests?: Map<string, { closer: AbortController; reader?: ReadableStreamDefaultReader<Uint8Array> }>;
  };
  world.lanternRequests ??= new Map();
  const request = world.lanternRequests.get(id) ?? { closer: new AbortController() };
  try {
    if (step === 'open') {
      world.lanternRequests.set(id, request);
      // In this mode the browser follows no redirect to another origin.
      const response = await fetch(url, {
        mode: 'same-origin',
        referrerPolicy: 'no-referrer',
        cache: 'no-store',
        signal: request.closer.signal,
      });
      request.reader = response.body?.getReader();
      const headers: Head['headers'] = [];
      response.headers.forEach((value, name) => void headers.push([name, value]));
      return { status: response.status, url: response.url, redirected: response.redirected, headers };
    }
    if (step === 'read' && request.reader) {
      const { value = new Uint8Array() } = await request.reader.read();
      let text = '';
      for (let at = 0; at < value.length; at++) text += String.fromCharCode(value[at] as number);
      return btoa(text);
    }
    request.closer.abort();
    world.lanternRequests.delete(id);
    return null;
  } catch {
    return null;
  }
}

/** `signal` must abort in the end, which frees the request in the page. */
export async function fetchInTab(url: string, signal: AbortSignal): Promise<Response | undefined> {
  const tabs = (await browser.tabs.query({})).filter((tab) => originOf(tab.url ?? '') === originOf(url));
  const tabId = (tabs.find(({ active }) => active) ?? tabs[0])?.id;
  if (tabId === undefined) return undefined;
  const id = crypto.randomUUID();
  const run = async (step: Parameters<typeof inPage>[1]): ReturnType<typeof inPage> => {
    const injection = {
      target: { tabId },
      func: inPage,
      args: [id, step, url] as Parameters<typeof inPage>,
      injectImmediately: true,
    };
    return (await browser.scripting.executeScript(injection).catch(() => []))[0]?.result ?? null;
  };
  signal.throwIfAborted();
  signal.addEventListener('abort', () => void run('close'));
  // A tab that is frozen, or shows a dialog, runs no script.
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  const head = await Promise.race([run('open'), aborted.then(() => null)]);
  signal.throwIfAborted();
  if (!head || typeof head === 'string') return undefined;
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const piece = await run('read');
        if (typeof piece !== 'string') throw new TypeError('The tab has ended the request.');
        if (piece) controller.enqueue(Uint8Array.from(atob(piece), (letter) => letter.charCodeAt(0)));
        else controller.close();
      },
    },
    { highWaterMark: 0 },
  );
  return relayedResponse(head, body);
}
