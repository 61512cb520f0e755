// Requests pages as a search engine does, but under our own name: within robots.txt, and at the page pace.

import { hostOf, originOf } from '@/lib/address/url';
import type { Answer, HttpClient, RequestOptions } from '@/lib/http/client';
import { DAY, MAX_PAGE_BYTES } from '@/lib/model/limits';
import type { Answered, CheckOutcome, CheckRun, Hop, OwnerChoices, PageCheck } from '@/lib/model/page-check';
import { hasLogin, isLocalScan, type RobotsStatus, rulesText, type Scan } from '@/lib/model/scan';
import { STATUSES } from '@/lib/model/status';
import { decode } from '@/lib/read/bytes/text';
import type { ContentReader } from '@/lib/read/page/content-reader';
import { type Examined, examine, examineMissing, type Received } from '@/lib/read/page/examine';
import { isHtmlType } from '@/lib/read/page/html';
import { withOwnPrice } from '@/lib/read/page/own-values';
import type { MissingPage } from '@/lib/read/page/stand-in';
import { heldByRobots } from '@/lib/read/robots/gate';
import { blockOfAll, groupFor, OWN_AGENT } from '@/lib/read/robots/robots-file';
import { isClosedToGoogle } from '@/lib/read/robots/search-block';
import type { Supervisor } from '@/lib/read/supervisor';
import { pagePace } from '@/lib/scan/job';
import { robotsAnswer } from '@/lib/scan/read-robots';
import type { Store } from '@/lib/store/store';
import { type StoredText, storedText } from '@/lib/store/texts';
import { cookiePages } from './cookie-pages';
import { recipeOf } from './recipe';
import { isOwnAnswer } from './said';
import { textPrint } from './text-print';
import { isThePage } from './verdicts';

// A search engine names no language, and so is not sent to another one.
const HEADERS = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8', 'accept-language': '' };

export interface RequestHost {
  store: Store;
  http: HttpClient;
  /** Without it, pages are examined in this thread. */
  thread?: Pick<Supervisor, 'run' | 'start'>;
  /** Without it, records have no text. */
  readContent?: ContentReader;
  /** Gets the HTML of each answer that is really the page. */
  onPageSource?(html: string): void;
  /** Starts noting the redirects of a request. Its result gives them, where the browser may tell. */
  traceRedirects(url: string): Promise<(expected: boolean) => Promise<Hop[] | undefined>>;
}

export type Reading = Examined &
  Pick<
    PageCheck,
    | 'hops'
    | 'closedToGoogle'
    | 'etag'
    | 'lastModified'
    | 'recipe'
    | 'kept'
    | 'text'
    | 'own'
    | 'cookiesWithheld'
    | keyof OwnerChoices
  > & { content?: StoredText };

const validatorsOf = (earlier: PageCheck | undefined): Record<string, string> => ({
  ...(earlier?.etag && { 'if-none-match': earlier.etag }),
  ...(earlier?.lastModified && { 'if-modified-since': earlier.lastModified }),
});

async function receive(url: string, answer: Answer): Promise<Received | CheckOutcome> {
  const { status, redirected, headers, body, challenge } = answer;
  if (challenge) return { kind: 'challenge', status };
  const isHtml = isHtmlType(headers.get('content-type'));
  const bytes = isHtml ? (await body.head(MAX_PAGE_BYTES)).subarray(0, MAX_PAGE_BYTES) : new Uint8Array();
  // A robots <meta> counts in the body too, so a page without all of its text cannot be called indexable.
  if (body.failure && status < 300) return { kind: body.failure === 'connection' ? 'unreachable' : 'timeout' };
  const all: Received['headers'] = {};
  headers.forEach((value, name) => {
    all[name] = value;
  });
  return { url, finalUrl: answer.url, redirected, status, headers: all, bytes };
}

/** The requests of one stretch of a run. */
export class PageRequests {
  private readonly robots = new Map<string, RobotsStatus>();
  /** The user has said that the scanned site is their own. */
  private isOwn = false;
  private cookiePages = new Set<string>();

