import { ListService } from '@/lib/app/list/list-service';
import type { Request, Snapshot } from '@/lib/app/list/snapshot';
import type { ExportFormat } from '@/lib/export/documents';
import type { Progress } from '@/lib/model/progress';
import { EMPTY_QUERY, type Query } from '@/lib/model/query';
import type { Harness } from '../scan/harness';
import { SITE } from '../scan/mock-network';

/** The panel's worker on the harness's last scan. `show` gives the snapshot once all rows are loaded. */
export function listService({ store, id }: Harness, onCompared?: Progress) {
  const service = new ListService(store, id, () => undefined, onCompared);
  async function show(query: Partial<Query> = {}, more: Partial<Request> = {}): Promise<Snapshot> {
    for (;;) {
      const snapshot = await service.refresh({
        query: { ...EMPTY_QUERY, ...query },
        stopped: false,

        ...more,
      });
      if (!snapshot) throw new Error('The scan is gone');
      if (snapshot.caughtUp) return snapshot;
    }
  }
  const text = async (format: ExportFormat, ids?: number[]): Promise<string> =>
    (await (await service.write(format, { ids })).text.text()).replaceAll(SITE, '');
  const lines = async (ids?: number[]): Promise<string[]> => (await text('txt', ids)).split('\n').filter(Boolean);
  return { service, show, text, lines };
}
