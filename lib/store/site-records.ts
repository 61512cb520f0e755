// The records and logs of lib/sites, which knows their types.

import { announceChange, NO_SCAN } from './changes';
import { under } from './schema';
import { finish, type Store } from './store';

/** What one transaction does to a site. Without a record, the site and its log are deleted. */
export interface SiteChange<Site, Page> {
  site: Site | undefined;
  put?: Page[];
  /** Numbers of pages of its log. */
  drop?: number[];
}

export class SiteRecords<Site, Page> {
  constructor(private readonly store: Store) {}

  async all(): Promise<Site[]> {
    return (await (await this.store.database()).getAll('trackedSites')) as Site[];
  }

  async get(origin: string): Promise<Site | undefined> {
    return (await (await this.store.database()).get('trackedSites', origin)) as Site | undefined;
  }

  /** The oldest first. */
  async log(origin: string, fromPage = Number.NEGATIVE_INFINITY): Promise<Page[]> {
    return (await (
      await this.store.database()
    ).getAll('logs', IDBKeyRange.bound([origin, fromPage], [origin, []]))) as Page[];
  }

  /** `change` gets the record as it is within the transaction, so no other change is lost. It may give nothing. */
  async update(origin: string, change: (site: Site | undefined) => SiteChange<Site, Page> | undefined): Promise<void> {
    const transaction = (await this.store.database()).transaction(['trackedSites', 'logs'], 'readwrite');
    const [sites, logs] = [transaction.objectStore('trackedSites'), transaction.objectStore('logs')];
    const changed = change((await sites.get(origin)) as Site | undefined);
    if (!changed) return;
    const { site, put = [], drop = [] } = changed;
    await finish(
      transaction,
      site
        ? [sites.put(site), ...drop.map((page) => logs.delete([origin, page])), ...put.map((page) => logs.put(page))]
        : [sites.delete(origin), logs.delete(under(origin))],
    );
    announceChange(NO_SCAN);
  }
}
