// The only place that sends requests: pace, timeouts, retries, access and the guard against local addresses.

import { isLocalHost } from '@/lib/address/hosts';
import { HEADERS_TIMEOUT_MS, MAX_RETRIES, MAX_RETRY_WAIT_MS, SECOND } from '@/lib/model/limits';
import { isRateLimited, type RequestFailure } from '@/lib/model/status';
import { type Pace, Pacer } from './pacer';
import { TimedBody } from './timed-body';

interface FetchInit extends RequestInit {
  signal: AbortSignal;
  headers: Record<string, string>;
  local: boolean;
}

/** What the client needs from the browser. */
export interface Network {
  /** Without `local`, a redirect that may lead to a local address fails, or comes back as an `opaqueredirect`. */
  fetch(url: string, init: FetchInit): Promise<Response>;
  /** A GET by an open tab of the address's origin, which has all of its cookies. Undefined where no tab can. */
  fetchInTab(url: string, signal: AbortSignal): Promise<Response | undefined>;
  /** The Authorization header for a name and password that were typed. */
  loginFor(origin: string): Promise<string | undefined>;
  canAccess(origin: string): Promise<boolean>;
  /** How far from `host` a redirect could be followed with the access granted so far. */
  reach(host: string): Promise<'host' | 'site' | 'everywhere'>;
  isOnline(): boolean;
}

export interface RequestOptions {
  signal: AbortSignal;
  pace: Pace;
  /** The user pointed at a local address, so local addresses may be requested. */
  local: boolean;
  cookies: boolean;
  login?: boolean;
  headers?: Record<string, string>;
  /** False for a server that takes a retry after 429 amiss. */
  retries?: boolean;
  /** How long a server that is known to be slow may keep silent. */
  timeoutMs?: number;
}

export interface Answer {
  status: number;
  /** After redirects. */
  url: string;
  redirected: boolean;
  headers: Headers;
  body: TimedBody;
  /** The server says that it wants a browser check solved. */
  challenge: boolean;
  /** The time that its Retry-After names. */
  retryAt: number | undefined;
}

type Use<T> = (answer: Answer) => Promise<T>;

const AGAIN = Symbol('again');
const CHALLENGE_HEADERS = ['cf-mitigated', 'x-vercel-mitigated', 'x-amzn-waf-action', 'sg-captcha'];

function retryTime(headers: Headers): number | undefined {
  const value = headers.get('retry-after')?.trim() ?? '';
  if (/^\d+(?:\.\d+)?$/.test(value)) return Date.now() + Number(value) * SECOND;
  // By the server's own clock, which need not agree with this computer's.
  const wait = Date.parse(/[a-z]{3}/i.test(value) ? value : '') - (Date.parse(headers.get('date') ?? '') || Date.now());
  return Number.isNaN(wait) ? undefined : Date.now() + wait;
}

export class HttpClient {
  private readonly pacers = new Map<string, Pacer>();

  constructor(readonly network: Network) {}

  /** Why no request may go to this address. */
  async preflight(url: URL, local: boolean): Promise<RequestFailure | undefined> {
    if (!local && isLocalHost(url.hostname)) return { kind: 'local-address' };
    // Without access the browser would still send the request, and only hide the answer.
    return (await this.network.canAccess(url.origin)) ? undefined : { kind: 'needs-access', host: url.hostname };
  }

