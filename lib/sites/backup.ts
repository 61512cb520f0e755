// All sites, watches and logs as one file. It is read twice, to check it and to store it, so a damaged one changes nothing.

import * as v from 'valibot';
import { isNameTaken } from '@/lib/export/own-column-rules';
import { isEqual } from '@/lib/model/equal';
import type { OwnColumn } from '@/lib/model/page-facts';
import { parseJson } from '@/lib/model/text';
import { Damaged } from '@/lib/store/saved-scan/format';
import { readLines, startsAs, writeLines } from '@/lib/store/saved-scan/lines';
import { isHeader } from '@/lib/store/saved-scan/schemas';
import type { Store } from '@/lib/store/store';
import { BACKUP_FORMAT, BACKUP_VERSION, type BackedUpSite, endLine, siteLine } from './backup-format';
import { mergeLogs } from './merge-logs';
import { siteRecords } from './records';
import { newSite, type TrackedSite } from './site';
import { INTERVALS } from './watch';

export type BackupOpening =
  { kind: 'opened'; origins: string[]; entries: number } | { kind: 'not-backup' | 'newer-version' | 'damaged' };

class Newer extends Error {}

async function* linesOf(store: Store): AsyncIterable<object> {
  yield { format: BACKUP_FORMAT, version: BACKUP_VERSION, type: 'header' };
  let sites = 0;
  for (const { origin, target, corrections, listed, watch, trend, seenAt } of await siteRecords(store).all()) {
    const { columns = [] } = await store.site(origin);
    const pages = (await siteRecords(store).log(origin)).map(({ entries, omitted }) => ({ entries, omitted }));
    // A site that was only looked at has nothing to restore.
    if (!listed && !pages.length && !columns.length) continue;
    sites++;
    yield {
      type: 'site',
      origin,
      target,
      corrections,
      listed,
      watch,
      trend,
      seenAt,
      columns,
      pages,
    } satisfies BackedUpSite;
  }
  yield { type: 'end', sites };
}

export const saveBackup = (store: Store): Promise<Blob> => writeLines(BACKUP_FORMAT, linesOf(store));

/** Throws `Damaged` or `Newer`, at the latest after the last site. */
async function* sitesIn(file: Blob): AsyncIterable<BackedUpSite> {
  let [version, sites, ended] = [0, 0, false];
  for await (const text of readLines(file)) {
    // A newer file is still read to its checksum, because damage can change a version number too.
    if (version > BACKUP_VERSION) continue;
    const line = parseJson(text);
    if (ended) throw new Damaged();
    if (!version) {
      if (!isHeader(line) || line.format !== BACKUP_FORMAT || !line.version) throw new Damaged();
      version = line.version;
    } else if (v.is(endLine, line) && line.sites === sites) ended = true;
    else {
      const site = v.safeParse(siteLine, line, { abortEarly: true });
      if (!site.success) throw new Damaged();
      sites++;
      yield site.output;
    }
  }
  if (version > BACKUP_VERSION) throw new Newer();
  if (!ended) throw new Damaged();
}

/** This profile's choices win. A watch that comes with the file waits a whole interval, so opening it requests nothing. */
function withChoices(ours: TrackedSite, { target, corrections, listed, watch, trend }: BackedUpSite): TrackedSite {
  const points = new Map([...trend, ...ours.trend].map((point) => [point.at, point]));
  return {
    ...ours,
    ...(!ours.listed && listed && { listed, target, corrections }),
    watch:
      ours.watch ?? (listed && watch ? { ...watch, nextRunAt: Date.now() + INTERVALS[watch.interval] } : undefined),
    trend: [...points.values()].sort((a, b) => a.at - b.at),
  };
}

function mergeColumns(ours: OwnColumn[], theirs: OwnColumn[]): OwnColumn[] {
  const all = [...ours];
  for (const each of theirs) {
    const column = all.some(({ isPrice }) => isPrice) ? { name: each.name, selector: each.selector } : each;
    if (!isNameTaken(column, all)) all.push(column);
  }
  return all;
}

/** Gives the number of entries that were added. */
async function mergeSite(store: Store, theirs: BackedUpSite): Promise<number> {
  const { origin, target, columns } = theirs;
  const records = siteRecords(store);
  if (columns.length)
    await store.updateSite(origin, { columns: mergeColumns((await store.site(origin)).columns ?? [], columns) });
  let added: number | undefined;
  while (added === undefined) {
    const { tallies = [] } = (await records.get(origin)) ?? {};
    const log = await records.log(origin);
    await records.update(origin, (ours = newSite(origin, target)) => {
      // A run has written to the log since it was read.
      if (!isEqual(ours.tallies, tallies)) return undefined;
      const change = mergeLogs(withChoices(ours, theirs), log, theirs);
      added = change.put.reduce((sum, { entries }) => sum + entries.length, 0);
      return change;
    });
  }
  return added;
}

/** A failure of the database, such as a full disk, is thrown. Opening the file again then adds the rest. */
export async function openBackup(store: Store, file: Blob): Promise<BackupOpening> {
  if (!(await startsAs(BACKUP_FORMAT, file))) return { kind: 'not-backup' };
  const origins: string[] = [];
  try {
    for await (const { origin } of sitesIn(file)) origins.push(origin);
  } catch (error) {
    if (error instanceof Damaged) return { kind: 'damaged' };
    if (error instanceof Newer) return { kind: 'newer-version' };
    throw error;
  }
  let entries = 0;
  for await (const site of sitesIn(file)) entries += await mergeSite(store, site);
  return { kind: 'opened', origins, entries };
}
