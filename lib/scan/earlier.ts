// Cheap rescans: what earlier scans of the site have stored, and can be reused when the server answers 304.

import type { FileRecord } from '@/lib/model/file';
import { MAX_SCAN_URLS } from '@/lib/model/limits';
import type { Earlier, Job } from './job';
import type { Ledger } from './ledger';

// The last scan alone may have been stopped early.
const SCANS_TO_SEARCH = 3;

async function loadEarlier({ store, scan }: Ledger): Promise<Map<string, Earlier>> {
  // What cookies gave may not be what a crawler gets.
  const scans = (await store.scans()).filter(
    ({ id, origin, imported, cookies, asPages }) =>
      asPages === scan.asPages && id !== scan.id && origin === scan.origin && !imported && !cookies,
  );
  const earlier = new Map<string, Earlier>();
  for (const { id } of scans.slice(0, SCANS_TO_SEARCH).reverse()) {
    for (const { url, finalUrl, status, httpStatus, content } of (await store.records(id))?.files ?? []) {
      if (status.kind === 'read' && httpStatus === 200 && content) earlier.set(url, { content, finalUrl });
    }
  }
  return earlier;
}

export async function earlierReading(job: Job, file: FileRecord): Promise<Earlier | undefined> {
  job.earlier ??= loadEarlier(job.ledger);
  const found = (await job.earlier).get(file.url);
  return !job.ledger.scan.cookies && (found?.content.etag || found?.content.lastModified) ? found : undefined;
}

export function conditionsFor({ content: { etag, lastModified } }: Earlier): Record<string, string> {
  return { ...(etag && { 'if-none-match': etag }), ...(lastModified && { 'if-modified-since': lastModified }) };
}

/** Not where the file now leads elsewhere, the user has deleted that scan, or this one has no room left. */
export async function canReuse(ledger: Ledger, file: FileRecord, { content, finalUrl }: Earlier): Promise<boolean> {
  return (
    finalUrl === file.finalUrl &&
    (await ledger.store.hasVersion(content.version)) &&
    ledger.sums.entries + content.entries <= MAX_SCAN_URLS
  );
}
