// Writes a scan into its site's log. Its page is worked out whole each time and stored with the site's record in one
// transaction, so doing it again, or dying halfway, neither loses a change nor logs one twice.

import { contentKey } from '@/lib/address/same-page';
import type { Comparison } from '@/lib/compare/comparison';
import { blindSpot } from '@/lib/compare/coverage';
import { compareWithEarlier } from '@/lib/compare/with-earlier';
import { CHANGE_KINDS } from '@/lib/model/change';
import { isEqual } from '@/lib/model/equal';
import { listsHost, movedTo } from '@/lib/model/landing';
import { MAX_LOG_ENTRIES } from '@/lib/model/limits';
import { EMPTY_QUERY, type Query } from '@/lib/model/query';
import type { Scan, ScanRecords } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { buildView, forChanges } from '@/lib/query/build-view';
import type { Yielder } from '@/lib/query/select';
import { hasRegex } from '@/lib/query/text-filter';
import { TextNarrower } from '@/lib/query/text-narrower';
import type { View } from '@/lib/query/view';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import type { SiteChange } from '@/lib/store/site-records';
import type { Store } from '@/lib/store/store';
import { type Found, listChanges } from './list-changes';
import { LOG_KINDS, type LogEntry, type LogPage } from './log';
import { pagesOverLimit } from './merge-logs';
import { newsKindOf, talliesOf } from './news';
import { pageChanges } from './page-changes';
import { editSite, siteRecords } from './records';
import type { Gap, Journal, TrackedSite } from './site';

/** Both sides of a comparison, as far as they lie in the watched part. */
export function watchedPart(comparison: Comparison, filter: Partial<Query> = {}): View {
  const query = forChanges({ ...EMPTY_QUERY, ...filter });
  return buildView(comparison.pieces(CHANGE_KINDS), query, new TextNarrower(query.text, false, () => undefined), [])
    .view;
}

function markOutside(found: Found[], comparison: Comparison, filter: Partial<Query>, logged: LogEntry[]): Found[] {
  const inside = new Set(
    watchedPart(comparison, filter).segments.flatMap(({ listing, rows }) =>
      Array.from(rows, (row) => contentKey(listing.table.urlOf(row))),
    ),
  );
  // A page that came and went since the baseline is in neither scan.
  for (const { url, outside } of logged) if (!outside) inside.add(contentKey(url));
  const isOfPage = (entry: Found): boolean => newsKindOf({ ...entry, at: 0 }) !== 'warning';
  return found.map((entry) =>
    isOfPage(entry) && !inside.has(contentKey(entry.url)) ? { ...entry, outside: true } : entry,
  );
}

/** The journal with this scan as its newest. */
export function journalAt(known: Journal | undefined, scanId: number, lastPage: number): Journal {
  if (known?.scanId === scanId) return known;
  const against = known?.isBaseline ? { scanId: known.scanId, page: known.page } : known?.against;
  return {
    scanId,
    stamp: '',
    page: Math.max(known?.page ?? 0, lastPage) + 1,
    previousId: known?.scanId,
    against,
    isBaseline: false,
  };
}

/** The site with this page in its log. An entry that was there before keeps its time, and the oldest pages make room. */
function withPage(
  site: TrackedSite,
  page: number,
  found: Found[],
  known: LogEntry[],
): SiteChange<TrackedSite, LogPage> & { site: TrackedSite } {
  const keyOf = ({ kind, url, after }: Found): string => `${kind} ${url} ${after}`;
  const times = new Map(known.map((entry) => [keyOf(entry), entry.at]));
  // Even if the clock was set back, it is news.
  const now = Math.max(Date.now(), site.seenAt + 1);
  const entries = found
    .toSorted(
      (a, b) =>
        Number(a.outside ?? 0) - Number(b.outside ?? 0) || LOG_KINDS.indexOf(a.kind) - LOG_KINDS.indexOf(b.kind),
    )
    .slice(0, MAX_LOG_ENTRIES)
    .map((entry) => ({ ...entry, at: times.get(keyOf(entry)) ?? now }));
  const all = [...site.tallies.filter((each) => each.page !== page), ...talliesOf(page, entries)];
  const drop = pagesOverLimit(all);
  return {
    site: { ...site, tallies: all.filter((each) => !drop.has(each.page)) },
    put: entries.length
      ? [{ origin: site.origin, page, entries, omitted: found.length - entries.length || undefined }]
      : [],
    drop: [...drop, page],
  };
}

/** The scan has another host's list than the baseline, so comparing them would call every page dropped and new. */
function hasMovedSince(old: ScanRecords, records: ScanRecords): boolean {
  const url = movedTo(records);
  return url !== undefined && (listsHost(old, old.scan.origin) || !listsHost(old, url));
}

