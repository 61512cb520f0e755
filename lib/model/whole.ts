import { type FileRecord, isFailedProbe, stageOf } from './file';
import { type ScanRecords, STATES } from './scan';
import { isSitemap } from './source';

/** The scan without its other sources. A file's position is then no longer its id. */
export const onlySitemaps = <Records extends Pick<ScanRecords, 'files'>>(records: Records): Records => ({
  ...records,
  files: records.files.filter(isSitemap),
});

/** The files that belong to the list, and were not read to their end. */
export const unreadFiles = ({ files }: Pick<ScanRecords, 'files'>): FileRecord[] =>
  files.filter((file) => stageOf(file) !== 'read' && !isFailedProbe(file));

/** Link following stands in for a sitemap, and has left links out. A calendar's endless pages are not missed. */
const lacksLinks = (files: FileRecord[]): boolean =>
  files.some(({ bounds, shells }) => shells || bounds?.some((bound) => bound !== 'trap')) &&
  !files.some((file) => isSitemap(file) && file.content?.entries);

/** The list is whole: the scan has ended, and no file has failed, waits, or is unticked or skipped. */
export const isWhole = (records: Pick<ScanRecords, 'scan' | 'files'>): boolean =>
  STATES[records.scan.state].ended === true &&
  records.files.some((file) => stageOf(file) === 'read') &&
  !unreadFiles(records).length &&
  !lacksLinks(records.files);

/** A URL that the scan lacks is truly in none of the site's sitemaps. */
export const hasAllSitemaps = (records: Pick<ScanRecords, 'scan' | 'files'>): boolean => isWhole(onlySitemaps(records));
