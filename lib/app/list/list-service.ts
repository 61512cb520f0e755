// What the panel's worker does: holds one scan's rows and the current view of them, and answers for the rows in sight.

import type { NamedList } from '@/lib/compare/comparer';
import { previousScan } from '@/lib/compare/coverage';
import { compareWithEarlier } from '@/lib/compare/with-earlier';
import { partOf, type ViewPart } from '@/lib/export/batches';
import { COLUMNS } from '@/lib/export/column-names';
import { type ExportFormat, writeExport } from '@/lib/export/documents';
import { textSize } from '@/lib/export/page-texts';
import type { Written } from '@/lib/export/write-table';
import { writeView } from '@/lib/export/write-view';
import { filesWith } from '@/lib/findings/file-findings';
import type { FileFinding, Finding, Instance, RowFinding } from '@/lib/findings/finding';
import { type FindingWords, writeFindings } from '@/lib/findings/write-findings';
import { describePages, type NewPage, searchPages } from '@/lib/migration/search-pages';
import type { Server } from '@/lib/migration/servers/write-rules';
import { createYielder, serial } from '@/lib/model/async';
import type { FileRecord } from '@/lib/model/file';
import { inTreeOrder } from '@/lib/model/file';
import { MAX_SCAN_FILES } from '@/lib/model/limits';
import { memoizeLast } from '@/lib/model/memoize';
import { type ReadingPlan, requestsOf } from '@/lib/model/page-check';
import { NO_PROGRESS, type Progress } from '@/lib/model/progress';
import { type Facet, filterKey } from '@/lib/model/query';
import { isPast, isTooOld, type RobotsRecord, robotsOf, rulesText } from '@/lib/model/scan';
import type { OpenPage } from '@/lib/model/source';
import { summarize } from '@/lib/model/summary';
import { besidePage, partOfPage } from '@/lib/outline/parts';
import { CheckedPages } from '@/lib/pages/checked-pages';
import { planReading } from '@/lib/pages/plan';
import { type CheckScope, urlsToCheck } from '@/lib/pages/scope';
import { type CrawlerAccess, crawlerAccess } from '@/lib/query/crawlers';
import { type DateQuality, dateQuality } from '@/lib/query/dates';
import type { MergedCounts } from '@/lib/query/merged-counts';
import { showing } from '@/lib/query/narrow';
import { Narrowing } from '@/lib/query/narrowing';
import { countOffers, factsOfRows, type OfferCounts, type PriceSpread, priceSpreads } from '@/lib/query/offers';
import { axisNames, facetsOf, type Outlined, outlined, withoutStale } from '@/lib/query/overview';
import { ExtrasReader } from '@/lib/query/row-values';
import { select } from '@/lib/query/select';
import { TextNarrower, type Watchdog } from '@/lib/query/text-narrower';
import { keyOf, onlyRows, rowRefsIn, sizeOf } from '@/lib/query/view';
import { gentleGapMs } from '@/lib/read/robots/gentle-gap';
import { contentSignals, groupFor, OWN_AGENT } from '@/lib/read/robots/robots-file';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { addNamedLanguages } from '@/lib/rows/named-languages';
import { PageSearch, type PageStatus } from '@/lib/rows/page-search';
import { originAt } from '@/lib/rows/row-parts';
import { hasTitles } from '@/lib/rows/titles';
import { saveQueue } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { isBaseline } from './last-export';
import { LastReading } from './last-reading';
import { likeUrls } from './like-urls';
import { type WrittenRules, writeServerRules } from './redirects';
import { type Audit, reportOf } from './report';
import { type RowDetails, rowDetails, type ShownRow, shownRow } from './shown-row';
import type { Request, Snapshot } from './snapshot';
import { type Shown, ViewMaker } from './view-maker';

const LOAD_MS = 250;
const REPORT_MS = 100;

export class ListService {
  private readonly enqueue = serial();
  private readonly loaded: LoadedScan;
  private readonly extras: ExtrasReader;
  private readonly checks: CheckedPages;
  private readonly maker: ViewMaker;
  private readonly lastReading: LastReading;
  private urgent: Promise<unknown> | undefined;
  private readonly searched = memoizeLast<PageSearch>();
  private comparing = new AbortController();

  constructor(
    private readonly store: Store,
    scanId: number,
    private readonly watchdog: Watchdog,
    private readonly onCompared: Progress = NO_PROGRESS,
  ) {
    this.loaded = new LoadedScan(store, scanId);
    this.checks = new CheckedPages(store, scanId);
    this.maker = new ViewMaker(store, this.checks, watchdog, this.maybeYield);
    this.lastReading = new LastReading(store, this.checks);
    this.extras = new ExtrasReader(store);
  }

