// Queues the files of a source beyond the sitemap.

import { requestKey } from '@/lib/address/same-page';
import { withoutTracking } from '@/lib/address/tracking';
import { originOf, withoutQuery } from '@/lib/address/url';
import { type FileRecord, hasFailed, isFailedProbe } from '@/lib/model/file';
import { MAX_CRAWL_PAGES } from '@/lib/model/limits';
import type { Exploration } from '@/lib/model/source';
import { cdxAddress, cdxNextAddress } from '@/lib/read/page/lists';
import type { Ledger } from '@/lib/scan/ledger';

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
      scan.crawl = { levels: wanted.limits.levels, pages: Math.min(wanted.limits.pages, MAX_CRAWL_PAGES) };
      const start = withoutTracking(requestKey(wanted.pageUrl));
      const known = ledger.find(start, 'crawl');
      // Levels count from the open page. What was read before is not requested again.
      return known ? ledger.mark([Object.assign(known, { depth: 0 })], { kind: 'queued' }) : ledger.add(start, 'crawl');
    }
    case 'archive':
      return askArchive(ledger, cdxAddress(wanted.endpoint, new URL(scan.origin).host, wanted.path));
    case 'archive-more': {
      const last = files.findLast(({ via }) => via === 'archive');
      return last?.resumeKey ? ledger.add(cdxNextAddress(last.url, last.resumeKey), 'archive') : [];
    }
  }
}
