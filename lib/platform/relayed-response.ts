// A response that another context has received, put together again here.

export interface Head {
  status: number;
  url: string;
  redirected: boolean;
  headers: [string, string][];
}

const BODYLESS = [204, 205, 304];

export function relayedResponse({ status, url, redirected, headers }: Head, body: ReadableStream | null): Response {
  // A response can be made only with a status up to 599, while servers send any.
  const response = new Response(BODYLESS.includes(status) ? null : body, { headers });
  return Object.defineProperties(response, {
    status: { value: status },
    url: { value: url },
    redirected: { value: redirected },
  });
}
