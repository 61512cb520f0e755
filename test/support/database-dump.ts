// An IndexedDB database as JSON and back. It knows nothing of the schema, so it can restore any version's.
import { type IDBPDatabase, openDB } from 'idb';

type KeyPath = string | string[];

interface StoreDump {
  name: string;
  keyPath: KeyPath | null;
  autoIncrement: boolean;
  indexes: { name: string; keyPath: KeyPath; unique: boolean; multiEntry: boolean }[];
  records: { key: IDBValidKey; value: unknown }[];
}

const TYPED = { Uint8Array, Uint16Array, Uint32Array, Float64Array };

const pack = (_key: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? { typed: value.constructor.name, values: [...(value as Uint8Array)].join() } : value;

function unpack(_key: string, value: { typed?: keyof typeof TYPED; values: string } | null): unknown {
  return value?.typed ? new TYPED[value.typed](JSON.parse(`[${value.values}]`) as number[]) : value;
}

async function dumpStore(database: IDBPDatabase, name: string): Promise<StoreDump> {
  const { store } = database.transaction(name);
  const indexes = Array.from(store.indexNames, (index) => {
    const { keyPath, unique, multiEntry } = store.index(index);
    return { name: index, keyPath, unique, multiEntry };
  });
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const records = keys.map((key, at) => ({ key, value: values[at] }));
  return { name, keyPath: store.keyPath, autoIncrement: store.autoIncrement, indexes, records };
}

export async function dumpDatabase(name: string): Promise<string> {
  const database = await openDB(name);
  const stores = await Promise.all(Array.from(database.objectStoreNames, (store) => dumpStore(database, store)));
  database.close();
  return `${JSON.stringify({ version: database.version, stores }, pack, 2)}\n`;
}

export async function restoreDatabase(name: string, dump: string): Promise<void> {
  const { version, stores }: { version: number; stores: StoreDump[] } = JSON.parse(dump, unpack);
  const database = await openDB(name, version, {
    upgrade(empty) {
      for (const { name: storeName, keyPath, autoIncrement, indexes, records } of stores) {
        const store = empty.createObjectStore(storeName, { keyPath, autoIncrement });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const { key, value } of records) void store.put(value, keyPath === null ? key : undefined);
      }
    },
  });
  database.close();
}
