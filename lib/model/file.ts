import { looksLikePage } from '@/lib/address/sitemap-name';
import { firstMoment, lastMoment, NO_DATE, type Stamp } from './date';
import { DAY } from './limits';
import { aboutVia, type Bound, isSitemap, type Via } from './source';
import { type FileStatus, isRateLimited, meaningOf, STATUSES } from './status';

const SITEMAP_FORMATS = ['urlset', 'index', 'text', 'rss', 'atom'] as const;
export const FORMATS = [...SITEMAP_FORMATS, 'json-feed', 'llms', 'html', 'cdx'] as const;
export type SitemapFormat = (typeof SITEMAP_FORMATS)[number];
export type Format = (typeof FORMATS)[number];

/** What can be wrong with a file that was read all the same. */
export const FLAWS = ['malformed', 'junk-before-root', 'no-root', 'wrong-encoding', 'odd-tag'] as const;
export type Flaw = (typeof FLAWS)[number];

export const XML_CAUSES = [
  'ampersand',
  'entity',
  'character',
  'before-declaration',
  'before-root',
  'after-root',
  'prefix',
  'mismatch',
  'attribute',
  'markup',
  'unclosed',
] as const;

/** Where a strict XML parser stops. `near` is a little of the file's text there. */
export interface XmlFault {
  cause: (typeof XML_CAUSES)[number];
  line: number;
  near?: string;
}

/** One reading of a file. Its chunks are stored under `version`. */
export interface Content {
  version: string;
  format: Format;
  chunks: number;
  /** Entries in the chunks: pages and invalid addresses. */
  entries: number;
  /** Sitemaps that it lists. */
  children: number;
  /** Size after inflating. */
  bytes: number;
  storedBytes: number;
  gzip: boolean;
  /** How many of its entries are news articles, and the kinds of MEDIA that any has. */
  news?: number;
  media?: number;
  flaws: Flaw[];
  fault?: XmlFault;
  /** A namespace that is not the one its elements need, as written. Empty where there is none. */
  wrongNamespace?: string;
  newestDate: Stamp;
  /** A checksum of its first address. */
  print?: number;
  /** The first few origins of its entries. */
  origins: string[];
  /** No strict XML parser has seen it, so each of its flaws may be a fault. */
  unvalidated?: boolean;
  /** For asking the server whether it has changed. */
  etag?: string;
  lastModified?: string;
}

export interface FileRecord {
  scanId: number;
  /** The file's position in its scan, from 0. */
  id: number;
  /** The scan's revision when this record last changed. */
  rev: number;
  url: string;
  via: Via;
  parent?: number;
  /** How many indexes stand above it. */
  depth: number;
  indexDate: Stamp;
  /** Its index names it without a scheme or a host. */
  wasRelative?: boolean;
  status: FileStatus;
  /** Starts that no outcome followed. */
  tries: number;
  /** A guess that failed, and is to be made again in its turn. */
  guessAgain?: boolean;
  finalUrl?: string;
  httpStatus?: number;
  /** In link following, what held back some links. */
  bounds?: Bound[];
  /** In link following, how many pages are made by scripts, and so showed no links. */
  shells?: number;
  /** How many of a feed's links lead to other sites, and were left out. */
  offSite?: number;
  /** Where a CDX server can go on after this reply. */
  resumeKey?: string;
  /** The server answered 304, and `content` is shared with an earlier scan. */
  unchanged?: boolean;
  content?: Content;
  /** The reading under way. It replaces `content` only once it has proved better. */
  draft?: Content;
}

/** The record of a file that is not read yet. */
export const newFile = (scanId: number, id: number, url: string, via: Via): FileRecord => ({
  scanId,
  id,
  rev: 0,
  url,
  via,
  depth: 0,
  indexDate: NO_DATE,
  status: { kind: 'queued' },
  tries: 0,
});

/** The entries that a file contributes to the list right now. */
export const contentOf = (file: FileRecord): Content | undefined => file.content ?? file.draft;

export const stageOf = ({ status }: FileRecord): (typeof STATUSES)['read']['stage'] => STATUSES[status.kind].stage;
export const isPending = (file: FileRecord): boolean => stageOf(file) === 'pending';
export const hasFailed = (file: FileRecord): boolean => stageOf(file) === 'failed';

/** A look at an address that nobody promised to be a sitemap, and that was none. */
export function isFailedProbe(file: FileRecord): boolean {
  if (contentOf(file)) return false;
  const { word, alwaysAnswers } = aboutVia(file);
  if (word === 'none' || stageOf(file) === 'void') return true;
  if (word !== 'hint' || (alwaysAnswers && file.status.kind === 'http-error')) return false;
  const meaning = meaningOf(file.status);
  if (isSitemap(file)) return meaning === 'absent';
  // Among a site's links, a page that is closed to visitors is as ordinary as a dead one.
  const isClosed = file.status.kind === 'http-error' && meaning === 'refused' && !isRateLimited(file.status.status);
  return isClosed || meaning === 'absent' || meaning === 'forbidden' || file.status.kind === 'left-site';
}

export const isFeed = ({ format }: Content): boolean => format === 'rss' || format === 'atom';

/** A child of an index that has proved to be a page, or was left unread because its like have. */
export const isPageInIndex = ({ via, url, status }: FileRecord): boolean =>
  via === 'index' &&
  (status.kind === 'like-page' || (status.kind === 'not-sitemap' && status.body === 'html' && looksLikePage(url)));

/** Whether an index claims that a file is more than a day older than its entries are. */
export const hasStaleIndexDate = ({ indexDate, content }: FileRecord): boolean =>
  indexDate !== NO_DATE && content !== undefined && lastMoment(indexDate) + DAY < firstMoment(content.newestDate);

/** Each index followed by its children, as the site lists them: the same order however the downloads raced. */
export function inTreeOrder(files: FileRecord[]): FileRecord[] {
  const byParent = new Map<number | undefined, FileRecord[]>();
  for (const file of files) {
    const siblings = byParent.get(file.parent) ?? [];
    siblings.push(file);
    byParent.set(file.parent, siblings);
  }
  const ordered: FileRecord[] = [];
  const stack = (byParent.get(undefined) ?? []).reverse();
  for (let file = stack.pop(); file; file = stack.pop()) {
    ordered.push(file);
    for (const child of byParent.get(file.id)?.reverse() ?? []) stack.push(child);
  }
  return ordered;
}
