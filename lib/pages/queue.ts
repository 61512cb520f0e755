// The pages that a run has to read, in order. A walk along links makes it grow.
//
// Invariant: all that a page adds is in its record. So a walk is resumed by starting again and taking the records in
// place of requests, and only its first pages are stored.

import { pageKey } from '@/lib/address/same-page';
import { withoutTracking } from '@/lib/address/tracking';
import { withoutQuery } from '@/lib/address/url';
import type { Followed, UnreadPage } from '@/lib/model/page-check';
import type { Bound, CrawlLimits } from '@/lib/model/source';
import { linkId } from './links';
import { isNumberedPage, listOf, Traps } from './traps';

// Filters can link to millions of addresses, so only this many are noted.
const MOST_UNREAD = 1000;

export interface Walk extends CrawlLimits {
  id: string;
  /** It takes what a search engine takes: hidden links too, and documents. */
  isAudit: boolean;
}

export interface Queued {
  url: string;
  depth: number;
}

export class PageQueue {
  readonly pages: Queued[];
  /** What has held back any link. */
  readonly bounds = new Set<Bound>();
  private readonly queued = new Set<number>();
  private readonly linked = new Set<number>();
  private readonly traps = new Traps();
  /** The numbered pages of lists that only a link has brought. */
  private readonly further = new Set<Queued>();
  /** By `pageKey`, since a page that is queued in any spelling is read. */
  private readonly keys = new Set<string>();
  private readonly unread = new Map<string, UnreadPage>();
  private hasLostCount = false;

  constructor(
    urls: string[],
    readonly walk?: Walk,
  ) {
    this.pages = urls.map((url) => ({ url, depth: 0 }));
    for (const url of walk ? urls : []) {
      this.queued.add(linkId(url));
      this.keys.add(pageKey(url));
    }
  }

  /** The first linked page that an audit has not queued. */
  get firstUnread(): UnreadPage | undefined {
    return this.unread.values().next().value;
  }

  /** How many there are. Undefined where the walk or the count has met its limit. */
  get unreadCount(): number | undefined {
    return this.hasLostCount || this.bounds.has('pages') ? undefined : this.unread.size;
  }

  has(url: string): boolean {
    return this.queued.has(linkId(url));
  }

  /** Notes a linked page unless it is queued. True where that is news, which the linking page's record must keep. */
  readonly noteUnread = (page: UnreadPage): boolean => {
    if (this.unread.size >= MOST_UNREAD) return false;
    const key = pageKey(page.url);
    if (this.keys.has(key) || this.unread.has(key)) return false;
    this.unread.set(key, page);
    this.hasLostCount ||= this.unread.size >= MOST_UNREAD;
    return true;
  };

  /** Queues what a page added before. False where the page must be read again, because there is now room for more. */
  repeat({ depth }: Queued, { found, bounds, unread = [] }: Followed, links: number[] = []): boolean {
    for (const page of found) if (this.traps.admit(new URL(page.url))) this.add(page);
    if (bounds.some((bound) => bound !== 'trap') && !this.boundAt(depth)) return false;
    for (const id of links) this.linked.add(id);
    for (const page of unread) this.noteUnread(page);
    for (const bound of bounds) this.bounds.add(bound === 'trap' ? bound : (this.boundAt(depth) ?? bound));
    return true;
  }

  /** Queues a page's links within the bounds. `redirect` takes no level. `held` gets the pages behind trapped links. */
  follow(page: Queued, links: string[], redirect?: string): Omit<Followed, 'walk'> & { held: number[] } {
    const result = { found: [] as Queued[], bounds: new Set<Bound>(), held: [] as number[] };
    const take = (link: string, depth: number): void => {
      const url = withoutTracking(link);
      if (this.queued.has(linkId(url))) return;
      const isAdmitted = this.traps.admit(new URL(url));
      const bound = !isAdmitted ? 'trap' : link === redirect ? undefined : this.boundAt(page.depth);
      if (!isAdmitted) result.held.push(linkId(withoutQuery(url)));
      if (bound) result.bounds.add(bound);
      else if (this.add({ url, depth })) result.found.push({ url, depth });
    };
    // The further pages of a list lie on its own level. They come last, and only while each brings new links.
    const isSameList = (link: string): boolean => isNumberedPage(link) && listOf(link) === listOf(page.url);
    const others = links.filter((link) => !isSameList(link));
    const isFirst = !this.further.has(page);
    const isFruitful =
      isFirst || others.some((link) => !this.linked.has(linkId(link)) && linkId(link) !== linkId(listOf(page.url)));
    if (redirect) take(redirect, page.depth);
    for (const link of others) take(link, page.depth + 1);
    for (const link of isFruitful ? links.filter(isSameList) : []) take(link, page.depth);
    for (const link of links) this.linked.add(linkId(link));
    for (const bound of result.bounds) this.bounds.add(bound);
    return { ...result, bounds: [...result.bounds] };
  }

  private boundAt(depth: number): Bound | undefined {
    const { levels = 0, pages = 0 } = this.walk ?? {};
    return depth >= levels ? 'levels' : this.pages.length >= pages ? 'pages' : undefined;
  }

  private add(page: Queued): boolean {
    const id = linkId(page.url);
    if (this.queued.has(id)) return false;
    this.queued.add(id);
    this.keys.add(pageKey(page.url));
    this.unread.delete(pageKey(page.url));
    this.pages.push(page);
    if (isNumberedPage(page.url)) this.further.add(page);
    return true;
  }
}
