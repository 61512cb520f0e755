// When a URL's absence from a scan means something. The Changes view, the report, watches and the table of sites all ask here.

import { requestKey } from '@/lib/address/same-page';
import { contentOf, type FileRecord } from '@/lib/model/file';
import { filterKey, type Query } from '@/lib/model/query';
import { robotsOf, type Scan, type ScanRecords, STATES } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { type FileStatus, isAbsent, isRateLimited, isRefusal } from '@/lib/model/status';
import { onlySitemaps, unreadFiles } from '@/lib/model/whole';

/** Why a URL that a scan lacks may be listed all the same. `url` is a file that it did not read, or never learnt of. */
export type BlindSpot = { kind: 'unfinished' } | { kind: 'unread' | 'unlearnt'; url: string };

type Addressed = Pick<FileRecord, 'url' | 'finalUrl'>;
type Records = Pick<ScanRecords, 'scan' | 'files'>;

const keysOf = ({ url, finalUrl = url }: Addressed): string[] => [url, finalUrl].map(requestKey);

/** Gives a test for whether a file is one of these, before or after a redirect. */
function among(files: FileRecord[]): (file: Addressed) => boolean {
  const keys = new Set(files.flatMap(keysOf));
  return (file) => keysOf(file).some((key) => keys.has(key));
}

/** Equal for two failures that are the same lasting answer. Undefined for one that may pass. */
function lastingAnswer(status: FileStatus): 'absent' | number | undefined {
  if (isAbsent(status)) return 'absent';
  const code = isRefusal(status) ? status.status : 0;
  return code >= 400 && code < 500 && !isRateLimited(code) ? code : undefined;
}

const isOneSite = (a: Records, b: Records): boolean => a.scan.origin !== '' && a.scan.origin === b.scan.origin;

/** The sitemaps of `other` that are missing in both scans, or refused with the same code. A comparison ignores them. */
export function ignoredFiles(own: Records, other: Records): FileRecord[] {
  const had = isOneSite(own, other) ? own.files.filter(isSitemap) : [];
  const byAnswer = Map.groupBy(had, ({ status }) => lastingAnswer(status));
  byAnswer.delete(undefined);
  const tests = new Map([...byAnswer].map(([answer, files]) => [answer, among(files)]));
  return unreadFiles(onlySitemaps(other)).filter((file) => tests.get(lastingAnswer(file.status))?.(file));
}

/**
 * Why `other` may lack a URL of `own` that the site still lists. Pages move between files, so one file that it did
 * not see puts every absence in doubt.
 */
export function blindSpot(own: Records, other: ScanRecords): BlindSpot | undefined {
  const [had, has] = [isOneSite(own, other) ? own.files.filter(isSitemap) : [], other.files.filter(isSitemap)];
  const ignored = new Set(ignoredFiles(own, other));
  const unread = unreadFiles({ files: has }).find((file) => !ignored.has(file));
  if (unread) return { kind: 'unread', url: unread.url };

  // An index's child that has begun to redirect to another of the scan's files no longer shows what it held.
  const wasOwnFile = among(had.filter(({ content, finalUrl }) => content && !finalUrl));
  const diverted = has.find(
    ({ via, status, url }) => via === 'index' && status.kind === 'duplicate' && wasOwnFile({ url }),
  );
  if (diverted) return { kind: 'unread', url: diverted.url };

  const wasRead = among(has.filter(({ status }) => status.kind === 'read' || status.kind === 'duplicate'));
  // Only a robots.txt that names other files says that one is no longer meant.
  const robots = robotsOf(other, other.scan.origin);
  const declares = robots?.kind === 'rules' && !robots.truncated && has.some(({ via }) => via === 'robots');
  const unlearnt = had.find(
    (file) => file.parent === undefined && contentOf(file) && !wasRead(file) && !(file.via === 'robots' && declares),
  );
  if (unlearnt) return { kind: 'unlearnt', url: unlearnt.url };
  return STATES[other.scan.state].ended && has.some(({ status }) => status.kind === 'read')
    ? undefined
    : { kind: 'unfinished' };
}

/** The scan before `scan` that looked at the same thing and found something. `scans` are the newest first. */
export function previousScan(scans: Scan[], scan: Scan): Scan | undefined {
  const earlier = scans
    .slice(scans.findIndex(({ id }) => id === scan.id) + 1)
    .filter((other) => isSameTarget(other, scan) && (other.storedBytes > 0 || other.state === 'complete'));
  // One that was stopped, as by a further Rescan, would leave every change unknown.
  return earlier.find(({ halt }) => !halt) ?? earlier[0];
}

export const wasExported = ({ exportedWith }: Scan, query: Query): boolean =>
  exportedWith?.includes(filterKey(query)) === true;

/** The last scan before `scan` whose text was exported under these filters. The user's copy lacks what changed since. */
export const lastExport = (scans: Scan[], scan: Scan, query: Query): Scan | undefined =>
  previousScan(
    scans.filter((each) => wasExported(each, query) || each.id === scan.id),
    scan,
  );

/** The two looked at the same thing. */
export const isSameTarget = ({ origin, target }: Scan, other: Scan): boolean =>
  origin === other.origin &&
  target.kind === other.target.kind &&
  (target.kind === 'site' || target.url === other.target.url);

/** It has rows, or is known to have none. */
export const isComparable = ({ storedBytes, state }: Scan): boolean => storedBytes > 0 || state === 'complete';
