// Makes the view that a request asks for, and keeps it while neither the request nor the rows change.

import { Comparer } from '@/lib/compare/comparer';
import type { CompareResult, Comparison } from '@/lib/compare/comparison';
import { movedOut } from '@/lib/compare/moved-out';
import { type EarlierPages, earlierPages, PageChanges } from '@/lib/compare/page-changes';
import { shownGroups, VIEWS } from '@/lib/compare/request';
import { isRowGroup } from '@/lib/findings/finding';
import { Findings } from '@/lib/findings/findings';
import type { Arrival } from '@/lib/model/arrival';
import { CHANGE_KINDS, type ChangeGroup } from '@/lib/model/change';
import { memoizeLast } from '@/lib/model/memoize';
import type { Progress } from '@/lib/model/progress';
import { EMPTY_QUERY, hasDateFilter, type Query } from '@/lib/model/query';
import type { CheckedPages } from '@/lib/pages/checked-pages';
import { scansWithPages } from '@/lib/pages/earlier';
import { type BuiltView, buildView, forChanges } from '@/lib/query/build-view';
import { type DateQuality, dateQuality } from '@/lib/query/dates';
import { showing } from '@/lib/query/narrow';
import type { Outlined } from '@/lib/query/overview';
import { select, type Yielder } from '@/lib/query/select';
import type { FilterProblem } from '@/lib/query/text-filter';
import { TextNarrower, type Watchdog } from '@/lib/query/text-narrower';
import { type Listing, sizeOf, type View, type ViewSlice } from '@/lib/query/view';
import { OWN_AGENT } from '@/lib/read/robots/robots-file';
import { checksSince } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { annotate } from './annotate';
import { arrivalsOf } from './redirects';
import type { Request } from './snapshot';

export interface Shown extends BuiltView {
  /** Unique, even across workers. */
  key: string;
  /** Changes whenever the rows of `source` do. */
  edition: number;
  listing: Listing;
  query: Query;
  dates: DateQuality | undefined;
  text: TextNarrower;
  problem: FilterProblem | undefined;
  comparison: Comparison | undefined;
  result: CompareResult | undefined;
  groups: ChangeGroup[];
  /** Made on demand. */
  outlined?: Outlined;
}

export class ViewMaker {
  readonly comparer: Comparer;
  private readonly text = memoizeLast<TextNarrower>();
  private readonly found = memoizeLast<Findings>();
  private readonly made = memoizeLast<Promise<Shown>>();
  private readonly earlier = memoizeLast<Promise<EarlierPages>>();
  private current: Shown | undefined;

  constructor(
    private readonly store: Store,
    private readonly checks: CheckedPages,
    private readonly watchdog: Watchdog,
    private readonly maybeYield: Yielder,
  ) {
    this.comparer = new Comparer(store);
  }

  get shown(): Shown {
    if (!this.current) throw new Error('The list has not been loaded yet.');
    return this.current;
  }

  async show(listing: Listing, edition: number, request: Request, progress: Progress): Promise<Shown> {
    const { query, stopped, comparison: wanted } = request;
    const { scan, files } = listing.records;
    const version = [edition, scan.state, files.length];
    const comparison =
      wanted && (await this.comparer.compare(listing, version, wanted, query.agent || OWN_AGENT, progress));
    const shown = await this.made([edition, scan.state, query, stopped, wanted, comparison, this.checks.run?.rev], () =>
      this.make(listing, edition, request, comparison),
    );
    this.current = Object.assign(shown, { listing });
    return this.current;
  }

  private async make(
    listing: Listing,
    edition: number,
    { query, stopped, comparison: wanted }: Request,
    comparison: Comparison | undefined,
  ): Promise<Shown> {
    const text = this.text([query.text], () => new TextNarrower(query.text, stopped, this.watchdog));
    const applied = comparison ? forChanges(query) : query;
    const narrowers = isRowGroup(applied.finding)
      ? await this.findings({ listing, edition }).narrowers(applied.finding)
      : [];
    const pages = comparison && (await this.pageChanges(comparison, listing));
    const groups = wanted && comparison ? shownGroups(wanted, comparison.mode) : [];
    const left = comparison ? movedOut(comparison, applied, text) : [];
    const arrivals = comparison?.mode === 'migration' ? arrivalsOf(comparison, this.checks.all()) : undefined;
    const arriving = (arrival: Arrival): ViewSlice[] =>
      comparison ? [comparison.redirects((id) => arrivals?.get(id) === arrival)] : [];
    const compared = wanted?.arrival
      ? arriving(wanted.arrival)
      : pages && [...pages.pieces(groups), ...(groups.includes('removed') ? left : [])];
    const { pieces, noteGroups } = annotate(compared ?? [{ listing, narrowers }], this.checks, applied);
    const count = (slices: ViewSlice[]): number =>
      sizeOf(buildView(slices, { ...applied, sort: 'sitemap' }, text, []).view);
    const built = buildView(pieces, applied, text, [...(comparison ? [comparison.mode] : []), ...noteGroups]);
    const dates = hasDateFilter(query)
      ? dateQuality(listing.table, select(listing.table, [showing('listed')]))
      : undefined;
    const result = comparison && {
      ...comparison.result(applied, text),
      pages: pages?.earlier.last.size ? pages.counts(applied, text) : undefined,
      arrivals: arrivals?.size
        ? Object.fromEntries([...new Set(arrivals.values())].map((each) => [each, count(arriving(each))]))
        : undefined,
    };
    if (result) result.counts.removed += count(left);
    const key = crypto.randomUUID();
    return { key, edition, listing, query, dates, comparison, result, groups, text, problem: text.problem, ...built };
  }

  private async pageChanges(comparison: Comparison, own: Listing): Promise<PageChanges> {
    const { store, checks } = this;
    const { mode, fresh, oldScan } = comparison;
    if (mode !== 'history') return new PageChanges(comparison, await earlierPages(store, []), []);
    const earlier = await this.earlier([comparison, fresh.table === own.table || checks.run?.rev], async () =>
      earlierPages(store, await scansWithPages(store, oldScan)),
    );
    const isOwn = fresh.table === own.table;
    return new PageChanges(
      comparison,
      earlier,
      isOwn ? checks.all() : (await checksSince(store, fresh.records.scan.id, -1)).checks,
    );
  }

  /** Every URL of both sides of a comparison that passes the filters. */
  bothSides(comparison = this.shown.comparison): View {
    const { query, text } = this.shown;
    return buildView(comparison?.pieces(CHANGE_KINDS) ?? [], forChanges(query), text, []).view;
  }

  /** Every URL of a migration's old side that passes the filters, or those of some groups, with its new address. */
  oldSide(groups = VIEWS.migration.all): View {
    const { comparison, query, text } = this.shown;
    const { pieces } = annotate(comparison?.pieces(groups).slice(0, 1) ?? [], this.checks, EMPTY_QUERY);
    return buildView(pieces, forChanges(query), text, []).view;
  }

  findings({ listing, edition }: Pick<Shown, 'listing' | 'edition'> = this.shown): Findings {
    const { state, updatedAt } = listing.records.scan;
    return this.found(
      [edition, state, updatedAt],
      () => new Findings(this.store, listing, this.checks, this.maybeYield),
    );
  }
}
