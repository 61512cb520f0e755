import { signal } from '@preact/signals';
import { DataLoss } from '@/lib/app/data-loss';
import { scanTyped } from '@/lib/app/typed-scan';
import { type Halt, haltFor } from '@/lib/model/halt';
import type { Watch } from '@/lib/model/watch';
import { sendMessage } from '@/lib/platform/messages';
import { openPanel } from '@/lib/platform/side-panel';
import { type ActiveTab, activeTab } from '@/lib/platform/tabs';
import { Store } from '@/lib/store/store';
import { PopupScan } from './popup-scan';

/** The popup: opening it starts the scan of the active tab's site. */
export class Popup {
  readonly tab = signal<ActiveTab | undefined>(undefined);
  readonly scan = signal<PopupScan | undefined>(undefined);
  readonly fault = signal<Halt | undefined>(undefined);
  readonly watches = signal<Watch[]>([]);
  private readonly store = new Store();
  readonly loss = new DataLoss(this.store);
  readonly openedAt = Date.now();
  private readonly started = this.start();
  private closer = new AbortController();

  scanAddress(url: URL): Promise<void> {
    return this.show(scanTyped(url, 'popup', this.tab.value?.windowId), undefined);
  }

  async rescan(): Promise<void> {
    const tab = this.tab.value;
    if (tab?.url) await this.show(sendMessage('scanTab', { ...tab, url: tab.url, afresh: true }), tab.url);
  }

  async showPanel(): Promise<void> {
    await openPanel(this.started.then(() => this.tab.value?.windowId ?? -1));
    window.close();
  }

  private async start(): Promise<void> {
    const tab = await activeTab();
    this.tab.value = tab;
    void this.store.watches().then((watches) => {
      this.watches.value = watches;
    });
    if (tab.url) await this.show(sendMessage('scanTab', { ...tab, url: tab.url }), tab.url);
  }

  private async show(starting: Promise<number>, pageUrl: string | undefined): Promise<void> {
    try {
      const scanId = await starting;
      this.closer.abort();
      this.closer = new AbortController();
      this.scan.value = new PopupScan(scanId, pageUrl, this.closer.signal);
    } catch (error) {
      this.fault.value = haltFor(error);
    }
  }
}
