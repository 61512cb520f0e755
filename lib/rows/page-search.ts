// Whether the open page is listed.
import { isWebAddress } from '@/lib/model/address';
import { withoutTracking } from '@/lib/model/tracking';
import type { Rows } from './tally';
import type { UrlSet } from './url-set';

export type PageStatus =
  | { kind: 'listed' | 'variant'; url: string; file: string; blocked: boolean }
  /** `unknown` while files are unread. */
  | { kind: 'not-listed' | 'unknown' };

/** Spellings of one and the same address. */
function spellings(href: string): string[] {
  const url = new URL(href);
  const lowerEscapes = href.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase());
  const bare = url.pathname + url.search === '/' ? [url.origin] : [];
  try {
    return [href, lowerEscapes, ...bare, decodeURI(href)];
  } catch {
    return [href, lowerEscapes];
  }
}

const VARIATIONS: ((href: string) => string)[] = [
  withoutTracking,
  (href) => href.replace(/^([^?]*?)(\/?)(\?|$)/, (_, path, slash, rest) => path + (slash ? '' : '/') + rest),
  (href) => href.replace(/^https?/, (scheme) => (scheme === 'http' ? 'https' : 'http')),
  (href) => href.replace(/^(https?:\/\/)(www\.)?/, (_, scheme, www) => scheme + (www ? '' : 'www.')),
];

export class PageSearch {
  /** The page's own spellings first, then its variants, the closest first. */
  private readonly candidates: string[];
  private readonly exact: string[];
  private best: { rank: number; status: PageStatus } | undefined;

  constructor(pageUrl: string) {
    const href = pageUrl.replace(/#.*/, '');
    this.exact = [pageUrl, ...spellings(href)];
    const variants = VARIATIONS.reduce((all, vary) => all.concat(all.map(vary)), [href]).filter((each) =>
      isWebAddress(each),
    );
    this.candidates = [...new Set([...this.exact, ...variants.flatMap(spellings)])];
  }

  /** `urls` must hold the URLs of `rows`. */
  look(urls: UrlSet, rows: Rows, file: string): void {
    for (const [rank, url] of this.candidates.slice(0, this.best?.rank).entries()) {
      const id = urls.find(url);
      const at = id < 0 ? -1 : rows.ids.indexOf(id);
      if (at < 0) continue;
      this.best = {
        rank,
        status: {
          kind: this.exact.includes(url) ? 'listed' : 'variant',
          url,
          file,
          blocked: (rows.verdicts[at] ?? 0) > 0,
        },
      };
      return;
    }
  }

  status(allRead: boolean): PageStatus {
    return this.best?.status ?? { kind: allRead ? 'not-listed' : 'unknown' };
  }
}
