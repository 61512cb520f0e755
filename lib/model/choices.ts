// What a rescan takes over from the scan before it.

import { contentOf } from './file';
import type { Corrections, Scan, ScanRecords } from './scan';
import type { Exploration, OtherSource } from './source';

type Records = Pick<ScanRecords, 'scan' | 'files'>;

export type Choices = Corrections & Partial<Pick<Scan, 'cookies' | 'toRepeat' | 'leftArchive'>>;

/** All that a watch takes over. */
export const correctionsOf = ({ scan: { readHere, asPages }, files }: Records): Corrections => ({
  readHere,
  asPages,
  addedFiles: files.filter(({ via }) => via === 'listed').map(({ url }) => url),
});

/** The sources that gave any URL. */
function sourcesToRepeat({ scan, files }: Records): Exploration[] {
  const giving = (source: OtherSource): string[] =>
    files.filter((file) => file.via === source && contentOf(file)?.entries).map(({ url }) => url);
  const feeds = giving('feed');
  const start = files.find(({ via }) => via === 'crawl');
  return [
    ...(feeds.length ? [{ source: 'feed' as const, pageUrl: scan.target.url, feeds }] : []),
    ...giving('page-map').map((url) => ({ source: 'page-map' as const, url })),
    ...(start && scan.crawl && giving('crawl').length
      ? [{ source: 'crawl' as const, pageUrl: start.url, limits: scan.crawl }]
      : []),
  ];
}

export const choicesOf = (records: Records): Choices => ({
  ...correctionsOf(records),
  cookies: records.scan.cookies,
  toRepeat: [...sourcesToRepeat(records), ...(records.scan.toRepeat ?? [])],
  leftArchive: records.scan.leftArchive || records.files.some(({ via, content }) => via === 'archive' && content),
});
