import { vi } from 'vitest';
import { HttpClient } from '@/lib/http/client';
import type { Hop, RunOptions } from '@/lib/model/page-check';
import { CheckedPages } from '@/lib/pages/checked-pages';
import { PageReader } from '@/lib/pages/page-reader';
import type { ContentReader } from '@/lib/read/page/content-reader';
import { saveQueue } from '@/lib/store/page-checks';
import { SITE } from '../query/source';
import type { Harness } from '../scan/harness';

/** Runs a live check of these paths on the harness's last scan, and gives it with its results. */
export async function check(
  site: Harness,
  paths: string[] | undefined,
  kind: 'start' | 'continue' = 'start',
  owner?: RunOptions,
  readContent?: ContentReader,
  hops: Record<string, Hop[]> = {},
): Promise<CheckedPages> {
  let isDone = false;
  const checker = new PageReader({
    store: site.store,
    http: new HttpClient(site.network),
    disk: site.disk,
    readContent,
    during: (_scan, job) =>
      job().finally(() => {
        isDone = true;
      }),
    traceRedirects: async (url) => async () => hops[url],
  });
  if (kind === 'start' && paths)
    await saveQueue(
      site.store,
      site.id,
      paths.map((path) => (URL.canParse(path) ? path : SITE + path)),
    );
  await checker.command(site.id, kind, owner);
  while (!isDone) {
    for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
    vi.advanceTimersToNextTimer();
  }
  const checks = new CheckedPages(site.store, site.id);
  await checks.load();
  return checks;
}
