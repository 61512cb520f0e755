// What a scan's list adds to the log.
//
// Invariant: the log knows a site as its baseline scan plus the entries since. A scan that lacks a file does not become
// the baseline, and logs only what it can prove: what came. What went is logged by the next scan that sees all.

import { contentKey } from '@/lib/address/same-page';
import type { Comparison } from '@/lib/compare/comparison';
import type { ChangeKind, RowChange } from '@/lib/model/change';
import { formatIso, NO_DATE } from '@/lib/model/date';
import type { FileRecord } from '@/lib/model/file';
import { EMPTY_QUERY } from '@/lib/model/query';
import { robotsOf, rulesText, type ScanRecords } from '@/lib/model/scan';
import { isSitemap } from '@/lib/model/source';
import { onlySitemaps, unreadFiles } from '@/lib/model/whole';
import { fileKind } from '@/lib/outline/file-kinds';
import { buildView, forChanges } from '@/lib/query/build-view';
import { showing } from '@/lib/query/narrow';
import { notesAt, titleAt } from '@/lib/query/row-values';
import { select, type Yielder } from '@/lib/query/select';
import { type Listing, type RowRef, rowRefsIn, sizeOf } from '@/lib/query/view';
import { isClosedToGoogle } from '@/lib/read/robots/search-block';
import { urlAt } from '@/lib/rows/tally';
import type { LogEntry } from './log';

const BATCH_ROWS = 5000;
// Of a very small site, one page is a fifth.
const LEAST_VANISHED = 3;

export type Found = Omit<LogEntry, 'at'>;

export interface ListContext {
  comparison: Comparison;
  old: ScanRecords;
  /** The scan will be the next baseline. */
  isBaseline: boolean;
  sinceBaseline: LogEntry[];
  /** All entries before this scan's. */
  earlier: LogEntry[];
  maybeYield: Yielder;
}

/** Gives a test for whether these records read a file to its end. */
function readIn({ files }: ScanRecords): (file: Pick<FileRecord, 'url'>) => boolean {
  const read = new Set(files.filter(({ status }) => status.kind === 'read').map(({ url }) => url));
  return ({ url }) => read.has(url);
}

async function* rowsOf(
  { comparison, maybeYield }: ListContext,
  kinds: ChangeKind[],
): AsyncIterable<[RowRef, RowChange]> {
  const { view } = buildView(comparison.pieces(kinds), forChanges(EMPTY_QUERY), undefined, []);
  for (let from = 0; from < sizeOf(view); from += BATCH_ROWS) {
    await maybeYield();
    for (const row of rowRefsIn(view, from, from + BATCH_ROWS)) yield [row, notesAt(row).change as RowChange];
  }
}

/** By `contentKey`, what these entries say last of each page: that it came, or that it went. */
function replay(entries: LogEntry[]): { came: Map<string, LogEntry>; went: Set<string> } {
  const [came, went] = [new Map<string, LogEntry>(), new Set<string>()];
  for (const entry of entries) {
    const { kind, url, before } = entry;
    if (kind === 'removed' || kind === 'moved') {
      const key = contentKey(kind === 'moved' ? String(before) : url);
      came.delete(key);
      went.add(key);
    }
    if (kind === 'added' || kind === 'back' || kind === 'moved') {
      came.set(contentKey(url), entry);
      went.delete(contentKey(url));
    }
  }
  return { came, went };
}

