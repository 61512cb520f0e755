import { signal } from '@preact/signals';
import { originOf } from '@/lib/address/url';
import { DataLoss } from '@/lib/app/data-loss';
import { scanTyped, typedInTab } from '@/lib/app/typed-scan';
import type { Choices } from '@/lib/model/choices';
import { type Halt, haltFor } from '@/lib/model/halt';
import { DEFAULT_SETTINGS } from '@/lib/model/settings';
import type { OpenPage } from '@/lib/model/source';
import { sendMessage } from '@/lib/platform/messages';
import { note } from '@/lib/platform/session';
import { openPanel, showInPanel } from '@/lib/platform/side-panel';
import { type ActiveTab, activeTab, targetOfTab } from '@/lib/platform/tabs';
import { listedSites } from '@/lib/sites/records';
import { hasNews } from '@/lib/sites/table';
import { Store } from '@/lib/store/store';
import { PopupScan } from './popup-scan';

/** The popup: opening it starts the scan of the active tab's site. */
export class Popup {
  readonly tab = signal<ActiveTab | undefined>(undefined);
  readonly scan = signal<PopupScan | undefined>(undefined);
  readonly fault = signal<Halt | undefined>(undefined);
  readonly sitesWithNews = signal(0);
  readonly archiveEndpoint = signal(DEFAULT_SETTINGS.archiveEndpoint);
  private readonly store = new Store();
  readonly loss = new DataLoss(this.store);
  readonly openedAt = Date.now();
  private readonly started = this.start();
  private closer = new AbortController();

  scanAddress(url: URL): Promise<void> {
    return this.show(scanTyped(url, this.tab.value), undefined);
  }

  async rescan(): Promise<void> {
    const tab = this.tab.value;
    const { scan, choices } = this.scan.value?.view.value?.summary ?? {};
    if (!scan) return;
    if (tab?.url && scan.target.kind === 'site' && originOf(tab.url) === scan.origin)
      return this.scanTab(tab, tab.url, choices);
    const starting = sendMessage('scan', { target: scan.target, budget: 'panel', chosen: choices });
    await this.show(starting, undefined);
    if (tab) await showInPanel(tab.windowId, await starting);
  }

  /** With `filter`, the panel shows just the rows that this text keeps. */
  async showPanel(filter?: string): Promise<void> {
    const scanId = this.scan.value?.link.scanId;
    await Promise.all([
      filter && scanId !== undefined && note('filter', scanId, filter),
      openPanel(this.started.then(() => this.tab.value?.windowId ?? -1)),
    ]);
    window.close();
  }

  private async start(): Promise<void> {
    const tab = await activeTab();
    this.tab.value = tab;
    void listedSites(this.store).then((sites) => {
      this.sitesWithNews.value = sites.filter(hasNews).length;
    });
    void this.store.settings().then(({ archiveEndpoint }) => {
      this.archiveEndpoint.value = archiveEndpoint;
    });
    const typed = await typedInTab(tab);
    if (typed !== undefined) {
      await this.show(Promise.resolve(typed), undefined);
      // A typed scan that is still under way is shown again at the next click.
      if ((await this.store.scan(typed))?.state !== 'running') await note('typed', tab.tabId, undefined);
    } else if (tab.url) await this.scanTab(tab, tab.url);
  }

  private scanTab(tab: ActiveTab, url: string, afresh?: Choices): Promise<void> {
    return this.show(sendMessage('scanTab', { ...tab, url, afresh }), targetOfTab(tab.tabId, url));
  }

  private async show(starting: Promise<number>, page: Promise<OpenPage> | undefined): Promise<void> {
    try {
      const [scanId, openPage] = await Promise.all([starting, page]);
      this.closer.abort();
      this.closer = new AbortController();
      this.scan.value = new PopupScan(scanId, openPage, this.closer.signal);
    } catch (error) {
      this.fault.value = haltFor(error);
    }
  }
}
