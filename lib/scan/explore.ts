// Queues the files of a source beyond the sitemap.
import { originOf } from '@/lib/model/address';
import type { FileRecord } from '@/lib/model/file';
import { MAX_CRAWL_PAGES } from '@/lib/model/limits';
import type { Bound, Exploration } from '@/lib/model/source';
import { cdxAddress, cdxNextAddress } from '@/lib/pages/lists';
import { mayBeHtml, Traps, withoutSession } from '@/lib/pages/traps';
import type { Ledger } from './ledger';

const FEED_PATHS = ['/feed/', '/rss.xml', '/feed.xml', '/atom.xml', '/index.xml', '/llms.txt'];
const MOST_FEEDS = 10;

/** A feed of comments lists no pages of its own. */
export const addFeeds = (ledger: Ledger, urls: string[]): FileRecord[] =>
  urls
    .filter((url) => !/\/comments\/(?:feed|default)/.test(url))
    .slice(0, MOST_FEEDS)
    .flatMap((url) => ledger.add(url, 'feed'));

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
      // Under new limits, the pages whose links were held back are read again.
      const heldBack = files.filter(({ bounds }) => bounds?.some((bound) => bound !== 'trap'));
      return [...ledger.mark(heldBack, { kind: 'queued' }), ...ledger.add(wanted.pageUrl.replace(/#.*/, ''), 'crawl')];
    }
    case 'archive':
      return ledger.add(cdxAddress(wanted.endpoint, new URL(scan.origin).host, wanted.path), 'archive');
    case 'archive-more': {
      const last = files.findLast(({ via }) => via === 'archive');
      return last?.resumeKey ? ledger.add(cdxNextAddress(last.url, last.resumeKey), 'archive') : [];
    }
  }
}

/** Queues a page's links within the bounds, and notes on the page which bounds held any back. */
export function followLinks(
  ledger: Ledger,
  page: FileRecord,
  links: string[],
  isAllowed: (url: string) => boolean,
): FileRecord[] {
  const { origin, crawl } = ledger.scan;
  const known = ledger.files.filter(({ via, status }) => via === 'crawl' && status.kind !== 'disallowed');
  const traps = new Traps();
  for (const { url } of known) traps.admit(new URL(url));
  const bounds = new Set<Bound>();
  const added: FileRecord[] = [];
  for (const link of links.filter((each) => originOf(each) === origin)) {
    const url = withoutSession(new URL(link));
    if (!crawl || !mayBeHtml(url) || ledger.find(url.href, 'crawl') || !isAllowed(url.href)) continue;
    if (!traps.admit(url)) bounds.add('trap');
    else if (page.depth >= crawl.levels) bounds.add('levels');
    else if (known.length + added.length >= crawl.pages) bounds.add('pages');
    else added.push(...ledger.add(url.href, 'crawl', { parent: page.id, depth: page.depth + 1 }));
  }
  page.bounds = [...bounds];
  return added;
}