/** Why the scan cannot be the next baseline. A file that is missing in the same way twice running is no longer waited for. */
async function gapIn(
  store: Store,
  records: ScanRecords,
  old: ScanRecords | undefined,
  journal: Journal,
): Promise<Omit<Gap, 'seen'> | undefined> {
  const spot = blindSpot(old ?? records, records);
  if (!spot) return undefined;
  const acceptable = !blindSpot(records, records);
  const previous = acceptable && journal.previousId !== undefined ? await store.records(journal.previousId) : undefined;
  const isLasting = previous !== undefined && spot.kind === 'unread' && !blindSpot(previous, records);
  return (acceptable && journal.accepted) || isLasting ? undefined : { blindSpot: spot, acceptable };
}

export class LogWriter {
  constructor(
    private readonly store: Store,
    private readonly maybeYield: Yielder,
  ) {}

  /** `stamp` stands for the scan as it is now. */
  async log(site: TrackedSite, scan: Scan, stamp: string): Promise<void> {
    const { store } = this;
    // Where the newest baseline is deleted, the one before it and the entries since tell the same.
    const isDeleted = site.journal && !(await store.scan(site.journal.scanId));
    const last = site.journal && isDeleted ? { ...site.journal, isBaseline: false } : site.journal;
    const journal = journalAt(last, scan.id, site.tallies.at(-1)?.page ?? 0);
    const records = await store.records(scan.id);
    if (!records) return;
    const old = journal.against && (await store.records(journal.against.scanId));
    const hasMoved = old && hasMovedSince(old, records);
    const gap = hasMoved
      ? { blindSpot: { kind: 'unfinished' as const }, acceptable: false }
      : await gapIn(store, records, old, journal);
    const isBaseline = old ? !gap : records.files.some((file) => isSitemap(file) && file.content);
    // Nothing here can stop a regular expression that runs away. If one ends the worker, the next must not try again.
    const filter = journal.tried === stamp ? undefined : site.watch?.filter;
    if (hasRegex(filter?.text ?? ''))
      await editSite(store, site.origin, () => ({ journal: { ...journal, tried: stamp } }));
    const { found, known } =
      old && !hasMoved
        ? await this.changes(site, scan, old, { ...journal, isBaseline }, filter)
        : await this.unchanged(site, journal);
    await siteRecords(store).update(site.origin, (current) => {
      if (!current) return undefined;
      const change = withPage(current, journal.page, found, known);
      const accepted = current.journal?.scanId === scan.id ? current.journal.accepted : undefined;
      // The same gap again is no news.
      const same = isEqual(current.gap?.blindSpot, gap?.blindSpot) ? current.gap : undefined;
      Object.assign(change.site, {
        journal: { ...journal, stamp, isBaseline, accepted, tried: undefined },
        gap: gap && { seen: false, ...same, ...gap },
      });
      return change;
    });
  }

  /** Logs the differences of two scans that are older than the journal, on a page before all others. */
  async logBacklog(site: TrackedSite, scan: Scan | undefined, againstId: number | undefined): Promise<void> {
    const old = againstId === undefined ? undefined : await this.store.records(againstId);
    const page = -(site.backlog?.length ?? 0);
    const journal = { scanId: 0, stamp: '', page, isBaseline: true };
    const { found = [] } = scan && old ? await this.changes(site, scan, old, journal, site.watch?.filter) : {};
    await siteRecords(this.store).update(
      site.origin,
      (current) => current && withPage({ ...current, backlog: current.backlog?.slice(1) }, page, found, []),
    );
  }

  /** Without a baseline nothing new can be said. What was logged before the baseline was deleted stays. */
  private async unchanged({ origin }: TrackedSite, { page }: Journal): Promise<{ found: Found[]; known: LogEntry[] }> {
    const known = (await siteRecords(this.store).log(origin, page)).flatMap(({ entries }) => entries);
    return { found: known, known };
  }

  private async changes(
    { origin }: TrackedSite,
    scan: Scan,
    old: ScanRecords,
    { page, against, isBaseline }: Journal,
    filter: Partial<Query> | undefined,
  ): Promise<{ found: Found[]; known: LogEntry[] }> {
    const { store, maybeYield } = this;
    const log = await siteRecords(store).log(origin);
    const entriesOn = (test: (number: number) => boolean): LogEntry[] =>
      log.filter((each) => test(each.page)).flatMap(({ entries }) => entries);
    const known = entriesOn((each) => each === page);
    const listing = await new LoadedScan(store, scan.id, 'later').whole();
    const comparison = listing && (await compareWithEarlier(store, listing, old.scan.id, maybeYield));
    if (!comparison) return { found: known, known };
    const sinceBaseline = entriesOn((each) => each > (against?.page ?? page) && each < page);
    const found = [
      ...(await listChanges({
        comparison,
        old,
        isBaseline,
        sinceBaseline,
        earlier: entriesOn((each) => each < page),
        maybeYield,
      })),
      ...(await pageChanges(store, comparison)),
    ];
    return { found: filter && found.length ? markOutside(found, comparison, filter, sinceBaseline) : found, known };
  }
}
