import { rulesText, type ScanRecords, type ScanState } from '@/lib/model/scan';
import { meaningOf, STATUSES } from '@/lib/model/status';
import { summarize } from '@/lib/model/summary';
import { onlySitemaps } from '@/lib/model/whole';

/** The state of a scan that has nothing left to do. "No sitemap" is said only where the site itself said so. */
export function finalState(all: ScanRecords): ScanState {
  const { needs, files, robots, refusal, landing, hasList } = summarize(all);
  if (needs.length) return 'needs-access';
  if (hasList) return files.failed ? 'partial' : 'complete';
  // Other sources that gave nothing leave the verdict on the sitemap as it was.
  const records = onlySitemaps(all);
  if (robots?.kind === 'challenge') return 'refused';
  if (!records.files.length || (rulesText(robots) === undefined && records.scan.target.kind === 'site')) {
    return robots?.kind === 'http-error' ? 'closed' : 'error';
  }
  if (refusal || landing) return 'refused';
  // Half of all sitemaps are at the first guess, so without that one nothing can be said.
  if (records.files.find(({ via }) => via === 'guess')?.status.kind === 'disallowed') return 'closed';
  const meanings = records.files.map(({ status }) => meaningOf(status));
  if (meanings.every((meaning) => meaning === 'absent' || meaning === 'forbidden' || meaning === 'unusable'))
    return 'none';
  return records.files.every(({ status }) => STATUSES[status.kind].means === 'down') ? 'error' : 'partial';
}
