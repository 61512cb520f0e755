// The stored scans and sites, as a page lists them.

import { batch, signal } from '@preact/signals';
import { isSameTarget } from '@/lib/compare/coverage';
import { exportFileName } from '@/lib/export/file-name';
import { coalesced, sleep } from '@/lib/model/async';
import { type Halt, haltFor } from '@/lib/model/halt';
import { rawSiteName, type Scan } from '@/lib/model/scan';
import { isWhole } from '@/lib/model/whole';
import { hostPattern, requestAccess } from '@/lib/platform/access';
import { saveFile } from '@/lib/platform/download';
import { sendCommand, sendMessage } from '@/lib/platform/messages';
import type { Command } from '@/lib/scan/command';
import { siteRecords } from '@/lib/sites/records';
import type { TrackedSite } from '@/lib/sites/site';
import type { SitesCommand } from '@/lib/sites/tracker';
import type { WatchChoices } from '@/lib/sites/watch';
import { onChange } from '@/lib/store/changes';
import { diskUse } from '@/lib/store/clean-up';
import type { Store } from '@/lib/store/store';
import { inFileWorker } from './file-worker';

const REST_MS_PER_SCAN = 5;

export interface TrendPoint {
  id: number;
  startedAt: number;
  listed: number;
  isWhole: boolean;
}

export class History {
  /** Newest first. Undefined until they are read. */
  readonly scans = signal<Scan[] | undefined>(undefined);
  /** All that have a record, in the table or not. */
  readonly sites = signal<TrackedSite[]>([]);
  readonly fault = signal<Halt | undefined>(undefined);
  readonly savingId = signal<number | undefined>(undefined);

  constructor(private readonly store: Store) {
    // The more scans there are, the longer it rests between two readings of them all.
    const follow = coalesced(() =>
      this.refresh().then(() => sleep(REST_MS_PER_SCAN * (this.scans.value?.length ?? 0))),
    );
    onChange((_, running) => running || void follow(), new AbortController().signal);
    void this.refresh();
  }

  diskUse(): ReturnType<typeof diskUse> {
    return diskUse(this.store);
  }

  change(scanId: number, command: Command): Promise<void> {
    return this.attempt(sendCommand(scanId, command).then(this.refresh));
  }

  remove(scanId: number): Promise<void> {
    return this.attempt(sendMessage('remove', scanId));
  }

  async save(scan: Scan): Promise<void> {
    this.savingId.value = scan.id;
    const saving = inFileWorker((service) => service.saveScan(scan.id));
    await this.attempt(
      saving.then((file) => saveFile(file, exportFileName(rawSiteName(scan), scan.startedAt, [], 'lantern'))),
    );
    this.savingId.value = undefined;
  }

  site(origin: string): TrackedSite | undefined {
    return this.sites.value.find((site) => site.origin === origin);
  }

  command(command: SitesCommand): Promise<void> {
    return this.attempt(sendMessage('sites', command).then(this.refresh));
  }

  /** A watch runs with no tab open, so it needs lasting access to every host that the scan read. */
  watch({ id, origin }: Scan, hosts: string[], choices: WatchChoices): Promise<void> {
    const start = async (): Promise<void> => {
      if (!(await requestAccess([...new Set(hosts)].map(hostPattern)))) return;
      const scanId = this.site(origin)?.watch ? undefined : id;
      await this.command({ kind: 'watch', origins: [origin], scanId, choices });
    };
    return this.attempt(start());
  }

  /** The site's count in each stored scan, the oldest first. */
  async trend(scan: Scan): Promise<TrendPoint[]> {
    const points: TrendPoint[] = [];
    for (const { id, startedAt, listed } of (this.scans.value ?? []).filter(
      (each) => each.storedBytes > 0 && isSameTarget(each, scan),
    )) {
      const records = await this.store.records(id);
      if (records && listed !== undefined) points.unshift({ id, startedAt, listed, isWhole: isWhole(records) });
    }
    return points;
  }

  readonly refresh = coalesced(() =>
    this.attempt(
      Promise.all([this.store.scans(), siteRecords(this.store).all()]).then(([scans, sites]) =>
        batch(() => {
          this.scans.value = scans;
          this.sites.value = sites;
        }),
      ),
    ),
  );

  private async attempt(action: Promise<unknown>): Promise<void> {
    await action.catch((error: unknown) => {
      this.fault.value = haltFor(error);
    });
  }
}