  /** Loads new rows for a moment and applies the request. Undefined once the scan is deleted. */
  refresh(request: Request): Promise<Snapshot | undefined> {
    const { signal } = this.comparing;
    return this.enqueue(() => {
      const snapshot = this.snapshotFor(request, signal).catch((error: unknown) => {
        if (error !== signal.reason) throw error;
        return this.snapshotFor({ ...request, comparison: undefined }, signal);
      });
      // A finding's rows need the long work themselves.
      if (!request.query.finding) this.urgent = snapshot.catch(() => undefined);
      return snapshot;
    });
  }

  /** The refreshes under way end early, with the plain list. */
  stopComparing(): void {
    this.comparing.abort();
    this.comparing = new AbortController();
  }

  private async snapshotFor(request: Request, signal: AbortSignal): Promise<Snapshot | undefined> {
    const { loaded } = this;
    let { query } = request;
    // The first rows go to the screen at once.
    const records = await loaded.load(loaded.table.size ? LOAD_MS : 0, query.agent || OWN_AGENT);
    if (!records) return undefined;
    await this.checks.load();
    const site = await this.store.site(records.scan.origin);
    const { table, caughtUp, edition } = loaded;
    const listing = { table, records };
    const start = performance.now();
    this.checks.joinTo(table);
    const { scan, files } = records;
    const robotsText = rulesText(robotsOf(records, scan.origin)) ?? '';
    const wantsSkipped = files.some(
      (file) => file.status.kind === 'skipped' && !isTooOld(file, { ...scan, days: query.days }),
    );
    const willReadOn = wantsSkipped && !scan.halt && !isPast(scan);
    const state = caughtUp && !willReadOn ? scan.state : 'running';
    const wanted = state === 'running' ? undefined : request.comparison;
    if (state !== 'running' && (query.language || query.langs.length)) await addNamedLanguages(this.store, table);
    const fresh = request.remembered && state !== 'running' && table.size ? withoutStale(table, query) : undefined;
    query = fresh?.query ?? query;
    const shown = await this.maker.show(listing, edition, { ...request, query, comparison: wanted }, async (share) => {
      await this.onCompared(share);
      signal.throwIfAborted();
    });
    const tables = [table, ...shown.view.segments.map((segment) => segment.listing.table)];
    return {
      summary: summarize(records),
      state,
      caughtUp,
      counts: { ...table.tally.counts },
      query,
      shown: sizeOf(shown.view),
      undated: shown.undated,
      future: shown.future,
      dropped: fresh?.dropped,
      names: query.language || query.version ? axisNames(table) : undefined,
      has: { titles: tables.some(hasTitles), alternates: table.tally.hasAlternates },
      dates: shown.dates,
      comparison: wanted && (shown.result ?? 'gone'),
      compared: wanted,
      problem: shown.problem,
      group: groupFor(robotsText, query.agent || OWN_AGENT).name,
      contentSignals: contentSignals(robotsText),
      check: this.checks.summary(shown.comparison ? undefined : table),
      pageGapMs: gentleGapMs(robotsText, site),
      edition,
      viewKey: shown.key,
      selectMs: performance.now() - start,
    };
  }

  async pageStatus(page: OpenPage): Promise<PageStatus> {
    const { table, records } = this.shown.listing;
    const { caughtUp } = this.loaded;
    const search = this.searched([page, table], () => new PageSearch(page));
    for (const block of [...table.blocks]) {
      await this.maybeYield();
      search.look(block, block);
    }
    return search.status(this.store, records, caughtUp);
  }

  /** The rows at these positions. With `wide`, they have all columns. */
  async rows(from: number, to: number, wide: boolean): Promise<ShownRow[]> {
    const places = rowRefsIn(this.shown.view, from, to);
    return wide ? this.extras.read(places, shownRow) : places.map((place) => shownRow(place));
  }

  rowIds(from: number, to: number): number[] {
    return rowRefsIn(this.shown.view, from, to).map(keyOf);
  }

  /** Those of these ids that no row of the view has. */
  goneIds(ids: number[]): Promise<number[]> {
    return this.enqueue(() => {
      const view = onlyRows(this.shown.view, ids);
      const there = new Set(rowRefsIn(view, 0, sizeOf(view)).map(keyOf));
      return ids.filter((id) => !there.has(id));
    });
  }

  async details(id: number): Promise<RowDetails | undefined> {
    const [place] = rowRefsIn(onlyRows(this.shown.view, [id]), 0, 1);
    return place && rowDetails(this.store, place);
  }

