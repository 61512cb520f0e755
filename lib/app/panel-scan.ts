// What the panel knows of its scan. The rows live in a worker, which ends with this object.
import { type Signal, signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { ListService, Snapshot } from '@/lib/list/list-service';
import { coalesced } from '@/lib/model/async';
import type { Query } from '@/lib/query/query';
import { Copier } from './copier';
import { ScanLink } from './scan-link';

const MIN_REFRESH_GAP_MS = 150;

export class PanelScan {
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  readonly deleted = signal(false);
  readonly query: Signal<Query>;
  readonly copier = new Copier();
  readonly link: ScanLink;
  readonly list: Remote<ListService>;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(scanId: number, query: Query, closed: AbortSignal) {
    const worker = new Worker('/list-worker.js', { name: String(scanId) });
    closed.addEventListener('abort', () => worker.terminate());
    this.list = wrap(worker);
    this.query = signal(query);
    this.link = new ScanLink(scanId, closed, (running) => this.changed(running));
    void this.link.send({ kind: 'show', days: query.days });
    void this.refresh();
  }

  setQuery(fields: Partial<Query>): void {
    const before = this.query.value;
    this.query.value = { ...before, ...fields };
    if (this.query.value.days !== before.days) void this.link.send({ kind: 'show', days: this.query.value.days });
    void this.refresh();
  }

  copy(): Promise<void> {
    return this.copier.copy(this.refresh().then(() => this.list.text()));
  }

  /** A running scan changes many times a second, and each refresh takes time from it. */
  private changed(running: boolean): void {
    const { shown = 0, selectMs = 0 } = this.snapshot.value ?? {};
    if (!running || !shown) return void this.refresh();
    this.timer ??= setTimeout(() => void this.refresh(), MIN_REFRESH_GAP_MS + 5 * selectMs);
  }

  private readonly refresh: () => Promise<void> = coalesced(async () => {
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      const snapshot = await this.list.refresh(this.query.value);
      this.snapshot.value = snapshot;
      this.deleted.value = !snapshot;
      if (!snapshot) return;
      this.link.saw(snapshot.summary.scan, snapshot.state, snapshot.counts.listed);
      if (!snapshot.caughtUp) void this.refresh();
    } catch (error) {
      this.link.fail(error);
    }
  });
}
