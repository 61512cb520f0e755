// One file is the unit of work.

import type { FileRecord } from '@/lib/model/file';
import { MAX_FILE_TRIES } from '@/lib/model/limits';
import { isSitemap } from '@/lib/model/source';
import { fetchSource } from '@/lib/scan/sources/fetch-source';
import { followLinks } from '@/lib/scan/sources/follow-links';
import type { Outcome } from './draft';
import { fetchFile } from './fetch-file';
import { finish } from './finish-file';
import type { Job } from './job';

/** Reads a queued file to its outcome. When the job is stopped, the file is queued again and its rows stay in sight. */
export async function readFile(job: Job, file: FileRecord): Promise<void> {
  const { ledger } = job;
  if (file.tries >= MAX_FILE_TRIES) return finish(ledger, file, { status: { kind: 'crashed' } });
  const drop = file.draft && [file.draft.version];
  Object.assign(file, { status: { kind: 'reading' }, tries: file.tries + 1, draft: undefined });
  await ledger.commit({ files: [file], drop });
  let outcome: Outcome;
  try {
    outcome = await (isSitemap(file) ? fetchFile : file.via === 'crawl' ? followLinks : fetchSource)(job, file);
  } catch (error) {
    if (!job.signal.aborted) throw error;
    file.tries--;
    return ledger.commit({ files: ledger.mark([file], { kind: 'queued' }) });
  }
  await finish(ledger, file, outcome);
}