  /** Hands the answer to `use`, and closes it afterwards. Throws only when `signal` aborts or `use` throws. */
  async get<T>(address: string, options: RequestOptions, use: Use<T>): Promise<T | RequestFailure> {
    const url = new URL(address);
    const bar = await this.preflight(url, options.local);
    if (bar) return bar;
    const pacer = this.pacers.get(url.hostname) ?? new Pacer();
    this.pacers.set(url.hostname, pacer);

    for (let retries = 0; ; retries++) {
      const useOrWait: Use<T | typeof AGAIN> = async (answer) => {
        if (options.pace.atOnce === 1) pacer.mark();
        if (!isRateLimited(answer.status) || answer.challenge || options.retries === false) return use(answer);
        const retryAt = answer.retryAt ?? Date.now() + SECOND * 2 ** retries;
        if (retryAt - Date.now() > MAX_RETRY_WAIT_MS) return use(answer);
        if (retries < MAX_RETRIES || answer.retryAt) pacer.holdUntil(retryAt);
        return retries < MAX_RETRIES ? AGAIN : use(answer);
      };
      const result = await pacer.run(options.pace, options.signal, () => this.exchange(url, options, useOrWait));
      if (result !== AGAIN) return result;
    }
  }

  private async exchange<T>(url: URL, options: RequestOptions, use: Use<T>): Promise<T | RequestFailure> {
    const closer = new AbortController();
    const signal = AbortSignal.any([options.signal, closer.signal]);
    const authorization = options.login && (await this.network.loginFor(url.origin));
    const timer = setTimeout(() => closer.abort(), options.timeoutMs ?? HEADERS_TIMEOUT_MS);
    const send: Send = (address, init) =>
      this.network.fetch(address, {
        signal,
        cache: 'no-store',
        credentials: 'omit',
        headers: { ...options.headers, ...(authorization && { authorization }) },
        local: options.local,
        ...init,
      });
    const asUser = async (): Promise<Response> =>
      (await this.network.fetchInTab(url.href, signal)) ?? withCookies(url, send);
    try {
      const response = await (options.cookies ? asUser() : send(url.href)).catch(() => this.explain(url, send, signal));
      clearTimeout(timer);
      options.signal.throwIfAborted();
      if ('kind' in response) return response;
      if (response.type === 'opaqueredirect') return await this.unfollowedRedirect(url.hostname);
      const { status, headers, redirected } = response;
      const finalUrl = response.url || url.href;
      if (!options.local && isLocalHost(new URL(finalUrl).hostname)) return { kind: 'local-address' };
      const challenge = CHALLENGE_HEADERS.some((name) => /challenge|captcha/i.test(headers.get(name) ?? ''));
      const body = new TimedBody(response, options.signal, options.timeoutMs);
      return await use({ status, url: finalUrl, redirected, headers, body, challenge, retryAt: retryTime(headers) });
    } finally {
      clearTimeout(timer);
      closer.abort();
    }
  }

  /** The browser gives one and the same error for an outage, for lost access and for a redirect that it may not follow. */
  private async explain(url: URL, send: Send, signal: AbortSignal): Promise<RequestFailure> {
    const host = url.hostname;
    if (!this.network.isOnline()) return { kind: 'offline' };
    if (signal.aborted) return { kind: 'timeout' };
    if (!(await this.network.canAccess(url.origin))) return { kind: 'needs-access', host };
    const probe = await send(url.href, { redirect: 'manual' }).catch(() => undefined);
    return probe?.type === 'opaqueredirect' ? this.unfollowedRedirect(host) : { kind: 'unreachable' };
  }

  private async unfollowedRedirect(host: string): Promise<RequestFailure> {
    const reach = await this.network.reach(host);
    return reach === 'everywhere'
      ? { kind: 'redirect-failed' }
      : { kind: 'redirect-needs-access', host, beyondSite: reach === 'site' };
  }
}

type Send = (address: string, init?: Pick<RequestInit, 'credentials' | 'redirect'>) => Promise<Response>;

/** A redirect's target is hidden, so it is followed without cookies; they go only to addresses on the same origin. */
async function withCookies(url: URL, send: Send): Promise<Response> {
  const init = { credentials: 'include', redirect: 'manual' } as const;
  const direct = await send(url.href, init);
  if (direct.type !== 'opaqueredirect') return direct;
  const followed = await send(url.href);
  if (!followed.redirected || new URL(followed.url).origin !== url.origin) return followed;
  const again = await send(followed.url, init);
  return again.type === 'opaqueredirect' ? followed : again;
}
