// When a URL's absence from a scan means something.

import { requestKey } from '@/lib/model/address';
import type { FileRecord } from '@/lib/model/file';
import type { Scan, ScanRecords } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { hasAllSitemaps } from '@/lib/model/whole';

/**
 * Gives a test for the files of `own`: would `other` have seen this file's URLs, were they still listed? Not while any
 * of its files is unread, and not for a file that only the user's click had brought into `own`.
 */
export function coverage(own: ScanRecords, other: ScanRecords): (file: FileRecord | undefined) => boolean {
  if (!hasAllSitemaps(other)) return () => false;
  if (own.scan.origin !== other.scan.origin || !own.scan.origin) return () => true;
  const read = new Set(other.files.map(({ url }) => requestKey(url)));
  const covers = (file: FileRecord | undefined): boolean => {
    if (file && !isSitemap(file)) return false;
    if (!file || read.has(requestKey(file.url))) return true;
    if (file.parent !== undefined) return covers(own.files[file.parent]);
    return other.scan.target.kind === 'site' && (file.via === 'robots' || file.via === 'guess');
  };
  return covers;
}

/** The scan before `scan` that looked at the same thing and found something. `scans` are the newest first. */
export function previousScan(scans: Scan[], scan: Scan): Scan | undefined {
  const isAlike = ({ origin, target }: Scan): boolean =>
    origin === scan.origin &&
    target.kind === scan.target.kind &&
    (target.kind === 'site' || target.url === scan.target.url);
  const earlier = scans
    .slice(scans.findIndex(({ id }) => id === scan.id) + 1)
    .filter((other) => isAlike(other) && (other.storedBytes > 0 || other.state === 'complete'));
  // One that was stopped, as by a further Rescan, would leave every change unknown.
  return earlier.find(({ halt }) => !halt) ?? earlier[0];
}
