// A made-up web behind the `Network` interface. No socket is ever opened.
import type { Network } from '@/lib/http/client';
import { sleep } from '@/lib/model/async';

export const SITE = 'https://shop.example';

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** A list is sent piece by piece, `gapMs` apart. */
  body?: string | string[];
  gapMs?: number;
  /** What follows the last piece instead of a clean end. */
  end?: 'drop' | 'silence';
  /** The time until the headers. */
  delayMs?: number;
  redirect?: string;
  unreachable?: boolean;
}

export interface Sent {
  /** A path on SITE, or a whole address elsewhere. */
  url: string;
  at: number;
  cookies: boolean;
}

/** By path on SITE or by whole address. Everything else is a 404. */
export type Routes = Record<string, string | Reply | ((request: Sent) => string | Reply)>;

export const short = (url: string): string => (url.startsWith(`${SITE}/`) ? url.slice(SITE.length) : url);

function bodyOf({ body = [], gapMs, end }: Reply, signal?: AbortSignal): ReadableStream<Uint8Array> {
  const pieces = [body].flat();
  return new ReadableStream(
    {
      async pull(controller) {
        const piece = pieces.shift();
        if (piece !== undefined) {
          if (gapMs) await sleep(gapMs, signal);
          return controller.enqueue(new TextEncoder().encode(piece));
        }
        if (end === 'silence') await sleep(2 ** 30, signal);
        if (end === 'drop') throw new TypeError('network error');
        controller.close();
      },
    },
    { highWaterMark: 0 },
  );
}

export class MockNetwork implements Network {
  sent: Sent[] = [];
  online = true;
  /** Origins that the user has not granted. */
  readonly denied = new Set<string>();

  constructor(readonly routes: Routes) {}

  get requested(): string[] {
    return this.sent.map(({ url }) => url);
  }

  async fetch(url: string, init: RequestInit, redirects = 0): Promise<Response> {
    const signal = init.signal ?? undefined;
    signal?.throwIfAborted();
    if (!this.online) throw new TypeError('Failed to fetch');
    const request = { url: short(url), at: Date.now(), cookies: init.credentials !== 'omit' };
    this.sent.push(request);
    const route = this.routes[request.url] ?? { status: 404 };
    const given = typeof route === 'function' ? route(request) : route;
    const reply = typeof given === 'string' ? { body: given } : given;
    if (reply.delayMs) await sleep(reply.delayMs, signal);
    if (reply.unreachable || redirects > 20 || this.denied.has(new URL(url).origin))
      throw new TypeError('Failed to fetch');
    if (reply.redirect && init.redirect === 'manual')
      return Object.defineProperty(new Response(), 'type', { value: 'opaqueredirect' });
    if (reply.redirect) return this.fetch(new URL(reply.redirect, url).href, init, redirects + 1);
    const response = new Response(bodyOf(reply, signal), { status: reply.status, headers: reply.headers });
    return Object.defineProperties(response, { url: { value: url }, redirected: { value: redirects > 0 } });
  }

  async fetchInTab(): Promise<undefined> {
    return undefined;
  }

  async loginFor(): Promise<undefined> {
    return undefined;
  }

  async canAccess(origin: string): Promise<boolean> {
    return !this.denied.has(origin);
  }

  async reach(): Promise<'host' | 'everywhere'> {
    return this.denied.size ? 'host' : 'everywhere';
  }

  isOnline(): boolean {
    return this.online;
  }
}
