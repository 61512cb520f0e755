import { DAY } from '@/lib/model/limits';
import { talliesOf } from '@/lib/sites/news';
import { siteRecords } from '@/lib/sites/records';
import { newSite } from '@/lib/sites/site';
import { Store } from '@/lib/store/store';

export const SHOP = 'https://shop.example';
export const TARGET = { kind: 'site', url: `${SHOP}/`, isSitemap: false, links: [] };

export const entry = (day, kind, name, fields = {}) => ({ kind, url: `${SHOP}/${name}`, at: day * DAY, ...fields });

/** A profile with one site in its table, and a page of its log for each entry. */
export async function profileWith(entries, fields = {}): Promise<Store> {
  const store = new Store(crypto.randomUUID());
  const put = entries.map((each, at) => ({ origin: SHOP, page: at + 1, entries: [each] }));
  const tallies = put.flatMap((each) => talliesOf(each.page, each.entries));
  await siteRecords(store).update(SHOP, () => ({
    site: { ...newSite(SHOP, TARGET), listed: true, tallies, ...fields },
    put,
  }));
  return store;
}
