// Loads the other side of a comparison, and keeps the result while neither side changes.

import { loadContents } from '@/lib/migration/contents';
import { newEntry } from '@/lib/model/entry';
import { type FileRecord, newFile } from '@/lib/model/file';
import { memoizeLast } from '@/lib/model/memoize';
import { NO_PROGRESS, type Progress, stepOf } from '@/lib/model/progress';
import { newScan, type Scan } from '@/lib/model/scan';
import type { Listing } from '@/lib/query/view';
import type { Judge } from '@/lib/read/robots/judge';
import { expectedEntries } from '@/lib/rows/follower';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { CHUNK_ENTRIES, packEntries } from '@/lib/rows/packer';
import { Table } from '@/lib/rows/table';
import { loadRun } from '@/lib/store/page-checks';
import type { Store } from '@/lib/store/store';
import { Comparison, type PairedLists, pairLists } from './comparison';
import type { CompareRequest } from './request';

const LOAD_MS = 100;
// About how far the work is when the other side is loaded, and when the exact matches are found.
const [LOADED, PAIRED] = [0.2, 0.45];

export interface NamedList {
  number: number;
  name: string;
  urls: string[];
  clicks?: number[];
}

/** The user's list in the shape of a finished scan of one file. */
async function listingOf({ name, urls, clicks }: NamedList, judge: Judge, progress: Progress): Promise<Listing> {
  const table = new Table(judge);
  const file: FileRecord = { ...newFile(0, 0, name, 'local'), status: { kind: 'read' } };
  for (let at = 0; at < urls.length; at += CHUNK_ENTRIES) {
    await progress(at / urls.length);
    table.add(packEntries(urls.slice(at, at + CHUNK_ENTRIES).map((url) => newEntry('page', url))).chunk, file, ['', 0]);
  }
  const scan = { ...newScan({ kind: 'files', url: name }, { state: 'complete' }), id: 0 };

  return { table, clicks, records: { scan, files: [file], robots: [] } };
}

/** Undefined once the scan is deleted. */
async function loadWhole(loaded: LoadedScan, agent: string, progress: Progress): Promise<Listing | undefined> {
  for (;;) {
    const records = await loaded.load(LOAD_MS, agent);
    if (!records || loaded.caughtUp) return records && { table: loaded.table, records };
    await progress(loaded.table.size / (expectedEntries(records) || 1));
  }
}

export class Comparer {
  list: NamedList | undefined;
  private stamps: (number | undefined)[] = [];
  private readonly loaded = memoizeLast<LoadedScan>();
  private readonly paired = memoizeLast<Promise<PairedLists>>();
  private readonly compared = memoizeLast<Promise<Comparison>>();

  constructor(private readonly store: Store) {}

  /** `version` changes whenever `own` does. Undefined where the other side is gone. */
  async compare(
    own: Listing,
    version: unknown,
    { against, swapped, matching }: CompareRequest,
    agent: string,
    progress = NO_PROGRESS,
  ): Promise<Comparison | undefined> {
    const [loading, pairing] = [stepOf(progress, 0, LOADED), stepOf(progress, LOADED, PAIRED)];
    let paired: Promise<PairedLists>;
    if (against.kind === 'list') {
      const { list } = this;
      if (list?.number !== against.number) return undefined;
      paired = this.paired([version, against, swapped], async () => {
        const listed = await listingOf(list, own.table.tally.judge, loading);
        const mode = against.isMigration ? 'migration' : 'list';
        return swapped ? pairLists(own, listed, mode, pairing) : pairLists(listed, own, mode, pairing);
      });
    } else {
      const loaded = this.loaded([against], () => new LoadedScan(this.store, against.scanId, 'later'));
      const other = await loadWhole(loaded, agent, loading);
      if (!other) return undefined;
      const isHistory = !against.isMigration && other.records.scan.origin === own.records.scan.origin;
      const mode = isHistory ? 'history' : 'migration';
      paired = this.paired([version, against, swapped, loaded.edition, other.records.scan.state], () =>
        swapped ? pairLists(own, other, mode, pairing) : pairLists(other, own, mode, pairing),
      );
    }
    const lists = await paired;
    const matchingUp = stepOf(progress, PAIRED, 1);
    const stamps = await this.checkStamps(lists);
    const contents = { stamps, load: (scan: Scan) => loadContents(this.store, scan) };
    return this.compared([paired, matching, stamps], async () =>
      (await Comparison.of(lists, matching, matchingUp, contents)).withMoves(this.store, matchingUp),
    );
  }

  /** A check may prove a move. These change when one ends, and not with each of its pages. */
  private async checkStamps({ mode, old, fresh }: PairedLists): Promise<(number | undefined)[]> {
    const sides = mode === 'list' ? [] : [old, fresh];
    const runs = await Promise.all(sides.map(({ records }) => loadRun(this.store, records.scan.id)));
    this.stamps = runs.map((run, at) => (run?.state === 'running' ? this.stamps[at] : run?.rev));
    return this.stamps;
  }
}
