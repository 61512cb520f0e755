// What the panel knows of its scan. The rows live in a worker, which ends with this object.

import { effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { bareHost } from '@/lib/address/hosts';
import { mayBeSitemap } from '@/lib/address/sitemap-name';
import { originOf } from '@/lib/address/url';
import { hasFilters, type Request, type Snapshot } from '@/lib/app/list/snapshot';
import { ScanLink } from '@/lib/app/scan-link';
import { type CompareRequest, isSameComparison } from '@/lib/compare/request';
import type { FileFinding } from '@/lib/findings/finding';
import { coalesced } from '@/lib/model/async';
import { isEqual } from '@/lib/model/equal';
import { EMPTY_QUERY, lastingPart, type Query } from '@/lib/model/query';
import type { Scan } from '@/lib/model/scan';
import type { OpenPage } from '@/lib/model/source';
import { hostPattern, requestAccess } from '@/lib/platform/access';
import { disk } from '@/lib/platform/disk';
import { sendMessage } from '@/lib/platform/messages';
import { takeNotes } from '@/lib/platform/session';
import { activeTab, targetOfTab } from '@/lib/platform/tabs';
import { knownLlms } from '@/lib/scan/llms';
import type { Period } from '@/lib/sites/news';
import type { Store } from '@/lib/store/store';
import { Changes } from './changes';
import { Exporter, type ViewName } from './exporter';
import type { History } from './history';
import { type ListWorker, startListWorker } from './list-worker';
import { LiveCheck } from './live-check';
import { OwnColumns } from './own-columns';
import { withoutChoices } from './review';
import { Staleness } from './staleness';

const MIN_REFRESH_GAP_MS = 300;
// Each refresh sums up all files, so it comes less often the more there are.
const FILES_PER_MS = 20;

export interface PanelContext {
  store: Store;
  history: History;
  /** The active tab's address, where it can be seen. */
  pageUrl: ReadonlySignal<string | undefined>;
  closed: AbortSignal;
}

export class PanelScan {
  readonly snapshot = signal<Snapshot | undefined>(undefined);
  readonly deleted = signal(false);
  readonly view = signal<ViewName>('urls');
  readonly query: Signal<Query>;
  /** The ticked URLs, by their rows' ids. */
  readonly selection = signal<ReadonlySet<number>>(new Set());
  readonly fileFinding = signal<FileFinding | undefined>(undefined);
  /** The remembered choices that this scan does not have. */
  readonly dropped = signal<string[]>([]);
  /** Where the list stood when another view covered it. */
  listPlace: { query: Query; view: unknown; offset: number; cursor: number } | undefined;
  readonly exporter: Exporter;
  readonly link: ScanLink;
  readonly changes: Changes;
  readonly check: LiveCheck;
  readonly ownColumns: OwnColumns;
  readonly staleness: Staleness;
  private sentList: unknown;
  private sentComparison: CompareRequest | undefined;
  private remembered: Query | undefined;
  private worker: ListWorker;
  private readonly runaways = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly scan: Scan,
    query: Query,
    private readonly context: PanelContext,
  ) {
    this.worker = this.startWorker();
    this.query = signal(query);
    this.remembered = query;
    this.link = new ScanLink(scan.id, context.closed, (running) => this.changed(running));
    void this.link.send({ kind: 'show', days: query.days });
    this.exporter = new Exporter(this, scan);
    this.check = new LiveCheck(
      this.link,
      () => this.list,
      () => this.catchUp(),
      { store: context.store, origin: scan.origin },
    );
    this.ownColumns = new OwnColumns(
      context.store,
      scan,
      () => this.list,
      () => this.check.owner.value,
    );
    this.changes = new Changes(scan, this.query, context.history, context.store);
    this.staleness = new Staleness(this.snapshot, () => this.wanted, context.closed);
    takeNotes('filter', scan.id, context.closed, (text) => this.showOnly({ text }));
    // Reading a signal subscribes to it.
    const stops = [
      effect(() => {
        const { comparison } = this;
        if (comparison) this.select([]);
        if (!isSameComparison(withoutChoices(comparison), withoutChoices(this.sentComparison))) this.stopComparing();
        untracked(() => void this.refresh());
      }),
      effect(() => {
        if (this.view.value === 'changes') this.changes.settle(hasFilters({ query: this.query.peek() }));
        else untracked(() => this.changes.leave());
      }),
      // The other scan may have been deleted or read further.
      effect(() => {
        if (context.history.scans.value) untracked(() => void (this.comparison && this.refresh()));
      }),
    ];
    for (const stop of stops) context.closed.addEventListener('abort', stop);
  }

  get list(): ListWorker['service'] {
    return this.worker.service;
  }

  /** The open page, where it belongs to this site. */
  get pageUrl(): string | undefined {
    const url = this.context.pageUrl.value;
    return url && this.scan.origin && bareHost(url) === bareHost(this.scan.origin) ? url : undefined;
  }

  get comparison(): CompareRequest | undefined {
    const { isStopped, log, request } = this.changes;
    return this.view.value === 'changes' && !isStopped.value && !log.period.value ? request.value : undefined;
  }

  private get wanted(): Pick<Request, 'query' | 'comparison'> {
    return { query: this.query.value, comparison: this.comparison };
  }

  /** Lets the worker catch up before its rows are used. False if the user has asked for other rows meanwhile. */
  async catchUp(): Promise<boolean> {
    const { wanted } = this;
    await this.refresh();
    return isEqual(wanted, this.wanted);
  }

  /** Undefined where the site was never asked. */
  async hasLlms(ask: boolean): Promise<boolean | 'failed' | undefined> {
    return ask ? sendMessage('askLlms', this.scan.id) : knownLlms(this.context.store, this.scan.id);
  }

  /** The page that other sources start from: the open one, or else the one that the scan began on. */
  async openPage(): Promise<OpenPage> {
    const { origin, target } = this.scan;
    const inTab = await this.pageInTab();
    const page = inTab && originOf(inTab.url) === origin ? inTab : target.kind === 'site' && target;
    return page && !mayBeSitemap(page.url)
      ? { url: page.url, hints: page.hints }
      : { url: `${origin}/`, hints: undefined };
  }

  /** The open page with what it says of itself, where it belongs to this site. */
  async pageInTab(): Promise<OpenPage | undefined> {
    const url = this.pageUrl;
    return url ? targetOfTab((await activeTab()).tabId, url) : undefined;
  }

  setQuery(fields: Partial<Query>): void {
    const before = this.query.value;
    const query = { ...before, ...fields };
    this.query.value = query;
    this.dropped.value = [];
    this.select([]);
    this.check.dismiss();
    if (query.days !== before.days) void this.link.send({ kind: 'show', days: query.days });
    void this.refresh();
    void this.remember();
  }

  /** Shows exactly these rows: every other filter is lifted. The agent stays, since the counts on screen are its. */
  showOnly(fields: Partial<Query>): void {
    this.setQuery({ ...EMPTY_QUERY, agent: this.query.value.agent, ...fields });
    this.showView('urls');
  }

  /** No filter may hide the news. The site's remembered ones stay for the next time. */
  showNews(period: Period = 'unseen'): void {
    this.query.value = EMPTY_QUERY;
    if (period === 'unseen') this.changes.showNews();
    else this.changes.showPeriod(period);
    this.showView('changes');
    void this.refresh();
  }

  showView(view: ViewName, fileFinding?: FileFinding): void {
    if (this.view.value === 'changes') this.select([]);
    this.check.dismiss();
    this.view.value = view;
    this.fileFinding.value = fileFinding;
  }

  select(ids: number[]): void {
    this.selection.value = new Set(ids);
  }

  /** Reads the robots.txt of further origins, for which the user has to grant access. */
  async checkOrigins(written: string[]): Promise<void> {
    const origins = [...new Set(written.map(originOf))];
    const granted = await requestAccess(origins.map((origin) => hostPattern(new URL(origin).hostname))).catch(
      this.link.fail,
    );
    if (granted) await this.link.send({ kind: 'check-origins', origins });
  }

  private readonly remember = coalesced(async () => {
    const query = lastingPart(this.query.value);
    // A filter that cannot be remembered still works.
    if (this.scan.origin && !(await disk.isFull()))
      await this.context.store.updateSite(this.scan.origin, { query }).catch((error: unknown) => console.warn(error));
  });

  /** A running scan changes many times a second, and each refresh takes time from it. */
  private changed(running: boolean): void {
    const { shown = 0, selectMs = 0 } = this.snapshot.value ?? {};
    if (!running || !shown) return void this.refresh();
    this.timer ??= setTimeout(
      () => void this.refresh(),
      MIN_REFRESH_GAP_MS + 5 * selectMs + (this.snapshot.value?.summary.files.total ?? 0) / FILES_PER_MS,
    );
  }

  readonly refresh: () => Promise<void> = coalesced(async () => {
    clearTimeout(this.timer);
    this.timer = undefined;
    const query = this.query.peek();
    const ownList = this.changes.list.value;
    if (ownList && ownList !== this.sentList) void this.list.setOwnList(ownList);
    this.sentList = ownList;
    this.sentComparison = this.comparison;
    const asking = this.list.refresh({
      query,
      stopped: this.runaways.has(query.text),
      remembered: query === this.remembered,
      comparison: this.sentComparison,
    });
    try {
      const snapshot = await Promise.race([asking, this.worker.ranAway.then(() => 'ran-away' as const)]);
      this.changes.progress.value = undefined;
      if (snapshot === 'ran-away') return this.restart(query.text);
      this.snapshot.value = snapshot;
      this.deleted.value = !snapshot;
      if (!snapshot) return;
      if (snapshot.dropped && this.query.peek() === query) this.forget(snapshot);
      this.link.showing(snapshot.summary.scan, snapshot.state, query.agent ? undefined : snapshot.counts.listed);
      this.link.expectJob('check', snapshot.check?.run.state === 'running' && snapshot.check.run.kind !== 'links');
      if (!snapshot.caughtUp) void this.refresh();
      // While a file is read again, its rows are only gone for a moment.
      if (snapshot.state !== 'running' && this.selection.value.size) await this.untickGone();
    } catch (error) {
      this.link.fail(error);
    }
  });

  private async untickGone(): Promise<void> {
    const gone = new Set(await this.list.goneIds([...this.selection.value]));
    if (gone.size) this.select([...this.selection.value].filter((id) => !gone.has(id)));
  }

  /** Where files are unread, the choice may be back next time, so it stays remembered. */
  private forget({ dropped = [], query, summary }: Snapshot): void {
    this.remembered = undefined;
    if (!dropped.length) return;
    this.query.value = query;
    this.dropped.value = dropped;
    if (summary.isWhole) void this.remember();
  }

  private stopComparing(): void {
    if (this.sentComparison) void this.list.stopComparing();
    this.sentComparison = undefined;
    this.changes.progress.value = undefined;
  }

  private startWorker(): ListWorker {
    return startListWorker(this.scan.id, this.context.closed, (share) => {
      if (this.sentComparison) this.changes.progress.value = share;
    });
  }

  private restart(runaway: string): void {
    this.runaways.add(runaway);
    this.exporter.interrupt();
    this.sentList = undefined;
    this.worker = this.startWorker();
    void this.refresh();
  }
}
