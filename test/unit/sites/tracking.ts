import { vi } from 'vitest';
import { HttpClient } from '@/lib/http/client';
import { DAY } from '@/lib/model/limits';
import { PageReader } from '@/lib/pages/page-reader';
import { entriesSince, siteRecords } from '@/lib/sites/records';
import { Tracker } from '@/lib/sites/tracker';
import { Harness, page } from '../scan/harness';
import { SITE, short } from '../scan/mock-network';

/** The real tracker on the harness. */
export class Tracking {
  readonly site: Harness;
  readonly notified = [];
  tracker: Tracker;
  private reading = 0;

  constructor(routes) {
    this.site = new Harness(routes);
    this.newWorker();
  }

  newWorker(fault = undefined) {
    const { site } = this;
    const now = Date.now();
    site.newWorker(fault);
    vi.setSystemTime(now);
    const reader = new PageReader({
      store: site.store,
      http: new HttpClient(site.network),
      disk: site.disk,
      traceRedirects: async () => async () => undefined,
      during: (_, job) => {
        this.reading++;
        return job().finally(() => this.reading--);
      },
    });
    this.tracker = new Tracker(site.store, {
      startScan: async ({ target }, cause) => {
        site.id = await site.runner.start(target, { budget: 'full', watched: cause === 'alarm' });
        return site.id;
      },
      stopScan: (id) => site.runner.command(id, { kind: 'stop' }),
      readPages: (id, plan) => reader.command(id, 'start', { kind: 'changed', plan }),
      sync: async () => undefined,
      notify: async (_, news) => void this.notified.push(news),
      maybeYield: async () => undefined,
    });
  }

  /** Lets time pass until no run is left, or the worker is dead. */
  async settle() {
    do {
      await this.tracker.resume();
      await this.site.settle();
      while (this.reading) {
        for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
        vi.advanceTimersToNextTimer();
      }
    } while (
      !this.site.store.dead &&
      (await siteRecords(this.site.store).all()).some(({ run, queued }) => run || queued)
    );
  }

  async command(command) {
    await this.tracker.command(command);
    await this.settle();
  }

  async watch(choices = {}) {
    await this.command({ kind: 'add', targets: [page()] });
    await this.command({ kind: 'watch', origins: [SITE], choices: { interval: 'daily', ...choices } });
    return this;
  }

  /** The site changes, and a day later the watch runs. */
  async nextDay(routes = {}) {
    Object.assign(this.site.network.routes, routes);
    vi.setSystemTime(Date.now() + DAY);
    await this.settle();
  }

  record(origin = SITE) {
    return siteRecords(this.site.store).get(origin);
  }

  async log() {
    const { entries } = await entriesSince(this.site.store, await this.record(), 0);
    return entries.map(({ kind, url }) => `${kind} ${short(url)}`);
  }
}
