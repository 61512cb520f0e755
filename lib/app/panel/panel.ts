import { signal } from '@preact/signals';
import { DataLoss } from '@/lib/app/data-loss';
import { scanTyped } from '@/lib/app/typed-scan';
import { serial } from '@/lib/model/async';
import { type Halt, haltFor } from '@/lib/model/halt';
import { EMPTY_QUERY, OF_ONE_SCAN } from '@/lib/model/query';
import { droppedFiles } from '@/lib/platform/dropped';
import { sendCommand, sendMessage } from '@/lib/platform/messages';
import { currentWindowId, followPanelScan, showInPanel } from '@/lib/platform/side-panel';
import { followActiveTab } from '@/lib/platform/tabs';
import { Store } from '@/lib/store/store';
import { inFileWorker } from './file-worker';
import { History } from './history';
import { prepareListWorker } from './list-worker';
import { PanelScan } from './panel-scan';
import { SitesTable } from './sites-table';

/** The side panel shows the scan that its window was last pointed at. As a full tab, it shows the one in its address. */
export class Panel {
  /** Null where there is none to show. */
  readonly scan = signal<PanelScan | null | undefined>(undefined);
  readonly fault = signal<Halt | undefined>(undefined);
  /** The start screen covers the scan. */
  readonly choosing = signal(false);
  readonly readingFiles = signal(false);
  private readonly store = new Store();
  readonly loss = new DataLoss(this.store);
  readonly history = new History(this.store);
  readonly sites = new SitesTable(this.store, this.history);
  /** Why what the user chose or dropped could not be opened. */
  readonly openProblem = signal<'not-saved-scan' | 'newer-version' | 'damaged' | 'empty-folder' | undefined>(undefined);
  readonly isTab = location.search !== '';
  private readonly pageUrl = signal<string | undefined>(undefined);
  private readonly enqueue = serial();
  private windowId: number | undefined;
  private closer = new AbortController();

  constructor() {
    prepareListWorker();
    // Whatever a view asks of a worker can fail, and must not just stay unanswered.
    addEventListener('unhandledrejection', ({ reason }) => {
      this.fault.value = haltFor(reason);
    });
    void this.attempt(async () => {
      const address = new URLSearchParams(location.search);
      if (address.has('sites')) return this.sites.show(true);
      if (this.isTab) return this.open(Number(address.get('scan')), address.has('news') ? 'news' : undefined);
      this.windowId = await currentWindowId();
      followActiveTab(this.windowId, (url) => {
        this.pageUrl.value = url;
      });
      await followPanelScan(this.windowId, (scanId) => void this.attempt(() => this.show(scanId)));
    });
  }

  /** The CDX server, which the options can change while the panel is open. */
  async archiveEndpoint(): Promise<string> {
    return (await this.store.settings()).archiveEndpoint;
  }

  choose(choosing: boolean): void {
    this.choosing.value = choosing;
    this.sites.show(false);
    if (choosing) void this.history.refresh();
  }

  /** With `news`, shows what the user has not seen of that site. */
  async open(scanId: number, show?: 'news'): Promise<void> {
    if (this.windowId !== undefined) await showInPanel(this.windowId, scanId);
    else window.history.replaceState(null, '', `?scan=${scanId}`);
    await this.show(scanId);
    if (show) this.scan.value?.showNews();
  }

  scanAddress(url: URL): Promise<void> {
    return this.attempt(async () => this.open(await scanTyped(url)));
  }

  async scanFiles(files: File[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    this.choose(true);
    this.readingFiles.value = true;
    this.openProblem.value = undefined;
    await this.attempt(async () => {
      if (first.name.endsWith('.lantern') || (await inFileWorker((service) => service.isSavedScan(first))))
        return this.openSaved(first);
      const scanId = await inFileWorker((service) => service.scanFiles(files));
      await sendCommand(scanId, { kind: 'continue' });
      await this.open(scanId);
    });
    this.readingFiles.value = false;
  }

  /** On the Changes view, a dropped file is the user's own list. */
  async drop(dropped: DataTransfer): Promise<void> {
    if (this.sites.isOpen.value) return this.sites.addFiles([...dropped.files]);
    const files = await droppedFiles(dropped);
    if (!files.length) {
      this.choose(true);
      this.openProblem.value = 'empty-folder';
      return;
    }
    const shown = this.choosing.value ? undefined : this.scan.value;
    const [file] = files;
    if (file && shown?.view.value === 'changes' && !/\.(?:lantern|xml|gz)$/i.test(file.name))
      await this.attempt(() => shown.changes.readList(file));
    else await this.scanFiles(files);
  }

  rescan(): Promise<void> {
    const shown = this.scan.value;
    const { scan, choices } = shown?.snapshot.value?.summary ?? {};
    return this.attempt(
      async () =>
        scan &&
        this.open(
          await sendMessage('scan', {
            target: scan.target,
            budget: 'panel',
            days: shown?.query.value.days,
            chosen: choices,
          }),
        ),
    );
  }

  private async openSaved(file: File): Promise<void> {
    const result = await inFileWorker(async (service) => service.openScan(file));
    if (result.kind === 'opened') await this.open(result.scanId);
    else this.openProblem.value = result.kind;
  }

  private async attempt(action: () => Promise<unknown>): Promise<void> {
    this.fault.value = undefined;
    await action().catch((error: unknown) => {
      this.fault.value = haltFor(error);
    });
  }

  /** After a restart of the browser no window has a scan yet, and the panel takes up the last one. */
  private show(scanId: number | undefined): Promise<void> {
    return this.enqueue(async () => {
      const { store, history, pageUrl } = this;
      const scan = scanId === undefined ? (await store.scans())[0] : await store.scan(scanId);
      this.choose(false);
      if (scan && scan.id === this.scan.value?.link.scanId) return;
      const query = { ...EMPTY_QUERY, ...(scan && (await store.site(scan.origin)).query), ...OF_ONE_SCAN };
      // The Changes view looks for this scan among them.
      if (!history.scans.value?.some(({ id }) => id === scan?.id)) await history.refresh();

      const before = this.scan.value;
      this.closer.abort();
      this.closer = new AbortController();
      this.scan.value = scan
        ? new PanelScan(scan, query, { store, history, pageUrl, closed: this.closer.signal })
        : null;
      if (!before || before.snapshot.value?.summary.scan.origin !== scan?.origin) return;
      this.scan.value?.changes.keepChoice(before.changes);
      // A rescan from the Changes view is a question about changes.
      if (before.view.value === 'changes') this.scan.value?.showView('changes');
    });
  }
}
