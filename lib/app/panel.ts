import { signal } from '@preact/signals';
import { type Halt, haltFor } from '@/lib/model/scan';
import { sendMessage } from '@/lib/platform/messages';
import { currentWindowId, followPanelScan } from '@/lib/platform/side-panel';
import { EMPTY_QUERY } from '@/lib/query/query';
import { Store } from '@/lib/store/store';
import { PanelScan } from './panel-scan';
import { scanTyped } from './typed-scan';

/** The side panel: shows the scan that its window was last pointed at. */
export class Panel {
  /** Null where there is none to show. */
  readonly scan = signal<PanelScan | null | undefined>(undefined);
  readonly fault = signal<Halt | undefined>(undefined);
  readonly store = new Store();
  private windowId: number | undefined;
  private closer = new AbortController();

  constructor() {
    void this.attempt(async () => {
      this.windowId = await currentWindowId();
      await followPanelScan(this.windowId, (scanId) => void this.attempt(() => this.show(scanId)));
    });
  }

  scanAddress(url: URL): Promise<void> {
    return this.attempt(() => scanTyped(url, 'panel', this.windowId));
  }

  rescan(): Promise<void> {
    const shown = this.scan.value;
    const target = shown?.snapshot.value?.summary.scan.target;
    return this.attempt(
      async () =>
        target &&
        sendMessage('scan', { target, budget: 'panel', days: shown.query.value.days, windowId: this.windowId }),
    );
  }

  private async attempt(action: () => Promise<unknown>): Promise<void> {
    this.fault.value = undefined;
    await action().catch((error: unknown) => {
      this.fault.value = haltFor(error);
    });
  }

  /** After a restart of the browser no window has a scan yet, and the panel takes up the last one. */
  private async show(scanId: number | undefined): Promise<void> {
    const scan = scanId === undefined ? (await this.store.scans())[0] : await this.store.scan(scanId);
    const before = this.scan.value;
    if (scan && scan.id === before?.link.scanId) return;
    this.closer.abort();
    this.closer = new AbortController();
    const query =
      before && before.snapshot.value?.summary.scan.origin === scan?.origin ? before.query.value : EMPTY_QUERY;
    this.scan.value = scan ? new PanelScan(scan.id, query, this.closer.signal) : null;
  }
}
