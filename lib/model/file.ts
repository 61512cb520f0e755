import { firstMoment, lastMoment, NO_DATE, type Stamp } from './date';
import { DAY } from './limits';
import { type Bound, EXTRA_SOURCES, isExtra } from './source';

const SITEMAP_FORMATS = ['urlset', 'index', 'text', 'rss', 'atom'] as const;
export const FORMATS = [...SITEMAP_FORMATS, 'json-feed', 'llms', 'html', 'cdx'] as const;
export type SitemapFormat = (typeof SITEMAP_FORMATS)[number];
export type Format = (typeof FORMATS)[number];

/** What can be wrong with a file that was read all the same. */
export const FLAWS = ['malformed', 'junk-before-root', 'no-root', 'wrong-encoding'] as const;
export type Flaw = (typeof FLAWS)[number];

const BODY_FAILURES = ['connection', 'silence', 'trickle'] as const;
export const CUT_CAUSES = [
  ...BODY_FAILURES,
  'unclosed',
  'gzip',
  'file-size',
  'entry-size',
  'scan-urls',
  'scan-files',
] as const;
export type BodyFailure = (typeof BODY_FAILURES)[number];
export type CutCause = (typeof CUT_CAUSES)[number];

/** Why a request gave no answer to read. */
export type RequestFailure =
  | { kind: 'needs-access'; host: string }
  /** The browser hides where a redirect leads until it may read that host. */
  | { kind: 'redirect-needs-access'; host: string; beyondSite: boolean }
  | { kind: 'redirect-failed' }
  | { kind: 'local-address' }
  | { kind: 'unreachable' }
  | { kind: 'timeout' }
  | { kind: 'offline' };

export type Refusal = { kind: 'http-error'; status: number; retryAt?: number } | { kind: 'challenge'; status: number };

export type FileStatus =
  | { kind: 'queued' }
  | { kind: 'reading' }
  | { kind: 'read' }
  | { kind: 'cut'; cause: CutCause }
  /** Older than the day limit, by its date in the index. */
  | { kind: 'skipped' }
  /** The user chose not to read it. */
  | { kind: 'unticked' }
  | { kind: 'not-sitemap'; body: 'html' | 'empty' | 'other' }
  /** Redirects to a file that the scan already has. */
  | { kind: 'duplicate' }
  | { kind: 'disallowed' }
  | { kind: 'robots-failed'; host: string }
  | { kind: 'invalid-address' }
  | { kind: 'limit'; limit: 'depth' | 'scan-urls' }
  | { kind: 'crashed' }
  /** A page that redirects to another origin. */
  | { kind: 'left-site' }
  /** A failed request to an archive, which the user has since exchanged for another. */
  | { kind: 'replaced' }
  /** A CDX server answered with something else than its table. */
  | { kind: 'bad-reply' }
  | RequestFailure
  | Refusal;

/** How the scan learnt of a file. */
export const VIAS = ['robots', 'tab', 'link', 'guess', 'index', 'user', 'local', 'listed', ...EXTRA_SOURCES] as const;
export type Via = (typeof VIAS)[number];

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
  flaws: Flaw[];
  newestDate: Stamp;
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
  status: FileStatus;
  /** Starts that no outcome followed. */
  tries: number;
  /** A guess that failed, and is to be made again in its turn. */
  guessAgain?: boolean;
  finalUrl?: string;
  httpStatus?: number;
  /** In link following, what held back some of this page's links. */
  bounds?: Bound[];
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

export const isPending = ({ status }: FileRecord): boolean => status.kind === 'queued' || status.kind === 'reading';

export const waitsForAccess = (status: { kind: string }): status is Extract<RequestFailure, { host: string }> =>
  status.kind === 'needs-access' || status.kind === 'redirect-needs-access';

export const isRefusal = (status: FileStatus): status is Refusal =>
  status.kind === 'challenge' || (status.kind === 'http-error' && [401, 403, 407, 429, 451].includes(status.status));

/** The server answered, and there is no sitemap at this address. */
export const isAbsent = (status: FileStatus): boolean =>
  status.kind === 'not-sitemap' || (status.kind === 'http-error' && status.status < 500 && !isRefusal(status));

/** A look at an address that nobody promised to be a sitemap, and that was none. */
export function isMereAttempt(file: FileRecord): boolean {
  if (contentOf(file)) return false;
  if (file.via === 'guess' || ['duplicate', 'replaced'].includes(file.status.kind)) return true;
  // An archive says "nothing" with an empty table, so its errors are failures.
  if (file.via === 'archive' && (file.httpStatus ?? 0) >= 300) return false;
  if (isExtra(file.via))
    return isAbsent(file.status) || ['disallowed', 'left-site'].includes(file.status.kind) || file.httpStatus === 403;
  return (file.via === 'tab' || file.via === 'link') && isAbsent(file.status);
}

export const hasFailed = (file: FileRecord): boolean =>
  !isPending(file) &&
  !waitsForAccess(file.status) &&
  !['read', 'skipped', 'unticked', 'duplicate'].includes(file.status.kind);

/** Whether an index claims that a file is more than a day older than its entries are. */
export const hasStaleIndexDate = ({ indexDate, content }: FileRecord): boolean =>
  indexDate !== NO_DATE && content !== undefined && lastMoment(indexDate) + DAY < firstMoment(content.newestDate);

/** The statuses in which a file can still be unticked. */
export const NOT_STARTED = ['queued', 'skipped', 'needs-access'];
