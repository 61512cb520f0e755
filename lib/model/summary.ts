import { isLocalHost, webUrl, withoutQuery } from './address';
import {
  contentOf,
  type FileRecord,
  type FileStatus,
  hasFailed,
  isAbsent,
  isMereAttempt,
  isPending,
  isRefusal,
  type Refusal,
  type RequestFailure,
  waitsForAccess,
} from './file';
import { type RobotsStatus, robotsOf, type Scan, type ScanRecords } from './scan';
import { type Bound, EXTRA_SOURCES, type ExtraSource, isExtra } from './source';

export type AccessNeed = Extract<RequestFailure, { host: string }>;

export interface SourceSummary {
  pending: number;
  entries: number;
  failure: FileStatus | undefined;
}

/** A scan in a few numbers, small enough to send to a screen at every change. */
export interface Summary {
  scan: Scan;
  robots: RobotsStatus | undefined;
  /** The first sitemap found, and how many others stand at the top level. */
  firstSitemap: string | undefined;
  otherSitemaps: number;
  /** A sitemap or another source was read. */
  hasList: boolean;
  /** The sources beyond the sitemap that were tried. */
  sources: Partial<Record<ExtraSource, SourceSummary>>;
  bounds: Bound[];
  archiveHasMore: boolean;
  files: {
    total: number;
    read: number;
    pending: number;
    failed: number;
    skipped: number;
    unticked: number;
    waiting: number;
  };
  attempts: number;
  entries: number;
  needs: AccessNeed[];
  /** Every host that was read. */
  hosts: string[];
  refusal: (Refusal & { url: string }) | undefined;
  firstFailure: Pick<FileRecord, 'url' | 'status' | 'via'> | undefined;
}

function accessNeeds(statuses: (FileStatus | RobotsStatus)[]): AccessNeed[] {
  return [...new Map(statuses.filter(waitsForAccess).map((need) => [need.kind + need.host, need])).values()];
}

function firstRefusal({ scan, files }: ScanRecords, robots: RobotsStatus | undefined): Summary['refusal'] {
  for (const { status, url, via } of files) if (isRefusal(status) && !isExtra(via)) return { ...status, url };
  if (robots?.kind !== 'no-rules' && robots?.kind !== 'challenge') return undefined;
  const answer: Refusal = { kind: robots.kind === 'challenge' ? 'challenge' : 'http-error', status: robots.status };
  return isRefusal(answer) ? { ...answer, url: `${scan.origin}/robots.txt` } : undefined;
}

/** An archive is asked about the site, and is no part of it. */
function hostsOf({ scan, files, robots }: ScanRecords): string[] {
  const nameOf = (url: string): string => webUrl(url)?.hostname ?? '';
  const archives = new Set(files.filter(({ via }) => via === 'archive').map(({ url }) => nameOf(url)));
  const origins = new Set([
    ...robots.map(({ origin }) => origin),
    ...files.flatMap(({ finalUrl }) => finalUrl?.split('/', 3).join('/') ?? []),
  ]);
  return [...new Set([...origins].map(nameOf))].filter(
    (host) => host === nameOf(scan.origin) || !(archives.has(host) || isLocalHost(host)),
  );
}

/** Feeds are guessed and links may be dead, but every other source has one address to start from. */
const isDeadStart = ({ via, depth, status }: FileRecord): boolean =>
  via !== 'feed' && depth === 0 && status.kind === 'http-error';

function sourcesOf(files: FileRecord[]): Summary['sources'] {
  const sources: Summary['sources'] = {};
  for (const source of EXTRA_SOURCES) {
    const own = files.filter(({ via }) => via === source);
    // The archive's last answer is the one that the user waits for.
    const awaited = source === 'archive' ? own.filter(({ status }) => status.kind !== 'replaced').slice(-1) : own;
    const failure = awaited.find((file) => isDeadStart(file) || (hasFailed(file) && !isAbsent(file.status)))?.status;
    if (own.length)
      sources[source] = {
        pending: own.filter(isPending).length,
        entries: own.reduce((sum, file) => sum + (contentOf(file)?.entries ?? 0), 0),
        failure,
      };
  }
  return sources;
}

