// Works through the table of sites. As with scans, the database is the only state and `resume` may run any time.

import { previousScan } from '@/lib/compare/coverage';
import { coalesced, serial } from '@/lib/model/async';
import { MAX_SITES_AT_ONCE, SITES_AT_ONCE, SLOW_SITE_MS } from '@/lib/model/limits';
import { isInProgress, type Scan, type Target } from '@/lib/model/scan';
import type { Yielder } from '@/lib/query/select';
import type { Command } from '@/lib/scan/command';
import type { Store } from '@/lib/store/store';
import { digestOf } from './digest';
import { loadSiteTable, saveSiteTable } from './records';
import type { Digest, SitesCommand, SiteTable } from './site-table';

export interface QueueHost {
  startScan(target: Target): Promise<number>;
  command(scanId: number, command: Command): Promise<void>;
  maybeYield: Yielder;
}

export class SiteQueue {
  private readonly enqueue = serial();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store,
    private readonly host: QueueHost,
  ) {}

  async start(targets: Target[]): Promise<void> {
    await this.command('stop');
    await this.enqueue(() =>
      saveSiteTable(this.store, {
        state: 'running',
        startedAt: Date.now(),
        rows: targets.map((target) => ({ target })),
      }),
    );
    await this.fill();
  }

  async command(kind: SitesCommand): Promise<void> {
    await this.change(async (table, scans) => {
      if (table.state !== (kind === 'stop' ? 'running' : 'stopped')) return;
      table.state = kind === 'stop' ? 'stopped' : 'running';
      for (const { scanId = 0 } of table.rows)
        if (kind === 'stop' ? isInProgress(scans.get(scanId)) : scans.get(scanId)?.halt?.kind === 'user')
          await this.host.command(scanId, { kind });
    });
    await this.fill();
  }

  /** Starts what has room, and digests the scans that have come to rest. */
  async resume(): Promise<void> {
    await this.fill();
    await this.digestAll();
  }

  private fill(): Promise<void> {
    return this.change(async (table, scans) => {
      const started = table.rows.flatMap((row) => {
        const scan = scans.get(row.scanId ?? 0);
        if (scan?.state === 'running') row.digest = undefined;
        // The user has deleted it before it ended.
        if (!scan && !row.digest) row.scanId = undefined;
        return scan ?? [];
      });
      // Without a network, all would start and pause, and then go on together.
      const busy = started.filter(({ state, halt }) => state === 'running' || halt?.kind === 'offline');
      const fresh = busy.filter(({ startedAt, halt }) => halt || Date.now() - startedAt < SLOW_SITE_MS);
      const room = Math.max(0, Math.min(SITES_AT_ONCE - fresh.length, MAX_SITES_AT_ONCE - busy.length));
      const waiting = table.state === 'running' ? table.rows.filter(({ scanId }) => scanId === undefined) : [];
      for (const row of waiting.slice(0, room)) row.scanId = await this.host.startScan(row.target);
      if (table.state === 'running' && !busy.length && table.rows.every(({ digest }) => digest)) table.state = 'done';
      clearTimeout(this.timer);
      if (waiting.length > room)
        this.timer = setTimeout(() => void this.fill().catch(() => undefined), SLOW_SITE_MS / 2);
    });
  }

  /** One at a time, so that the worker never holds more than one site's rows; and out of turn, so that Stop need not wait. */
  private readonly digestAll = coalesced(async () => {
    const { store } = this;
    const { rows = [] } = (await loadSiteTable(store)) ?? {};
    const scans = rows.length ? await store.scans() : [];
    const byId = new Map(scans.map((scan) => [scan.id, scan]));
    for (const { scanId = 0, digest: known } of rows) {
      const scan = byId.get(scanId);
      if (!scan || scan.state === 'running' || (known?.at === scan.updatedAt && known.state === scan.state)) continue;
      const failed: Digest = { at: scan.updatedAt, state: 'error', isWhole: false };
      const digest = await digestOf(store, scanId, previousScan(scans, scan)?.id, this.host.maybeYield).catch(
        () => failed,
      );
      await this.change(async (table) => {
        for (const row of table.rows) if (row.scanId === scanId) row.digest = digest;
      });
      await this.fill();
    }
  });

  /** `action` gets the scans that have not ended. */
  private change(action: (table: SiteTable, scans: Map<number, Scan>) => Promise<void>): Promise<void> {
    return this.enqueue(async () => {
      const table = await loadSiteTable(this.store);
      if (!table) return;
      const before = JSON.stringify(table);
      const open = table.rows.flatMap(({ scanId, digest }) =>
        !digest || digest.state === 'paused' ? (scanId ?? []) : [],
      );
      const scans = await Promise.all(open.map((scanId) => this.store.scan(scanId)));
      await action(table, new Map(scans.flatMap((scan) => (scan ? [[scan.id, scan]] : []))));
      if (JSON.stringify(table) !== before) await saveSiteTable(this.store, table);
    });
  }
}
