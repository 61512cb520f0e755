import { signal } from '@preact/signals';
import { serial } from '@/lib/model/async';
import { EMPTY_QUERY } from '@/lib/model/query';
import { type Halt, haltFor } from '@/lib/model/scan';
import { sendCommand, sendMessage } from '@/lib/platform/messages';
import { currentWindowId, followPanelScan, showInPanel } from '@/lib/platform/side-panel';
import { followActiveTab } from '@/lib/platform/tabs';
import { Store } from '@/lib/store/store';
import { inFileWorker } from './file-worker';
import { PanelScan } from './panel-scan';
import { scanTyped } from './typed-scan';

/** The side panel shows the scan that its window was last pointed at. As a full tab, it shows the one in its address. */
export class Panel {
  /** Null where there is none to show. */
  readonly scan = signal<PanelScan | null | undefined>(undefined);
  readonly fault = signal<Halt | undefined>(undefined);
  /** The start screen covers the scan. */
  readonly choosing = signal(false);
  readonly readingFiles = signal(false);
  readonly store = new Store();
  readonly isTab = new URLSearchParams(location.search).has('scan');
  private readonly pageUrl = signal<string | undefined>(undefined);
  private readonly inTurn = serial();
  private windowId: number | undefined;
  private closer = new AbortController();

  constructor() {
    void this.attempt(async () => {
      if (this.isTab) return this.show(Number(new URLSearchParams(location.search).get('scan')));
      this.windowId = await currentWindowId();
      followActiveTab(this.windowId, (url) => {
        this.pageUrl.value = url;
      });
      await followPanelScan(this.windowId, (scanId) => void this.attempt(() => this.show(scanId)));
    });
  }

  choose(choosing: boolean): void {
    this.choosing.value = choosing;
  }

  async open(scanId: number): Promise<void> {
    if (this.windowId !== undefined) await showInPanel(this.windowId, scanId);
    else history.replaceState(null, '', `?scan=${scanId}`);
    await this.show(scanId);
  }

  scanAddress(url: URL): Promise<void> {
    return this.attempt(async () => this.open(await scanTyped(url, 'panel', undefined)));
  }

  async scanFiles(files: File[]): Promise<void> {
    if (!files.length) return;
    this.choose(true);
    this.readingFiles.value = true;
    await this.attempt(async () => {
      const scanId = await inFileWorker((service) => service.scanFiles(files));
      await sendCommand(scanId, { kind: 'continue' });
      await this.open(scanId);
    });
    this.readingFiles.value = false;
  }

  rescan(): Promise<void> {
    const shown = this.scan.value;
    const target = shown?.snapshot.value?.summary.scan.target;
    return this.attempt(
      async () =>
        target && this.open(await sendMessage('scan', { target, budget: 'panel', days: shown.query.value.days })),
    );
  }

  private async attempt(action: () => Promise<unknown>): Promise<void> {
    this.fault.value = undefined;
    await action().catch((error: unknown) => {
      this.fault.value = haltFor(error);
    });
  }

  /** After a restart of the browser no window has a scan yet, and the panel takes up the last one. */
  private show(scanId: number | undefined): Promise<void> {
    return this.inTurn(async () => {
      const { store, pageUrl } = this;
      const scan = scanId === undefined ? (await store.scans())[0] : await store.scan(scanId);
      this.choose(false);
      if (scan && scan.id === this.scan.value?.link.scanId) return;
      const query = { ...EMPTY_QUERY, ...(scan && (await store.site(scan.origin)).query) };
      this.closer.abort();
      this.closer = new AbortController();
      this.scan.value = scan ? new PanelScan(scan, query, { store, pageUrl, closed: this.closer.signal }) : null;
    });
  }
}
