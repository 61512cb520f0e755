import type { View } from './view';

/** Gives every site a log of `days` runs, straight in the database. Each run has found price moves, new pages and dropped ones. */
export function writeLogs(
  { page }: View,
  runs: { days: number; gapMs: number; changes: number },
  newSites: object[] = [],
): Promise<void> {
  return page.evaluate(
    async ({ days, gapMs, changes }, added) => {
      const result = <T>(request: IDBRequest<T>): Promise<T> =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await result(indexedDB.open('sitemap-lantern'));
      const stored = await result(database.transaction('trackedSites').objectStore('trackedSites').getAll());
      for (const site of [...stored, ...added]) {
        const transaction = database.transaction(['trackedSites', 'logs'], 'readwrite');
        const tallies = Array.from({ length: days }, (_, day) => {
          const [number, at] = [day - days, Date.now() - (days - day) * gapMs];
          const counts = {};
          const entries = Array.from({ length: changes }, (_, each) => {
            const kind = ['price', 'added', 'removed'][each % 3];
            const news = kind === 'price' ? 'cheaper' : kind;
            counts[news] = (counts[news] ?? 0) + 1;
            const name = crypto.randomUUID().slice(0, 13);
            const price = kind === 'price' && { before: 100 + day, after: 99 - each, currency: 'EUR' };
            return { kind, at, url: `${site.origin}/products/oak-table-${name}`, title: `Oak table ${name}`, ...price };
          });
          transaction.objectStore('logs').put({ origin: site.origin, page: number, entries });
          return { page: number, at, size: changes, counts };
        });
        await result(transaction.objectStore('trackedSites').put({ ...site, tallies }));
      }
      database.close();
    },
    runs,
    newSites,
  );
}
