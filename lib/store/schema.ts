import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Child } from '@/lib/model/entry';
import type { FileRecord } from '@/lib/model/file';
import type { CheckRun, PageCheck } from '@/lib/model/page-check';
import type { RobotsRecord, Scan, Site } from '@/lib/model/scan';
import type { Settings } from '@/lib/model/settings';
import type { StoredChunk, StoredExtras } from './format-1';
import { type OldTable, type OldWatch, trackedSites } from './format-2';

export const DATABASE_NAME = 'sitemap-lantern';

export type ChunkKey = [version: string, position: number];

export interface Schema extends DBSchema {
  scans: { key: number; value: Scan };
  files: { key: [number, number]; value: FileRecord; indexes: { rev: [number, number]; version: [string, number] } };
  robots: { key: [number, string]; value: RobotsRecord };
  chunks: { key: ChunkKey; value: StoredChunk };
  extras: { key: ChunkKey; value: StoredExtras };
  children: { key: string; value: Child[] };
  sites: { key: string; value: Site };
  checkRuns: { key: number; value: CheckRun };
  /** The URLs of a scan's live check, one a line. */
  checkQueues: { key: number; value: string };
  checks: { key: [number, string]; value: PageCheck; indexes: { rev: [number, number]; text: string } };
  /** The size is in the key, so that all sizes can be read without the texts. */
  texts: { key: [id: string, bytes: number]; value: string };
  /** This and `logs` hold the records of lib/sites. */
  trackedSites: { key: string; value: unknown };
  logs: { key: [origin: string, page: number]; value: unknown };
  /** This and `siteTables` exist only up to format 2. */
  watches: { key: string; value: OldWatch };
  settings: { key: string; value: Partial<Settings> };
  meta: { key: 'identity'; value: string };
  siteTables: { key: 'last'; value: OldTable };
}

export type Database = IDBPDatabase<Schema>;

type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

/** Step N takes a database from format version N to N + 1. A released step never changes. */
const MIGRATIONS: ((database: Database, upgrade: Upgrade) => void)[] = [
  (database) => {
    database.createObjectStore('scans', { keyPath: 'id', autoIncrement: true });
    const files = database.createObjectStore('files', { keyPath: ['scanId', 'id'] });
    files.createIndex('rev', ['scanId', 'rev']);
    files.createIndex('version', ['content.version', 'content.storedBytes']);
    database.createObjectStore('robots', { keyPath: ['scanId', 'origin'] });
    database.createObjectStore('chunks');
    database.createObjectStore('extras');
    database.createObjectStore('children');
    database.createObjectStore('sites', { keyPath: 'origin' });
    database.createObjectStore('checkRuns', { keyPath: 'scanId' });
    database.createObjectStore('checkQueues');
    database.createObjectStore('checks', { keyPath: ['scanId', 'url'] }).createIndex('rev', ['scanId', 'rev']);
    database.createObjectStore('watches', { keyPath: 'origin' });
    database.createObjectStore('settings');
  },
  // Format 2 adds fields that format 1 cannot read. What is stored stays as it is.
  (database) => {
    database.createObjectStore('siteTables');
    database
      .createObjectStore('meta')
      .put(crypto.randomUUID(), 'identity')
      .catch(() => undefined);
  },
  (database, upgrade) => {
    database.createObjectStore('texts');
    upgrade.objectStore('checks').createIndex('text', 'text.id');
    database.createObjectStore('logs', { keyPath: ['origin', 'page'] });
    const sites = database.createObjectStore('trackedSites', { keyPath: 'origin' });
    Promise.all([upgrade.objectStore('watches').getAll(), upgrade.objectStore('siteTables').get('last')])
      .then(([watches, table]) => {
        for (const name of ['watches', 'siteTables'] as const) database.deleteObjectStore(name);
        return Promise.all(trackedSites(watches, table).map((site) => sites.put(site)));
      })
      .catch(() => upgrade.abort());
  },
];

export const FORMAT_VERSION = MIGRATIONS.length;

export function openDatabase(name: string, onClosed: () => void): Promise<Database> {
  return openDB<Schema>(name, FORMAT_VERSION, {
    upgrade(database, oldVersion, _newVersion, upgrade) {
      for (const migrate of MIGRATIONS.slice(oldVersion)) migrate(database, upgrade);
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      onClosed();
    },
    terminated: onClosed,
  });
}

/** All keys that are arrays starting with `first`. An array sorts after every other key. */
export const under = (first: string | number): IDBKeyRange => IDBKeyRange.bound([first], [first, []]);
