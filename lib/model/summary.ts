import { bareHost, isLocalHost } from '@/lib/address/hosts';
import { looksLikePage } from '@/lib/address/sitemap-name';
import { webUrl, withoutQuery } from '@/lib/address/url';
import { type Choices, choicesOf } from './choices';
import { MEDIA } from './entry';
import { contentOf, type FileRecord, hasFailed, isFailedProbe, isPageInIndex, isPending, stageOf } from './file';
import { isHomeProbe, type Landing, landingOf } from './landing';
import { hasPlaceholderHost, type RobotsStatus, robotsOf, type Scan, type ScanRecords } from './scan';
import { aboutVia, type Bound, isSitemap, OTHER_SOURCES, type OtherSource } from './source';
import { type AccessNeed, type FileStatus, isAbsent, isRefusal, type Refusal, waitsForAccess } from './status';
import { isWhole } from './whole';

export interface SourceSummary {
  pending: number;
  entries: number;
  /** Links to other sites, which are no entries. */
  offSite: number;
  failure: FileStatus | undefined;
}

/** A scan in a few numbers, small enough to send to a screen at every change. */
export interface Summary {
  scan: Scan;
  robots: RobotsStatus | undefined;
  /** The first sitemap found, and how many others stand at the top level. */
  firstSitemap: string | undefined;
  otherSitemaps: number;
  /** Unlike `files.read`, without feeds and followed links. */
  sitemapsRead: number;
  /** A sitemap or another source was read. */
  hasList: boolean;
  /** It holds files that no strict XML parser has seen. */
  isUnvalidated: boolean;
  /** What any of its entries has. */
  has: { dates: boolean; images: boolean };
  isWhole: boolean;
  /** The sources beyond the sitemap that were tried. */
  sources: Partial<Record<OtherSource, SourceSummary>>;
  bounds: Bound[];
  /** The followed pages whose links only scripts would make. */
  shells: number;
  archiveHasMore: boolean;
  /** What a rescan takes over. */
  choices: Choices;
  files: {
    total: number;
    read: number;
    pending: number;
    failed: number;
    skipped: number;
    unticked: number;
    waiting: number;
    /** Not requested, because a robots.txt has failed. */
    held: number;
  };
  /** The addresses that were tried in vain, and those that robots.txt kept from being tried. */
  attempts: number;
  forbidden: number;
  entries: number;
  needs: AccessNeed[];
  /** Every host that was read. */
  hosts: string[];
  /** Other sites that robots.txt or an index names, and whose paths were not tried here. */
  otherHosts: string[];
  /** Entries of indexes that are pages. */
  pagesInIndex: number;
  refusal: (Refusal & { url: string }) | undefined;
  landing: Landing | undefined;
  /** Why a typed address gave way to its whole site, unless it is simply one of the site's pages. */
  typedMiss: FileStatus | undefined;
  firstFailure: Pick<FileRecord, 'url' | 'status' | 'via'> | undefined;
}

function accessNeeds(statuses: (FileStatus | RobotsStatus)[]): AccessNeed[] {
  return [...new Map(statuses.filter(waitsForAccess).map((need) => [need.kind + need.host, need])).values()];
}

export function robotsRefusal(robots: RobotsStatus | undefined): Refusal | undefined {
  if (!robots || robots.kind === 'rules') return undefined;
  const answer: FileStatus =
    robots.kind === 'no-rules' ? { kind: robots.signIn ? 'sign-in' : 'http-error', status: robots.status } : robots;
  return isRefusal(answer) ? answer : undefined;
}

function firstRefusal({ origin }: Scan, files: FileRecord[], robots: RobotsStatus | undefined): Summary['refusal'] {
  for (const { status, url } of files.filter(isSitemap)) if (isRefusal(status)) return { ...status, url };
  const refusal = robotsRefusal(robots);
  return refusal && { ...refusal, url: `${origin}/robots.txt` };
}

function typedMissOf({ scan: { target }, files }: ScanRecords): FileStatus | undefined {
  const file = target.kind === 'site' && target.typed ? files.find(({ via }) => via === 'tab') : undefined;
  if (!file || !isAbsent(file.status)) return undefined;
  const { status, url } = file;
  return status.kind === 'not-sitemap' && status.page !== 'not-found' && looksLikePage(url) ? undefined : status;
}

