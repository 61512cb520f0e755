import { OWN_AGENT } from '@/lib/read/robots/robots-file';

export const CRAWLEE = {
  extension: 'mjs',
  escapeOf: (hex: string): string => `\\u{${hex}}`,
  /** The text before and after the addresses. `columns` are names and selectors as string literals. */
  around: (seconds: number, columns: string[][]): [string, string] => [
    `// Written by Sitemap Lantern. To run it: npm install crawlee, then node THIS_FILE
// It adds a line for each page to pages.jsonl. Run it again to go on where it stopped.

import { appendFile, open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { CheerioCrawler, Configuration, log, RequestList, RobotsTxtFile } from 'crawlee';

const AGENT = '${OWN_AGENT}';
const SECONDS_BETWEEN_REQUESTS = ${seconds};
const OUTPUT = 'pages.jsonl';
const COLUMNS = [
${columns.map(([name, selector]) => `  [${name}, ${selector}],\n`).join('')}];

const headers = { 'user-agent': AGENT + ' Crawlee' };

function valueOf($, selector) {
  const element = $(selector).first();
  const text = element.clone().find('script, style').remove().end().text();
  const values = [element.attr('content'), text, element.attr('src'), element.attr('value')];
  return values.find((value) => value?.trim())?.trim().replace(/\\s+/g, ' ') ?? null;
}

// Crawlee's own request for robots.txt poses as a browser, and a failure counts as allowing all.
async function rulesAt(url) {
  const response = await fetch(url, { headers }).catch(() => undefined);
  if (response && response.status < 500 && response.status !== 429)
    return RobotsTxtFile.from(url, response.ok ? await response.text() : '');
  log.error(url + ' could not be read, so its pages are left out.');
}

async function waiting(urls) {
  const done = new Set();
  for await (const line of (await open(OUTPUT, 'a+')).readLines({ start: 0 })) done.add(JSON.parse(line).url);
  const rules = new Map();
  const allowed = [];
  for (const url of urls.filter((each) => each && !done.has(each))) {
    const robots = new URL('/robots.txt', url).href;
    if (!rules.has(robots)) rules.set(robots, await rulesAt(robots));
    if (rules.get(robots)?.isAllowed(url, AGENT)) allowed.push({ url, uniqueKey: url });
  }
  return allowed;
}

async function crawl(urls) {
  Configuration.set('persistStorage', false);
  Configuration.set('purgeOnStart', false);
  const crawler = new CheerioCrawler({
    requestList: await RequestList.open(null, await waiting(urls)),
    maxConcurrency: 1,
    maxRequestRetries: 0,
    useSessionPool: false,
    persistCookiesPerSession: false,
    ignoreSslErrors: false,
    additionalMimeTypes: ['*/*'],
    ignoreHttpErrorStatusCodes: [503],
    requestHandlerTimeoutSecs: 60 + SECONDS_BETWEEN_REQUESTS,
    preNavigationHooks: [
      async (_, options) => {
        Object.assign(options, { headers, useHeaderGenerator: false, followRedirect: false });
        await sleep(SECONDS_BETWEEN_REQUESTS * 1000);
      },
    ],
    async requestHandler({ request, response, contentType, $ }) {
      const status = response.statusCode;
      if (status === 429 || status === 503) return crawler.stop('The site answered ' + status + '. Run this again later.');
      const page = { url: request.url, status, location: response.headers.location };
      if (status === 200 && contentType.type.includes('html')) {
        page.title = valueOf($, 'title');
        page.columns = Object.fromEntries(COLUMNS.map(([name, selector]) => [name, valueOf($, selector)]));
        page.json_ld = $('script[type="application/ld+json"]').toArray().map((script) => $(script).text());
      }
      await appendFile(OUTPUT, JSON.stringify(page) + '\\n');
    },
  });
  await crawler.run();
}

await crawl(\`
`,
    "`.split('\\n'));\n",
  ],
};
