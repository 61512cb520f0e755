// A scan's live-check results in memory: their sums, and filters by them.

import type { CheckRun, PageCheck, UnreadPage } from '@/lib/model/page-check';
import { keepWhere, type Narrower } from '@/lib/query/select';
import type { Table } from '@/lib/rows/table';
import { checksSince } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { CheckSums, type Sums } from './check-sums';
import { type Inbound, inboundLinks } from './links';
import { ListedChecks } from './listed-checks';
import { isIndexable, showsLinks, wasChecked } from './verdicts';

export interface CheckSummary extends Sums {
  run: CheckRun;
  /** Pages that were read because a link led there, and that the list lacks. */
  linked: number;
  sawAllLinks: boolean;
  /** The first page whose links are unknown, with its record where that says why. */
  unread: (UnreadPage & { check?: PageCheck }) | undefined;
}

export class CheckedPages {
  run: CheckRun | undefined;
  private readonly byUrl = new Map<string, PageCheck>();
  private sums = new CheckSums();
  private readonly hidingLinks = new Map<string, PageCheck>();
  private listed: ListedChecks | undefined;
  /** Undefined once a page with links was read again. */
  private links: Map<number, Inbound> | undefined = new Map();

  constructor(
    private readonly store: Store,
    private readonly scanId: number,
  ) {}

  async load(): Promise<void> {
    const { run, checks } = await checksSince(this.store, this.scanId, this.run?.rev ?? -1);
    if (run && !this.run) {
      this.sums = new CheckSums((await this.store.scan(this.scanId))?.startedAt);
      this.listed = undefined;
    }
    this.run = run;
    if (checks.some(({ url }) => this.byUrl.get(url)?.links)) this.links = undefined;
    if (this.links) inboundLinks(checks, this.links);
    for (const check of checks) {
      // A menu's links stand in every record, and would take most of the memory.
      Object.assign(check, { links: check.links && [], followed: undefined });
      this.sums.add(check, this.byUrl.get(check.url));
      this.byUrl.set(check.url, check);
      if (showsLinks(check)) this.hidingLinks.delete(check.url);
      else this.hidingLinks.set(check.url, check);
      this.listed?.add(check);
    }
  }

  /** By `linkId`, the pages that link there. */
  async inbound(): Promise<Map<number, Inbound>> {
    return this.links ?? inboundLinks((await checksSince(this.store, this.scanId, -1)).checks);
  }

  get(url: string): PageCheck | undefined {
    return this.byUrl.get(url);
  }

  /** Every page that could hold a link was read, and no script makes its links. */
  get sawAllLinks(): boolean {
    return this.run?.audited === true && !this.unread;
  }

  /** How many listed and linked pages have unknown links. Undefined unless an audit has ended within its limits. */
  get unreadCount(): number | undefined {
    const unrequested = this.run?.unrequested;
    return unrequested === undefined ? undefined : unrequested + this.hidingLinks.size;
  }

  /** What the audit missed stays missed after a check, which follows no links. */
  private get unread(): CheckSummary['unread'] {
    const missed = this.run?.unread;
    const check = missed ? this.hidingLinks.get(missed.url) : this.hidingLinks.values().next().value;
    if (check?.outcome.kind === 'disallowed') return { url: check.url, reason: 'blocked' };
    return check ? { url: check.url, reason: 'failed', check } : missed;
  }

  all(): PageCheck[] {
    return [...this.byUrl.values()];
  }

  /** It was checked, and is not indexable. */
  readonly isNotIndexable = (url: string): boolean => {
    const check = this.byUrl.get(url);
    return check !== undefined && wasChecked(check) && !isIndexable(check);
  };

  /** Gives the table the pages' own titles, descriptions and facts, now and with each later `load`. */
  joinTo(table: Table): ListedChecks {
    if (this.listed?.table !== table)
      this.listed = new ListedChecks(table, this.byUrl.values(), new CheckSums(this.sums.scanStartedAt));
    this.listed.joinNewRows();
    return this.listed;
  }

  /** Keeps the rows whose check passes the test or, with `wanted` false, all others. */
  narrower(table: Table, test: (check: PageCheck) => boolean, wanted = true): Narrower {
    const passes = new Uint8Array(table.tally.urls.size);
    for (const [id, check] of this.joinTo(table).byId) if (test(check)) passes[id] = 1;
    return keepWhere((block, at) => (passes[block.ids[at] ?? -1] === 1) === wanted);
  }

  /** With a table, leaves out pages that it lacks, such as the old URLs of a comparison. */
  summary(table?: Table): CheckSummary | undefined {
    const { run, sawAllLinks, unread } = this;
    const sums = table ? this.joinTo(table).sums : this.sums;
    return run && { ...sums.totals(), run, linked: this.sums.size - sums.size, sawAllLinks, unread };
  }
}
