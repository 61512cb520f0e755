// The real runner, client and store on a mock network, a fake IndexedDB and a clock that jumps over every wait.
import { scansOfSites } from '@/lib/sites/records';
import { memoryDisk } from './memory-disk';
import 'fake-indexeddb/auto';
import { onTestFinished, vi } from 'vitest';
import { HttpClient } from '@/lib/http/client';
import type { Scan, ScanRecords, Target } from '@/lib/model/scan';
import { PageReader } from '@/lib/pages/page-reader';
import { plainList } from '@/lib/rows/counter';
import type { Command } from '@/lib/scan/command';
import { Runner, type StartOptions } from '@/lib/scan/runner';
import { type Change, Store } from '@/lib/store/store';
import { MockNetwork, type Routes, SITE, short } from './mock-network';

export const NOW = Date.UTC(2026, 5, 15);
const QUIET_TURNS = 10;

export const page = (path = '/', tab: { isSitemap?: boolean; links?: string[] } = {}): Target => ({
  kind: 'site',
  url: new URL(path, SITE).href,
  isSitemap: false,
  links: [],
  ...tab,
});

/** `die` is the worker's death: neither this write nor any later one happens. */
export type Fault = (change: Change, scan: Scan) => 'die' | 'disk-full' | undefined;

class FaultyStore extends Store {
  fault: Fault | undefined;
  dead = false;
  writing = 0;
  /** As if the browser compressed nothing, until a test says otherwise. */
  onDisk = Number.POSITIVE_INFINITY;

  override async bytesOnDisk(): Promise<number> {
    return this.onDisk;
  }

  override async commit(scan: Scan, change: Change): Promise<void> {
    const fault = this.dead ? 'die' : this.fault?.(change, scan);
    this.dead = fault === 'die';
    if (this.dead) return new Promise(() => undefined);
    this.writing++;
    try {
      if (!fault) return await super.commit(scan, change);
      // A real transaction takes a while to fail.
      for (let turn = 0; turn < 100; turn++) await new Promise(setImmediate);
      throw new DOMException('The disk is full', 'QuotaExceededError');
    } finally {
      this.writing--;
    }
  }
}

export class Harness {
  readonly network: MockNetwork;
  readonly disk = memoryDisk();
  readonly viewed = new Set<number>();
  store!: FaultyStore;
  runner!: Runner;
  /** The scan that was started last. */
  id = 0;
  private readonly name = crypto.randomUUID();

  constructor(routes: Routes) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: NOW });
    onTestFinished(() => void vi.useRealTimers());
    this.network = new MockNetwork(routes);
    this.newWorker();
  }

  /** Forgets all but the database, as a new service worker does. */
  newWorker(fault?: Fault): void {
    vi.clearAllTimers();
    this.store = Object.assign(new FaultyStore(this.name), { fault });
    const http = new HttpClient(this.network);
    const traceRedirects = async () => async () => undefined;
    const reader = new PageReader({
      store: this.store,
      http,
      disk: this.disk,
      during: (_, job) => job(),
      traceRedirects,
    });
    this.runner = new Runner(this.store, http, {
      followLinks: reader.followLinks,
      disk: this.disk,
      during: (_scan, job) => job(),
      onSettled: () => undefined,
      needed: () => scansOfSites(this.store),
      viewed: async () => this.viewed,
    });
  }

  async scan(target = page(), options: Partial<StartOptions> = {}): Promise<Scan> {
    this.id = await this.runner.start(target, { budget: 'full', ...options });
    return this.settle();
  }

  async command(command: Command): Promise<Scan> {
    await this.runner.command(this.id, command);
    return this.settle();
  }

  resume(): Promise<Scan> {
    void this.runner.resume();
    return this.settle();
  }

  /** Lets time pass until no scan runs, the worker is dead, or `until` holds. */
  async settle(until?: () => boolean): Promise<Scan> {
    let idle = false;
    void this.runner.idle().then(() => {
      idle = true;
    });
    while (!idle) {
      for (let quiet = 0; quiet < QUIET_TURNS; quiet = this.store.writing ? 0 : quiet + 1)
        await new Promise(setImmediate);
      if (this.store.dead || until?.()) break;
      if (!idle) vi.advanceTimersToNextTimer();
    }
    return (await this.records()).scan;
  }

  async records(id = this.id): Promise<ScanRecords> {
    const update = await this.store.records(id);
    if (!update) throw new Error(`Scan ${id} is not stored`);
    return { ...update, robots: update.robots ?? [] };
  }

  /** Each file's status in a word or two: `read`, `cut silence`, `http-error 404`. */
  async statuses(): Promise<Record<string, string>> {
    const { files } = await this.records();
    return Object.fromEntries(
      files.map(({ url, status }) => [short(url), Object.values(status).slice(0, 2).join(' ')]),
    );
  }

  /** What Copy gives, with SITE left out. */
  async list(id = this.id): Promise<string[]> {
    const { text } = await plainList(this.store, id);
    return (await text.text()).split('\n').filter(Boolean).map(short);
  }

  /** Stored versions that no file refers to. */
  async orphans(): Promise<string[]> {
    const database = await this.store.database();
    const files = await database.getAll('files');
    const used = new Set(files.flatMap(({ content, draft }) => [content?.version, draft?.version]));
    const keys = [...(await database.getAllKeys('chunks')), ...(await database.getAllKeys('extras'))];
    const versions = [...keys.map(([version]) => version), ...(await database.getAllKeys('children'))];
    return versions.filter((version) => !used.has(version));
  }
}
