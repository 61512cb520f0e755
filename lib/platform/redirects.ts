// `fetch` hides a redirect's status. The optional `webRequest` permission shows it, on hosts that the user has granted.

import { type Browser, browser } from 'wxt/browser';
import { requestKey } from '@/lib/address/same-page';
import { sleep } from '@/lib/model/async';
import type { Hop } from '@/lib/model/page-check';
import { LOCAL_PASS } from './request-rules';

// Events reach the worker by another way than the answer does.
const EVENT_LAG_MS = 150;

export const mayTrace = (origins: string[] = []): Promise<boolean> =>
  browser.permissions.contains({ permissions: ['webRequest'], origins });
export const requestTracing = (origins: string[]): Promise<boolean> =>
  browser.permissions.request({ permissions: ['webRequest'], origins });

export const endTracing = (): Promise<boolean> => browser.permissions.remove({ permissions: ['webRequest'] });

/** Gives a function that ends the tracing. It gives the hops only where they form an unbroken chain from `url`. */
export async function traceRedirects(url: string): Promise<(expected: boolean) => Promise<Hop[] | undefined>> {
  if (!(await mayTrace())) return async () => undefined;
  const events: Browser.webRequest.OnBeforeRedirectDetails[] = [];
  const note = (event: Browser.webRequest.OnBeforeRedirectDetails): void => void events.push(event);
  // Chromium tells a listener only of the hosts that were granted when it was added.
  browser.webRequest.onBeforeRedirect.addListener(note, { urls: ['*://*/*'], types: ['xmlhttprequest'], tabId: -1 });
  // Any call's answer shows that the browser has taken the listener.
  await mayTrace();
  return async (expected) => {
    if (expected) await sleep(EVENT_LAG_MS);
    browser.webRequest.onBeforeRedirect.removeListener(note);
    const requestId = events.find((event) => requestKey(event.url) === requestKey(url))?.requestId;
    const chain = events.filter((event) => event.requestId === requestId);
    // The browser's own upgrade to https is no answer of the server's.
    const isReal = chain.every(
      ({ statusCode, statusLine }) => statusCode >= 300 && !/internal redirect/i.test(statusLine),
    );
    return expected && chain.length && isReal
      ? chain.map(({ statusCode, redirectUrl }) => ({ status: statusCode, to: redirectUrl.replace(LOCAL_PASS, '') }))
      : undefined;
  };
}
