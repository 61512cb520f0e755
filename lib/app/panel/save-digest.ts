import { exportFileName } from '@/lib/export/file-name';
import type { Written } from '@/lib/export/write-table';
import { saveFile } from '@/lib/platform/download';
import { sendMessage } from '@/lib/platform/messages';
import { collectDigest, type Digest } from '@/lib/sites/digest';
import type { Period } from '@/lib/sites/news';
import type { TrackedSite } from '@/lib/sites/site';
import { Store } from '@/lib/store/store';
import { inFileWorker } from './file-worker';

export type DigestWriter = (digest: Digest) => Promise<Omit<Written, 'count'>> | Omit<Written, 'count'>;

const store = new Store();

export const digestTable =
  (format: 'csv' | 'xlsx'): DigestWriter =>
  ({ sites }) =>
    inFileWorker((service) => service.writeDigest(sites, format));

/** What the file holds counts as seen, but only once it is written. */
export async function saveDigest(sites: TrackedSite[], period: Period, write: DigestWriter): Promise<void> {
  const origins = sites.map(({ origin }) => origin);
  const digest = await collectDigest(store, origins, period);
  const { text, extension } = await write(digest);
  saveFile(text, exportFileName('digest', Date.now(), [], extension));
  await sendMessage('sites', { kind: 'seen', upTo: digest.upTo });
}
