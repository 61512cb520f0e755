import { isLocalScan } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import type { RequestFailure } from '@/lib/model/status';
import { addressesOf } from './fetch-file';
import type { Job } from './job';

/** Ends all queued sitemaps whose hosts may not be asked in one transaction. One by one, 800 would take half a minute. */
export async function failUnreachableFiles({ ledger, http }: Job): Promise<void> {
  const { scan } = ledger;
  const byOrigin = new Map<string, Promise<RequestFailure | undefined>>();
  const queued = ledger.files.filter((file) => file.status.kind === 'queued' && isSitemap(file) && !file.draft);
  const failures = await Promise.all(
    queued.map((file) => {
      const [url] = addressesOf(file, scan);
      if (url && !byOrigin.has(url.origin)) byOrigin.set(url.origin, http.preflight(url, isLocalScan(scan)));
      return url && byOrigin.get(url.origin);
    }),
  );
  // A command may have changed a file meanwhile.
  const files = queued.flatMap((file, at) =>
    failures[at] && file.status.kind === 'queued' ? ledger.mark([file], failures[at]) : [],
  );
  if (files.length) await ledger.commit({ files });
}