  /** `missing` holds, by origin, how it answers for an address that cannot exist. It outlives a pause. */
  constructor(
    private readonly host: RequestHost,
    private readonly scan: Scan,
    private readonly run: CheckRun,
    private readonly signal: AbortSignal,
    private readonly missing: Map<string, MissingPage | undefined>,
  ) {}

  /** Takes over the scan's robots.txt answers while they are fresh. `urls` are the pages with which the run starts. */
  async prepare(urls: string[]): Promise<void> {
    const { scan, host } = this;
    const records = await host.store.records(scan.id);
    if (records && this.run.cookies) this.cookiePages = await cookiePages(host.store, records.files, urls);
    const stored = Date.now() - scan.startedAt < DAY ? (records?.robots ?? []) : [];
    for (const { origin, status } of stored) if (rulesText(status) !== undefined) this.robots.set(origin, status);
  }

  /** For an address on an origin of which a page has been read. */
  isAllowed(url: string): boolean {
    const robots = this.robots.get(originOf(url));
    return robots !== undefined && !heldByRobots(robots, url, this.despiteRobots(robots, originOf(url)));
  }

  isClosedToGoogle(url: string): boolean {
    const robots = this.robots.get(originOf(url));
    return robots !== undefined && isClosedToGoogle(robots, url);
  }

  /** With the page's `earlier` record, it asks only for what differs, and gives a `kept` reading where nothing does. */
  async read(url: string, earlier?: PageCheck): Promise<Reading> {
    const { host, scan, run, signal } = this;
    const origin = originOf(url);
    const site = await host.store.site(origin);
    this.isOwn = origin === scan.origin ? site.own === true : this.isOwn;
    const wantsCookies = this.isOwn && origin === scan.origin && run.cookies === true;
    const cookies = wantsCookies && (this.cookiePages.has(url) || url === `${origin}/`);
    const asking = { signal, cookies, login: origin === scan.origin && hasLogin(scan), local: isLocalScan(scan) };
    const robots =
      this.robots.get(origin) ??
      (await host.http.get(`${origin}/robots.txt`, { ...asking, pace: pagePace('', site) }, robotsAnswer));
    this.robots.set(origin, robots);
    const despiteRobots = this.despiteRobots(robots, origin);
    const marks = this.isClosedToGoogle(url) && !despiteRobots ? { closedToGoogle: true } : {};
    const held = heldByRobots(robots, url, despiteRobots);
    if (held?.kind === 'challenge') this.robots.delete(origin);
    if (held) {
      const isOfRobots = STATUSES[held.kind].unsent === undefined && held.kind !== 'offline';
      const hasFailed = isOfRobots && (held.kind !== 'challenge' || origin !== scan.origin);
      return { ...marks, outcome: hasFailed ? { kind: 'robots-failed', host: hostOf(url) } : held };
    }
    const options = { ...asking, headers: HEADERS, pace: pagePace(rulesText(robots) ?? '', site) };
    const recipe = await recipeOf(host.store, scan.origin);
    const mayKeep = earlier?.recipe === recipe && Boolean(earlier.cookies) === cookies && isThePage(earlier);
    run.gapMs = options.pace.gapMs;
    return {
      ...marks,
      ...(wantsCookies && (cookies ? { cookies } : { cookiesWithheld: true })),
      ...(despiteRobots && { despiteRobots }),
      recipe,
      ...(await this.request(url, options, mayKeep ? earlier : undefined)),
    };
  }

  private despiteRobots(robots: RobotsStatus, origin: string): boolean {
    const isWanted = this.isOwn && origin === this.scan.origin && this.run.despiteRobots === true;
    return isWanted && blockOfAll(groupFor(rulesText(robots) ?? '', OWN_AGENT).rules) !== undefined;
  }