  write(format: ExportFormat, part: ViewPart = {}, report = NO_PROGRESS): Promise<Written> {
    return this.startExport(report, async (progress) => {
      const { view, listing } = this.shown;
      const isWhole = !part.ids && isBaseline(this.maker, this.checks, format);
      const baselineFor = isWhole ? filterKey(this.shown.query) : undefined;
      if (format !== 'txt') await this.nameLanguages();
      const options = { progress, isNotIndexable: this.checks.isNotIndexable };
      return {
        ...(await writeExport(this.store, partOf(view, part), format, listing.records.scan, options)),
        baselineFor,
      };
    });
  }

  textSize(part: ViewPart): number {
    return textSize(partOf(this.shown.view, part));
  }

  /** Every old URL that passes the filters, with its new address and how the two matched. */
  writeRedirects(report = NO_PROGRESS): Promise<Written> {
    return this.startExport(report, (progress) => {
      const columns = [...COLUMNS.redirects, ...(this.checks.run ? COLUMNS.arrival : [])];
      return writeView(this.store, this.maker.oldSide(), 'csv', progress, columns);
    });
  }

  writeRules(server: Server, report = NO_PROGRESS): Promise<WrittenRules> {
    return this.startExport(report, (progress) => writeServerRules(this.maker.oldSide(), server, progress));
  }

  lastReadAt(): Promise<number | undefined> {
    return this.lastReading.time(this.shown);
  }

  countToCheck(scope: CheckScope): Promise<number> {
    return this.enqueue(async () => {
      if (scope.kind === 'view' && !this.shown.query.finding) return sizeOf(this.shown.view);
      const { urls, plan } = await this.toCheck(scope);
      return requestsOf(plan, urls.length);
    });
  }

  /** The URLs reach the service worker through the store, never in a message. */
  queueCheck(scope: CheckScope): Promise<ReadingPlan | undefined> {
    return this.enqueue(async () => {
      const { urls, plan } = await this.toCheck(scope);
      await saveQueue(this.store, this.shown.listing.records.scan.id, urls);
      return plan;
    });
  }

  searchNewSite(text: string, most: number): NewPage[] {
    const { comparison, result } = this.shown;
    return comparison && result ? searchPages(comparison.fresh.table, result.fresh.origin, text, most) : [];
  }

  describeNew(urls: string[]): NewPage[] {
    const table = this.shown.comparison?.fresh.table;
    return table ? describePages(table, urls) : [];
  }

  setOwnList(list: NamedList): void {
    this.maker.comparer.list = list;
  }

  readonly folders: MergedCounts['folders'] = (parent) => this.shown.counts.folders(parent);
  readonly facet: MergedCounts['facet'] = (facet: Facet) => this.shown.counts.facet(facet);
  readonly verdicts: MergedCounts['verdicts'] = () => this.shown.counts.verdicts();
  readonly histogram: MergedCounts['histogram'] = () => this.shown.counts.histogram();

  async facets(): Promise<Facet[]> {
    await this.nameLanguages();
    return facetsOf(this.shown.listing.table);
  }

  /** The filter's term for the pages of this one's kind. With `orBeside`, a page in no part gets that of its folder. */
  async likePage(page: OpenPage, orBeside: boolean): Promise<string | undefined> {
    const status = await this.pageStatus(page);
    const [{ table }, url] = [this.shown.listing, 'url' in status ? status.url : page.url];
    return partOfPage(table, url)?.term ?? (orBeside ? besidePage(table, url) : undefined);
  }