function otherHostsOf(scan: Scan, files: FileRecord[]): string[] {
  const named = files.filter((file) => aboutVia(file).word === 'declared' && !file.url.startsWith(`${scan.origin}/`));
  const origins = [...new Set(named.map(({ url }) => url.split('/', 3).join('/')))];
  return origins
    .filter((origin) => scan.origin && bareHost(origin) !== bareHost(scan.origin) && !hasPlaceholderHost(origin, scan))
    .flatMap((origin) => webUrl(origin)?.hostname ?? [])
    .filter((host) => !scan.readHere?.includes(host));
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

const isDeadStart = (file: FileRecord): boolean =>
  aboutVia(file).hasStart && file.depth === 0 && file.status.kind === 'http-error';

function sourcesOf(files: FileRecord[]): Summary['sources'] {
  const sources: Summary['sources'] = {};
  for (const source of OTHER_SOURCES) {
    const own = files.filter(({ via }) => via === source);
    // The archive's last answer is the one that the user waits for.
    const awaited = source === 'archive' ? own.filter(({ status }) => status.kind !== 'replaced').slice(-1) : own;
    const failure = awaited.find((file) => isDeadStart(file) || (hasFailed(file) && !isAbsent(file.status)))?.status;
    if (own.length)
      sources[source] = {
        pending: own.filter(isPending).length,
        offSite: own.reduce((sum, { offSite = 0 }) => sum + offSite, 0),
        entries: own.reduce((sum, file) => sum + (contentOf(file)?.entries ?? 0), 0),
        failure,
      };
  }
  return sources;
}

export function summarize(records: ScanRecords): Summary {
  const { scan, files } = records;
  const robots = robotsOf(records, scan.origin);
  const sitemaps = files.filter((file) => !isFailedProbe(file));
  const roots = sitemaps.filter((file) => file.parent === undefined && contentOf(file) && isSitemap(file));
  const attempts = files.filter((file) => isFailedProbe(file) && isSitemap(file) && !isHomeProbe(file));
  const forbidden = attempts.filter(({ status }) => status.kind === 'disallowed').length;
  const count = (test: (file: FileRecord) => boolean): number => sitemaps.filter(test).length;
  // Once a sitemap is found, the guesses that led nowhere no longer matter.
  const hasList = files.some(contentOf);
  const relevant = hasList ? sitemaps : files;
  // Without a list the verdict is about the sitemap, and each other source tells of its own failure.
  const isTold = (file: FileRecord): boolean => hasFailed(file) && (hasList || isSitemap(file));
  const failure =
    sitemaps.find(isTold) ??
    relevant.find((file) => isTold(file) && !isAbsent(file.status) && file.status.kind !== 'disallowed');
  return {
    scan,
    robots: robots?.kind === 'rules' ? { ...robots, text: '' } : robots,
    firstSitemap: roots[0] && (roots[0].finalUrl ?? roots[0].url),
    otherSitemaps: Math.max(0, roots.length - 1),
    sitemapsRead: count((file) => isSitemap(file) && file.status.kind === 'read'),
    files: {
      total: sitemaps.length,
      read: count(({ status }) => status.kind === 'read'),
      pending: count(isPending),
      failed: count(hasFailed),
      skipped: count(({ status }) => status.kind === 'skipped'),
      unticked: count(({ status }) => status.kind === 'unticked'),
      waiting: count((file) => stageOf(file) === 'waiting'),
      held: count(({ status }) => status.kind === 'robots-failed'),
    },
    hasList,
    isUnvalidated: files.some((file) => isSitemap(file) && file.content?.unvalidated),
    has: {
      dates: sitemaps.some((file) => contentOf(file)?.entries && contentOf(file)?.newestDate),

      images: sitemaps.some(({ content }) => content?.entries && (content.media ?? 0) & MEDIA.image),
    },
    isWhole: isWhole(records),
    sources: sourcesOf(files),
    choices: choicesOf(records),
    bounds: [...new Set(files.flatMap(({ bounds = [] }) => bounds))],
    shells: files.reduce((sum, { shells = 0 }) => sum + shells, 0),
    archiveHasMore: files.findLast(({ via }) => via === 'archive')?.resumeKey !== undefined,
    attempts: attempts.length - forbidden,
    forbidden,
    entries: sitemaps.reduce((sum, file) => sum + (contentOf(file)?.entries ?? 0), 0),
    needs: accessNeeds([...(robots ? [robots] : []), ...relevant.map(({ status }) => status)]),
    hosts: hostsOf(records),
    otherHosts: otherHostsOf(scan, sitemaps),
    pagesInIndex: count(isPageInIndex),
    refusal: firstRefusal(scan, relevant, robots),
    landing: hasList ? undefined : landingOf(records),
    typedMiss: typedMissOf(records),
    firstFailure: failure && {
      url: failure.via === 'archive' ? withoutQuery(failure.url) : failure.url,
      status: failure.status,
      via: failure.via,
    },
  };
}