  private async request(url: string, options: RequestOptions, earlier?: PageCheck): Promise<Reading> {
    const headers = { ...options.headers, ...validatorsOf(earlier) };
    const { http, thread, traceRedirects } = this.host;
    const endTrace = await traceRedirects(url);
    const received = await http
      .get(url, { ...options, headers }, (answer) => receive(url, answer))
      .catch(async (error: unknown) => {
        await endTrace(false);
        throw error;
      });
    const hops = await endTrace('kind' in received ? received.kind.startsWith('redirect-') : received.redirected);
    if ('kind' in received) {
      // Unless the chain is known, a redirect to another host looks just like a circle that wants a cookie.
      const leaves = hops?.some(({ to }) => originOf(to) !== originOf(url));
      return {
        hops,
        outcome: received.kind === 'redirect-needs-access' && !leaves ? { kind: 'redirect-failed' } : received,
      };
    }
    // After a redirect, the validators were another page's.
    if (received.status === 304 && earlier)
      return received.redirected ? this.request(url, options) : { outcome: earlier.outcome, kept: true };
    const { etag, 'last-modified': lastModified } = received.headers;
    const isPage = received.status < 300 && received.bytes.length > 0;
    const input = { received, missing: isPage ? await this.missingPage(originOf(url), options) : undefined };
    const examined = await (thread ? thread.run(examine, input) : examine(input));
    const { outcome } = examined;
    if (!isPage || outcome.kind !== 'answered' || !this.hasContent(url, outcome))
      return { hops, etag, lastModified, ...examined };
    const { isWhole, ...content } = await this.content(received, outcome);
    // Without validators, a page whose parsing failed is read in full the next time.
    return { hops, ...examined, ...content, ...(isWhole && { etag, lastModified }) };
  }

  /** A walk also keeps a record for the target of a redirect. */
  private hasContent(url: string, outcome: Answered): boolean {
    if (outcome.refresh) return false;
    const isWalk = this.run.walk !== undefined || this.run.kind === 'links';
    const page = {
      scanId: 0,
      rev: 0,
      url,
      outcome: { ...outcome, redirected: outcome.redirected && !isWalk },
    };
    return isOwnAnswer(page);
  }

  /** The text and the own columns. It is not whole where the page could not be parsed. */
  private async content(received: Received, answer: Answered): Promise<Reading & { isWhole: boolean }> {
    const { store, readContent, onPageSource } = this.host;
    const [{ keepText }, { columns = [] }] = await Promise.all([store.settings(), store.site(this.scan.origin)]);
    const wantsText = keepText && answer.standIn !== 'shell';
    const html = (): string => decode(received.bytes, received.headers['content-type']);
    onPageSource?.(html());
    if (!readContent || !(wantsText || columns.length)) return { outcome: answer, isWhole: true };
    const request = { html: html(), url: received.finalUrl, wantsText, columns };
    const read = await readContent(request);
    // A text that fails or takes too long does not cost the columns.
    const own = (read ?? (wantsText && columns.length ? await readContent({ ...request, wantsText: false }) : {}))?.own;
    const content = read?.markdown ? await storedText(read.markdown) : undefined;
    return {
      outcome: withOwnPrice(answer, columns, own),
      isWhole: read !== undefined,
      ...(own && { own }),
      ...(content && { content, text: { id: content.id, bytes: content.bytes, print: textPrint(content.markdown) } }),
    };
  }

  private async missingPage(origin: string, options: RequestOptions): Promise<MissingPage | undefined> {
    const key = `${this.scan.id} ${origin} ${options.cookies}`;
    const url = `${origin}/sitemap-lantern-${crypto.randomUUID().replace(/\D/g, '').slice(0, 12)}`;
    if (!this.missing.has(key) && this.isAllowed(url)) {
      const received = await this.host.http.get(url, { ...options, retries: false }, (answer) => receive(url, answer));
      this.missing.set(key, 'kind' in received ? undefined : examineMissing(received));
    }
    return this.missing.get(key);
  }
}
