import type { Chunk, ChunkExtras } from '@/lib/model/chunk';
import type { Child } from '@/lib/model/entry';
import type { FileRecord } from '@/lib/model/file';
import type { RedirectPlan, RobotsRecord, Scan, ScanRecords, Site } from '@/lib/model/scan';
import { DEFAULT_SETTINGS, type Settings } from '@/lib/model/settings';
import { announceChange, NO_SCAN } from './changes';
import { currentChunk, currentExtras, currentFile, type StoredEntries } from './format-1';
import { type ChunkKey, DATABASE_NAME, type Database, openDatabase, under } from './schema';

/** What one transaction writes, besides the scan's own record. */
export interface Change {
  files?: FileRecord[];
  robots?: RobotsRecord[];
  /** Origins whose robots.txt is to be requested again. */
  forgetRobots?: string[];
  entries?: { key: ChunkKey } & StoredEntries;
  children?: { version: string; list: Child[] };
  /** Versions that no file refers to any more. */
  drop?: string[];
}

export interface Update {
  scan: Scan;
  files: FileRecord[];
  /** Undefined where they did not change. */
  robots: RobotsRecord[] | undefined;
}

/**
 * Waits for a transaction, and gives its own error rather than that of a request which it aborted. When Chromium
 * closes the database under it, as on a full disk, a transaction that is already committing gets no event at all.
 */
export async function finish(
  transaction: { done: Promise<void>; error: DOMException | null; db: EventTarget },
  requests: Promise<unknown>[],
): Promise<void> {
  let onClose = (): void => undefined;
  try {
    await new Promise((resolve, reject) => {
      onClose = () => reject(new Error('The browser closed the database.'));
      transaction.db.addEventListener('close', onClose);
      Promise.all([...requests, transaction.done]).then(resolve, reject);
    });
  } catch (error) {
    throw transaction.error ?? error;
  } finally {
    transaction.db.removeEventListener('close', onClose);
  }
}

export class Store {
  private opened: Promise<Database> | undefined;

  constructor(private readonly name = DATABASE_NAME) {}

  database(): Promise<Database> {
    const forget = (): void => {
      this.opened = undefined;
    };
    this.opened ??= openDatabase(this.name, forget).catch((error: unknown) => {
      forget();
      throw error;
    });
    return this.opened;
  }

  async addScan(fields: Omit<Scan, 'id'>): Promise<Scan> {
    const id = await (await this.database()).add('scans', fields as Scan);
    announceChange(id);
    return { ...fields, id };
  }

  /** Writes all of a change or none of it. Commits take effect in the order of the calls. */
  async commit(
    scan: Scan,
    { files = [], robots = [], forgetRobots = [], entries, children, drop = [] }: Change,
  ): Promise<void> {
    const database = await this.database();
    const names = ['scans', 'files', 'robots', 'chunks', 'extras', 'children'] as const;
    const transaction = database.transaction(names, 'readwrite', { durability: 'relaxed' });
    const [chunks, extras] = [transaction.objectStore('chunks'), transaction.objectStore('extras')];
    const requests: Promise<unknown>[] = [transaction.objectStore('scans').put(scan)];
    for (const file of files) requests.push(transaction.objectStore('files').put(file));
    for (const origin of forgetRobots) requests.push(transaction.objectStore('robots').delete([scan.id, origin]));
    for (const record of robots) requests.push(transaction.objectStore('robots').put(record));
    if (entries) requests.push(chunks.put(entries.chunk, entries.key), extras.put(entries.extras, entries.key));
    if (children) requests.push(transaction.objectStore('children').put(children.list, children.version));
    for (const version of drop) {
      requests.push(
        chunks.delete(under(version)),
        extras.delete(under(version)),
        transaction.objectStore('children').delete(version),
      );
    }
    transaction.commit();
    await finish(transaction, requests);
    announceChange(scan.id, scan.state === 'running');
  }

  /** Undefined once the scan is deleted. */
  async records(scanId: number): Promise<ScanRecords | undefined> {
    const all = await this.changesSince(scanId);
    return all && { ...all, robots: all.robots ?? [] };
  }

  /** The scan, with the records that changed after revision `since`. */
  async changesSince(scanId: number, since = -1): Promise<Update | undefined> {
    const transaction = (await this.database()).transaction(['scans', 'files', 'robots']);
    const [scan, files] = await Promise.all([
      transaction.objectStore('scans').get(scanId),
      transaction
        .objectStore('files')
        .index('rev')
        .getAll(IDBKeyRange.bound([scanId, since], [scanId, []], true)),
    ]);
    if (!scan) return undefined;
    const robots = scan.robotsRev > since ? await transaction.objectStore('robots').getAll(under(scanId)) : undefined;
    return { scan, files: files.map(currentFile).sort((a, b) => a.id - b.id), robots };
  }

  async scan(scanId: number): Promise<Scan | undefined> {
    return (await this.database()).get('scans', scanId);
  }

  /** Newest first. */
  async scans(): Promise<Scan[]> {
    return (await (await this.database()).getAll('scans')).sort((a, b) => b.startedAt - a.startedAt || b.id - a.id);
  }

  async chunk(key: ChunkKey): Promise<Chunk | undefined> {
    const chunk = await (await this.database()).get('chunks', key);
    return chunk && currentChunk(chunk);
  }

  async extras(key: ChunkKey): Promise<ChunkExtras | undefined> {
    const extras = await (await this.database()).get('extras', key);
    return extras && currentExtras(extras);
  }

  async hasVersion(version: string): Promise<boolean> {
    return (await (await this.database()).getKeyFromIndex('files', 'version', under(version))) !== undefined;
  }

  async children(version: string): Promise<Child[] | undefined> {
    return (await this.database()).get('children', version);
  }

  async site(origin: string): Promise<Site> {
    return (await (await this.database()).get('sites', origin)) ?? { origin };
  }

  async redirectPlans(): Promise<Map<string, RedirectPlan>> {
    const sites = await (await this.database()).getAll('sites');
    return new Map(sites.flatMap(({ redirects = {} }) => Object.entries(redirects)));
  }

  async updateSite(origin: string, fields: Partial<Site>): Promise<void> {
    const transaction = (await this.database()).transaction('sites', 'readwrite');
    await finish(transaction, [transaction.store.put({ ...(await transaction.store.get(origin)), ...fields, origin })]);
  }

  /** Differs from before only where the browser has dropped the database and a new one was made. */
  async identity(): Promise<string | undefined> {
    return (await this.database()).get('meta', 'identity');
  }

  /** By the browser's own account, which compresses what it stores. */
  async bytesOnDisk(): Promise<number> {
    return (await navigator.storage.estimate()).usage ?? Number.POSITIVE_INFINITY;
  }

  async forgetSites(): Promise<void> {
    const database = await this.database();
    await Promise.all([database.clear('sites'), database.clear('trackedSites'), database.clear('logs')]);
    announceChange(NO_SCAN);
  }

  async settings(): Promise<Settings> {
    return { ...DEFAULT_SETTINGS, ...(await (await this.database()).get('settings', 'user')) };
  }

  async saveSettings(settings: Settings): Promise<void> {
    await (await this.database()).put('settings', settings, 'user');
  }
}
