// A web server on loopback that plays a site. The test browser finds it under every name that ends in `.test`.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';

type Body = string | Uint8Array;
export type Reply = Body | { status?: number; headers?: Record<string, string>; body?: Body };
/** A function gives a reply, or nothing once it has taken charge of the response. */
export type Route =
  Reply | ((request: IncomingMessage, response: ServerResponse) => Reply | undefined | Promise<Reply | undefined>);
/** By `/path`, by `host/path` for one host alone, or `*` for all others. */
export type Routes = Record<string, Route>;

export interface LoggedRequest {
  host: string;
  path: string;
  headers: IncomingHttpHeaders;
  /** When it arrived. */
  at: number;
}

export interface Site {
  origin: string;
  /** An address on this server, by default on the site's own host. */
  url(path: string, host?: string): string;
  /** Adds routes, or replaces them. */
  serve(routes: Routes): void;
  /** All but the browser's own requests for tabs and their icons. */
  requests: LoggedRequest[];
  hits(path: string): number;
  close(): void;
}

const BLANK_PAGE = '<!doctype html><html lang="en"><title>Test site</title><h1>Test site</h1></html>';
const TYPES: Record<string, string> = {
  gz: 'application/gzip',
  svg: 'image/svg+xml',
  txt: 'text/plain; charset=utf-8',
  xml: 'application/xml',
};

function send(reply: Reply, path: string, response: ServerResponse): void {
  const full = typeof reply === 'string' || reply instanceof Uint8Array ? { body: reply } : reply;
  const { status = 200, headers, body }: Exclude<Reply, Body> = full;
  const type = (status < 300 && TYPES[/\.(\w+)(?:\?|$)/.exec(path)?.[1] ?? '']) || 'text/html; charset=utf-8';
  response.writeHead(status, { 'content-type': type, ...headers }).end(body);
}

export async function startSite(ownHost = 'shop.test', tls?: { key: string; cert: string }): Promise<Site> {
  const routes: Routes = { '/': BLANK_PAGE };
  const requests: LoggedRequest[] = [];
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { url: path = '/', headers } = request;
    const host = headers.host?.replace(/:\d+$/, '') ?? '';
    if (!headers['upgrade-insecure-requests'] && path !== '/favicon.ico')
      requests.push({ host, path, headers, at: Date.now() });
    const route = routes[host + path] ??
      routes[path] ??
      routes['*'] ?? { status: 404, body: '<!doctype html><h1>Not found</h1>' };
    const reply = typeof route === 'function' ? await route(request, response) : route;
    if (reply !== undefined) send(reply, path, response);
  };
  const server = tls ? createSecureServer(tls, answer) : createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  // Typed without a scheme, such a port stands for https.
  if (port % 1000 === 443) {
    server.close();
    return startSite(ownHost, tls);
  }
  const url = (path: string, host = ownHost): string => `${tls ? 'https' : 'http'}://${host}:${port}${path}`;
  return {
    origin: url(''),
    url,
    serve: (more) => void Object.assign(routes, more),
    requests,
    hits: (path) => requests.filter((request) => request.path === path).length,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const redirect = (location: string): Reply => ({ status: 302, headers: { location } });

/** A route that keeps its answer back until `release`, so that a test can act in the middle of a scan. */
export function held(reply: Reply): { route: Route; release(): void } {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { route: () => released.then(() => reply), release };
}