export function summarize(records: ScanRecords): Summary {
  const { scan, files } = records;
  const robots = robotsOf(records, scan.origin);
  const sitemaps = files.filter((file) => !isMereAttempt(file));
  const roots = sitemaps.filter((file) => file.parent === undefined && contentOf(file) && !isExtra(file.via));
  const count = (test: (file: FileRecord) => boolean): number => sitemaps.filter(test).length;
  // Once a sitemap is found, the guesses that led nowhere no longer matter.
  const hasList = files.some(contentOf);
  const relevant = hasList ? sitemaps : files;
  // Without a list the verdict is about the sitemap, and each other source tells of its own failure.
  const isTold = (file: FileRecord): boolean => hasFailed(file) && (hasList || !isExtra(file.via));
  const failure =
    sitemaps.find(isTold) ??
    relevant.find((file) => isTold(file) && !isAbsent(file.status) && file.status.kind !== 'disallowed');
  return {
    scan,
    robots: robots?.kind === 'rules' ? { ...robots, text: '' } : robots,
    firstSitemap: roots[0] && (roots[0].finalUrl ?? roots[0].url),
    otherSitemaps: Math.max(0, roots.length - 1),
    files: {
      total: sitemaps.length,
      read: count(({ status }) => status.kind === 'read'),
      pending: count(isPending),
      failed: count(hasFailed),
      skipped: count(({ status }) => status.kind === 'skipped'),
      unticked: count(({ status }) => status.kind === 'unticked'),
      waiting: count(({ status }) => waitsForAccess(status)),
    },
    hasList,
    sources: sourcesOf(files),
    bounds: [...new Set(files.flatMap(({ bounds = [] }) => bounds))],
    archiveHasMore: files.findLast(({ via }) => via === 'archive')?.resumeKey !== undefined,
    attempts: files.filter((file) => isMereAttempt(file) && !isExtra(file.via)).length,
    entries: sitemaps.reduce((sum, file) => sum + (contentOf(file)?.entries ?? 0), 0),
    needs: accessNeeds([...(robots ? [robots] : []), ...relevant.map(({ status }) => status)]),
    hosts: hostsOf(records),
    refusal: firstRefusal(records, robots),
    firstFailure: failure && {
      url: failure.via === 'archive' ? withoutQuery(failure.url) : failure.url,
      status: failure.status,
      via: failure.via,
    },
  };
}

const isSitemapFile = (file: FileRecord): boolean => !isExtra(file.via) && !isMereAttempt(file);

/** Whether the scan has read all of the site's sitemaps, so that a URL which it lacks is truly not listed. */
export function isWhole({ scan, files }: ScanRecords): boolean {
  const sitemaps = files.filter(isSitemapFile);
  const allRead = sitemaps.every(({ status }) => status.kind === 'read');
  // Other sources can make a scan complete or partial, but say nothing about its sitemaps.
  if (files.some(({ via }) => isExtra(via)))
    return allRead && sitemaps.length > 0 && ['complete', 'partial'].includes(scan.state);
  return allRead && scan.state === 'complete';
}

/** The addresses of the sitemaps that the site itself says are not there. Undefined where the scan lacks any more. */
export function deadSitemaps({ scan, files }: Pick<ScanRecords, 'scan' | 'files'>): string[] | undefined {
  const unread = files.filter((file) => isSitemapFile(file) && file.status.kind !== 'read');
  const lacksOnlyDead = ['complete', 'partial'].includes(scan.state) && unread.every(({ status }) => isAbsent(status));
  return lacksOnlyDead && files.some(contentOf) ? unread.map(({ url }) => url) : undefined;
}