async function pageEntries(context: ListContext, withDates: boolean): Promise<{ found: Found[]; unknown: number }> {
  const { comparison, old, isBaseline, sinceBaseline, earlier } = context;
  const { records } = comparison.fresh;
  const { came, went } = replay(sinceBaseline);
  const dropped = replay(earlier).went;
  const redated = new Map(
    sinceBaseline.filter(({ kind }) => kind === 'redated').map(({ url, after }) => [contentKey(url), after]),
  );
  const [wasRead, isRead] = [readIn(old), readIn(records)];
  // Pages move between the numbered files of one kind, and not from the posts to the products.
  const unreadKinds = new Set(unreadFiles(onlySitemaps(old)).map(({ url }) => fileKind(url)));
  const kinds: ChangeKind[] = ['added', 'removed', 'moved', 'unknown'];
  // A page that both scans have may have left in between, in a scan that is deleted.
  if (sinceBaseline.some(({ kind }) => kind === 'removed' || kind === 'moved')) kinds.push('changed', 'matched');
  else if (withDates) kinds.push('changed');
  const gone = new Map(came);
  const found: Found[] = [];
  let unknown = 0;
  for await (const [row, { kind, side, previousDate, movedFrom }] of rowsOf(context, kinds)) {
    const { block, at } = row;
    const url = urlAt(block, at);
    const key = contentKey(url);
    const add = (entry: Omit<Found, 'url'>): number => found.push({ ...entry, url, title: titleAt(row) || undefined });
    if (side === 'old') {
      const isGone = isBaseline && (kind === 'removed' || isRead(block.file));
      if (isGone && !went.has(key) && !came.has(key)) add({ kind: 'removed' });
      continue;
    }
    const left = movedFrom && !went.has(contentKey(movedFrom)) ? movedFrom : undefined;
    if (left) gone.delete(contentKey(left));
    gone.delete(key);
    const isNew =
      went.has(key) ||
      kind === 'added' ||
      kind === 'moved' ||
      (kind === 'unknown' && wasRead(block.file) && !unreadKinds.has(fileKind(block.file.url)));
    if (isNew && !came.has(key)) {
      if (left) add({ kind: 'moved', before: left, after: url });
      else add({ kind: dropped.has(key) ? 'back' : 'added', file: isBaseline ? undefined : block.file.url });
    } else if (left) found.push({ kind: 'removed', url: left });
    else if (kind === 'unknown' && !came.has(key)) unknown++;
    else if (kind === 'changed' && withDates) {
      const [before, after] = [redated.get(key) ?? formatIso(previousDate), formatIso(block.dates[at] ?? NO_DATE)];
      if (before !== after) add({ kind: 'redated', before, after });
    }
  }
  // A page that came after the baseline is in neither scan once it has gone, unless it hides in a file that is left out.
  const leftOut = unreadFiles(onlySitemaps(records)).filter(wasRead);
  for (const { url, title, file } of isBaseline ? gone.values() : [])
    if (file ? !leftOut.some((each) => each.url === file) : !leftOut.length)
      found.push({ kind: 'removed', url, title });
  return { found, unknown };
}

/** How many listed pages, or else the home page, robots.txt has closed to Googlebot since. */
function newlyBlocked(old: ScanRecords, { table, records }: Listing): number {
  const { origin } = records.scan;
  const [before, now] = [robotsOf(old, origin), robotsOf(records, origin)];
  if (!before || !now || rulesText(before) === undefined || rulesText(before) === rulesText(now)) return 0;
  const listed = Array.from(select(table, [showing('all')]), (row) => table.urlOf(row));
  return (listed.length ? listed : [`${origin}/`]).filter(
    (url) => isClosedToGoogle(now, url) && !isClosedToGoogle(before, url),
  ).length;
}

export async function listChanges(context: ListContext): Promise<Found[]> {
  const { comparison, old, isBaseline, sinceBaseline } = context;
  const { records } = comparison.fresh;
  const {
    counts,
    rebuilt,
    old: { blindSpot },
  } = comparison.result(forChanges(EMPTY_QUERY));
  const { found, unknown } = await pageEntries(context, !rebuilt);
  const url = `${records.scan.origin}/`;
  const stayed = counts.matched + counts.changed + counts.moved;
  const vanished = found.filter(({ kind }) => kind === 'removed').length;
  const blocked = newlyBlocked(old, comparison.fresh);
  const leftOut = isBaseline ? unreadFiles(onlySitemaps(records)).filter(readIn(old)) : [];
  const lacked = blindSpot && 'url' in blindSpot ? blindSpot.url : url;
  // It may be back empty, with no row to count.
  const isBack = blindSpot !== undefined && readIn(onlySitemaps(records))({ url: lacked });
  const ofSite: (Found | false)[] = [
    records.scan.state === 'none' &&
      old.files.some((file) => isSitemap(file) && file.content) && { kind: 'sitemap-gone', url },
    vanished >= Math.max(LEAST_VANISHED, (stayed + vanished) / 5) && {
      kind: 'shrunk',
      url,
      before: stayed + vanished,
      after: stayed,
    },
    blocked > 0 && { kind: 'googlebot-blocked', url: `${url}robots.txt`, after: blocked },
    rebuilt && { kind: 'rebuilt', url, after: counts.changed },
    ...leftOut.map((file): Found => ({ kind: 'left-out', url: file.url })),
    (unknown > 0 || isBack) && { kind: 'left-out', url: lacked, after: unknown },
  ];
  const isNew = (entry: Found): boolean =>
    !sinceBaseline.some(
      ({ kind, url, after }) => kind === entry.kind && url === entry.url && typeof after === typeof entry.after,
    );
  return [...ofSite.filter((entry) => entry !== false).filter(isNew), ...found];
}
