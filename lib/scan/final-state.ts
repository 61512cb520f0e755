import { isAbsent } from '@/lib/model/file';
import { rulesText, type ScanRecords, type ScanState } from '@/lib/model/scan';
import { isExtra } from '@/lib/model/source';
import { summarize } from '@/lib/model/summary';

const NO_ANSWER = ['unreachable', 'timeout', 'offline', 'redirect-failed'];

/** The state of a scan that has nothing left to do. "No sitemap" is said only where the site itself said so. */
export function finalState(all: ScanRecords): ScanState {
  const { needs, files, robots, refusal, hasList } = summarize(all);
  if (needs.length) return 'needs-access';
  if (hasList) return files.failed ? 'partial' : 'complete';
  // Other sources that gave nothing leave the verdict on the sitemap as it was.
  const records = { ...all, files: all.files.filter(({ via }) => !isExtra(via)) };
  if (robots?.kind === 'challenge') return 'refused';
  if (!records.files.length || (rulesText(robots) === undefined && records.scan.target.kind === 'site')) {
    return robots?.kind === 'http-error' ? 'closed' : 'error';
  }
  if (refusal) return 'refused';
  const guesses = records.files.filter(({ via }) => via === 'guess');
  if (guesses.length && guesses.every(({ status }) => status.kind === 'disallowed')) return 'closed';
  const answered = ['disallowed', 'invalid-address', 'local-address'];
  const open = records.files.filter(({ status }) => !isAbsent(status) && !answered.includes(status.kind));
  if (!open.length) return 'none';
  return records.files.every(({ status }) => NO_ANSWER.includes(status.kind)) ? 'error' : 'partial';
}
