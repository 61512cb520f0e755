import { Collection } from '@/lib/store/collection';
import type { Store } from '@/lib/store/store';
import type { SiteTable } from './site-table';
import { scansOf, type Watch } from './watch';

export const loadWatches = (store: Store): Promise<Watch[]> => new Collection<Watch>(store, 'watches').all();

/** Without a record, deletes the site's watch. */
export const saveWatch = (store: Store, origin: string, watch: Watch | undefined): Promise<void> =>
  new Collection<Watch>(store, 'watches').set(origin, watch);

export const scansOfWatches = async (store: Store): Promise<number[]> =>
  (await loadWatches(store)).flatMap(scansOf).filter((id) => id !== undefined);

export const loadSiteTable = async (store: Store): Promise<SiteTable | undefined> =>
  (await new Collection<SiteTable>(store, 'siteTables').all())[0];

export const saveSiteTable = (store: Store, table: SiteTable): Promise<void> =>
  new Collection<SiteTable>(store, 'siteTables').set('last', table);
