import { contentOf, type FileRecord } from '@/lib/model/file';
import { BUDGETS, MAX_SCAN_URLS } from '@/lib/model/limits';
import { isTooOld } from '@/lib/model/scan';
import type { FileStatus } from '@/lib/model/status';
import type { Ledger } from './ledger';

/** The status that the day limit or the scan's size limit gives a file which is not read yet, if another than it has. */
export function limitedStatus({ scan, sums }: Ledger, file: FileRecord): FileStatus | undefined {
  if (file.status.kind === 'skipped') return isTooOld(file, scan) ? undefined : { kind: 'queued' };
  if (file.status.kind !== 'queued' || contentOf(file)) return undefined;
  if (isTooOld(file, scan)) return { kind: 'skipped' };
  return sums.entries >= MAX_SCAN_URLS ? { kind: 'limit', limit: 'scan-urls' } : undefined;
}

/** Gives the records to commit. */
export const applyLimits = (ledger: Ledger, files = ledger.files): FileRecord[] =>
  files.flatMap((file) => {
    const status = limitedStatus(ledger, file);
    return status ? ledger.mark([file], status) : [];
  });

export function isOverBudget({ scan, sums }: Ledger, budget = scan.budget): boolean {
  const { files, urls } = BUDGETS[budget];
  return sums.entries >= urls || sums.started >= files;
}
