// Queues the files of a source beyond the sitemap.

import { contentKey } from '@/lib/address/same-page';
import { withoutTracking } from '@/lib/address/tracking';
import { originOf, withoutQuery } from '@/lib/address/url';
import { type FileRecord, hasFailed, isFailedProbe } from '@/lib/model/file';
import { MAX_CRAWL_PAGES } from '@/lib/model/limits';
import type { Bound, Exploration } from '@/lib/model/source';
import { cdxAddress, cdxNextAddress } from '@/lib/read/page/lists';
import type { Ledger } from '@/lib/scan/ledger';
import { isNumberedPage, listOf, mayBeHtml, Traps } from './traps';

const FEED_PATHS = ['/feed/', '/rss.xml', '/feed.xml', '/atom.xml', '/index.xml', '/llms.txt'];
const MOST_FEEDS = 10;
const MOST_FEED_PAGES = 50;

/** A feed of comments lists no pages of its own. */
export const addFeeds = (ledger: Ledger, urls: string[]): FileRecord[] =>
  urls
    .filter((url) => !/\/comments\/(?:feed|default)/.test(url))
    .slice(0, MOST_FEEDS)
    .flatMap((url) => ledger.add(url, 'feed'));

/** A feed goes on for as long as it stays on its origin and brings entries. */
export function addNextFeedPage(ledger: Ledger, feed: FileRecord, next: string | undefined): FileRecord[] {
  const depth = feed.depth + 1;
  if (!next || originOf(next) !== originOf(feed.finalUrl ?? feed.url) || !feed.content?.entries) return [];
  return depth < MOST_FEED_PAGES ? ledger.add(next, 'feed', { parent: feed.id, depth }) : [];
}

const crawled = ({ files }: Ledger): FileRecord[] =>
  files.filter(({ via, status }) => via === 'crawl' && status.kind !== 'disallowed');

const isOpenFailure = (file: FileRecord): boolean => hasFailed(file) && !isFailedProbe(file);

/** What a second click on a source tries again. An archive request goes only to the server that the click names. */
export function failedIn({ files, scan }: Ledger, wanted: Exploration): FileRecord[] {
  const failed = files.filter(
    (file) => file.via === wanted.source && (isOpenFailure(file) || file.status.kind === 'replaced'),
  );
  if (wanted.source !== 'archive') return failed;
  const address = cdxAddress(wanted.endpoint, new URL(scan.origin).host, wanted.path);
  return failed.filter(({ url }) => url.startsWith(address));
}

/** What failed on another server is given up, so that it neither keeps the list partial nor is retried. */
function askArchive(ledger: Ledger, address: string): FileRecord[] {
  const server = withoutQuery(address);
  const elsewhere = ledger.files.filter(
    (file) => file.via === 'archive' && !file.content && isOpenFailure(file) && withoutQuery(file.url) !== server,
  );
  return [...ledger.mark(elsewhere, { kind: 'replaced' }), ...ledger.add(address, 'archive')];
}

export function explore(ledger: Ledger, wanted: Exploration): FileRecord[] {
  const { scan, files } = ledger;
  switch (wanted.source) {
    case 'feed':
      return [
        ...addFeeds(ledger, wanted.feeds ?? [wanted.pageUrl]),
        ...addFeeds(
          ledger,
          FEED_PATHS.map((path) => scan.origin + path),
        ),
      ];
    case 'page-map':
      return ledger.add(wanted.url, 'page-map');
    case 'crawl': {
      const limits = { levels: wanted.limits.levels, pages: Math.min(wanted.limits.pages, MAX_CRAWL_PAGES) };
      scan.crawl = limits;
      const startUrl = wanted.pageUrl.replace(/#.*/, '');
      const start = ledger.find(startUrl, 'crawl');
      // Levels count from the open page, even where an earlier run reached it further down.
      if (start) start.depth = 0;
      // A page whose links were held back is read again only where that can now add any.
      const hasRoom = crawled(ledger).length < limits.pages;
      const heldBack = files.filter(
        ({ bounds, depth }) => hasRoom && depth < limits.levels && bounds?.some((bound) => bound !== 'trap'),
      );
      return [...ledger.mark(heldBack, { kind: 'queued' }), ...ledger.add(startUrl, 'crawl')];
    }
    case 'archive':
      return askArchive(ledger, cdxAddress(wanted.endpoint, new URL(scan.origin).host, wanted.path));
    case 'archive-more': {
      const last = files.findLast(({ via }) => via === 'archive');
      return last?.resumeKey ? ledger.add(cdxNextAddress(last.url, last.resumeKey), 'archive') : [];
    }
  }
}

/**
 * Queues a page's links within the bounds, and notes on the page which bounds held any back. The link
 * that the page redirects to takes no level.
 */
export function followLinks(
  ledger: Ledger,
  page: FileRecord,
  links: string[],
  isAllowed: (url: string) => boolean,
  redirect?: string,
): FileRecord[] {
  const { origin, crawl } = ledger.scan;
  const known = crawled(ledger);
  const traps = new Traps();
  for (const { url } of known) traps.admit(new URL(url));
  const contents = new Set(known.map(({ url }) => contentKey(url)));
  const bounds = new Set<Bound>();
  const added: FileRecord[] = [];
  // The further pages of a list lie on its own level. They come last, and only while each brings new pages.
  const isSameList = (link: string): boolean =>
    isNumberedPage(link) && listOf(link) === listOf(page.finalUrl ?? page.url);
  const own = links.filter((each) => originOf(each) === origin);
  let isFruitful = !isNumberedPage(page.url) || page.parent === undefined;
  for (const link of [...own.filter((each) => !isSameList(each)), ...own.filter(isSameList)]) {
    if (isSameList(link) && !isFruitful) continue;
    const url = new URL(withoutTracking(link));
    if (!crawl || !mayBeHtml(url) || ledger.find(url.href, 'crawl') || !isAllowed(url.href)) continue;
    if (contents.has(contentKey(url.href))) continue;
    contents.add(contentKey(url.href));
    const depth = page.depth + Number(!isSameList(link) && link !== redirect);
    if (!traps.admit(url)) bounds.add('trap');
    else if (page.depth >= crawl.levels && link !== redirect) bounds.add('levels');
    else if (known.length + added.length >= crawl.pages) bounds.add('pages');
    else added.push(...ledger.add(url.href, 'crawl', { parent: page.id, depth }));
    isFruitful ||= added.length > 0;
  }
  page.bounds = [...bounds];
  return added;
}