  /** The pages on which an own column is tried. */
  async urlsLike(openUrl: string | undefined, count: number): Promise<string[]> {
    const url = openUrl?.replace(/#.*/s, '');
    const term = url && (await this.likePage({ url, hints: undefined }, true));
    return likeUrls(this.shown, { url, term }, count, this.watchdog);
  }

  /** How many rows the view would have with this text in the filter. */
  countWith(text: string): number {
    const { listing, query } = this.shown;
    const narrowers = new TextNarrower(text, false, this.watchdog).narrowersFor(listing.table);
    return new Narrowing(listing, { ...query, sort: 'sitemap' }, narrowers).rows().length;
  }

  async outline(): Promise<Outlined> {
    await this.nameLanguages();
    const { shown } = this;
    shown.outlined ??= outlined(shown.listing, shown.counts, shown.query);
    return shown.outlined;
  }

  dateQuality(): DateQuality {
    return dateQuality(this.shown.listing.table, this.shown.view.segments[0]?.rows ?? new Uint32Array());
  }

  offerCounts(): OfferCounts {
    return countOffers(this.shown.view.segments.flatMap(({ listing, rows }) => factsOfRows(listing.table, rows)));
  }

  /** With `atAnyPrice`, as if no range of prices were set. */
  priceSpreads(atAnyPrice: boolean): PriceSpread[] {
    const { listing, view, counts } = this.shown;
    const rows = atAnyPrice ? counts.segments[0]?.atAnyPrice() : view.segments[0]?.rows;
    return priceSpreads(factsOfRows(listing.table, rows ?? new Uint32Array()));
  }

  crawlers(): Promise<CrawlerAccess[]> {
    return crawlerAccess(
      this.shown.listing,
      this.shown.counts.segments[0]?.withBlocked() ?? new Uint32Array(),
      this.maybeYield,
    );
  }

  /** The first `limit` files in tree order, or of those that a finding concerns. */
  files(limit: number, finding?: FileFinding): { files: FileRecord[]; total: number; robots: RobotsRecord[] } {
    const { records } = this.shown.listing;
    const files = finding ? filesWith(finding, records) : inTreeOrder(records.files);
    return { files: files.slice(0, limit), total: files.length, robots: finding ? [] : records.robots };
  }

  findings(): Promise<Finding[]> {
    return this.maker.findings().list();
  }

  /** The first addresses of a finding that is about no rows. */
  async instances(finding: Finding, most: number): Promise<Instance[]> {
    for await (const instances of this.maker.findings().instances(finding)) return instances.slice(0, most);
    return [];
  }

  writeFindings(words: FindingWords, report = NO_PROGRESS): Promise<Written> {
    return this.startExport(report, (progress) => writeFindings(this.maker.findings(), words, progress));
  }

  async report(againstId: number | undefined): Promise<Audit> {
    await this.nameLanguages();
    const { listing, query } = this.shown;
    // The rows on screen hold the verdicts for the chosen crawler, which a report ignores.
    const plain = (query.agent && (await new LoadedScan(this.store, listing.records.scan.id).whole())) || listing;
    return reportOf({
      store: this.store,
      listing: plain,
      findings: this.maker.findings(),
      checks: this.checks,
      againstId,
    });
  }

  /** The addresses that a finding concerns, as many as a scan can have files. */
  async urlsWith(code: RowFinding): Promise<string[]> {
    const { listing } = this.shown;
    const rows = select(listing.table, await this.maker.findings().narrowers(code));
    return Array.from(rows.subarray(0, MAX_SCAN_FILES), (row) => listing.table.urlOf(row));
  }

  /** The origins, as written, whose robots.txt would tell the verdicts that are still unchecked. */
  uncheckedOrigins(): string[] {
    const { table } = this.shown.listing;
    const origins = new Set<string>();
    for (const row of select(table, [showing('unchecked')]))
      origins.add(originAt(table.blockOf(row), row - table.blockOf(row).base));
    return [...origins];
  }

  private readonly pause = createYielder();

  /** Long work rests for a filter that has come meanwhile, and then for its answer to be sent. */
  private readonly maybeYield = async (): Promise<void> => {
    await this.pause();
    await this.urgent;
    await this.pause();
  };

  /** An export takes its rows in its turn, and then goes on beside the queue, so that the list stays usable. */
  private async startExport<T extends Written>(
    report: Progress,
    write: (progress: Progress) => Promise<T>,
  ): Promise<T> {
    let reportedAt = performance.now();
    const progress: Progress = async (share) => {
      if (performance.now() - reportedAt < REPORT_MS) return void (await this.urgent);
      await report(share);
      reportedAt = performance.now();
    };
    const { writing } = await this.enqueue(() => ({ writing: write(progress) }));
    return writing;
  }

  private async nameLanguages(): Promise<void> {
    const { table, records } = this.shown.listing;
    if (this.loaded.caughtUp && records.scan.state !== 'running') await addNamedLanguages(this.store, table);
  }

  private get shown(): Shown {
    return this.maker.shown;
  }

  private async toCheck(scope: CheckScope): Promise<{ urls: string[]; plan?: ReadingPlan }> {
    const { listing, view } = this.shown;
    if (scope.kind === 'changed') {
      // The list and the log show no comparison.
      const { scan } = listing.records;
      const { id } = previousScan(await this.store.scans(), scan) ?? scan;
      const comparison = this.shown.comparison ?? (await compareWithEarlier(this.store, listing, id));
      return planReading(this.store, listing, this.maker.bothSides(comparison));
    }
    return {
      urls: urlsToCheck(listing, scope.kind === 'old' ? this.maker.oldSide(['matched', 'unmoved']) : view, scope),
    };
  }
}
