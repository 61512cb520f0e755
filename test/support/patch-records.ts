import type { View } from './view';

/** Sets fields in every record of one store of the extension's database, which lets a test age them. */
export function patchRecords({ page }: View, store: string, fields: object): Promise<unknown> {
  return page.evaluate(
    (name, patch) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('sitemap-lantern');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const reading = transaction.objectStore(name).openCursor();
          reading.onsuccess = () => {
            reading.result?.update({ ...reading.result.value, ...patch });
            reading.result?.continue();
          };
          transaction.oncomplete = () => resolve(undefined);
        };
      }),
    store,
    fields,
  );
}
