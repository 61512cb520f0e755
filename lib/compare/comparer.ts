// Loads the other side of a comparison, and keeps the result while neither side changes.

import { newEntry } from '@/lib/model/entry';
import { type FileRecord, newFile } from '@/lib/model/file';
import { newScan } from '@/lib/model/scan';
import type { Listing } from '@/lib/query/view';
import type { Judge } from '@/lib/read/robots/judge';
import { LoadedScan } from '@/lib/rows/loaded-scan';
import { CHUNK_ENTRIES, packEntries } from '@/lib/rows/packer';
import { Table } from '@/lib/rows/table';
import type { Store } from '@/lib/store/store';
import { Comparison } from './comparison';
import type { CompareRequest } from './request';

export interface NamedList {
  number: number;
  name: string;
  urls: string[];
}

/** The user's list in the shape of a finished scan of one file. */
function listingOf({ name, urls }: NamedList, judge: Judge): Listing {
  const table = new Table(judge);
  const file: FileRecord = { ...newFile(0, 0, name, 'local'), status: { kind: 'read' } };
  for (let at = 0; at < urls.length; at += CHUNK_ENTRIES)
    table.add(packEntries(urls.slice(at, at + CHUNK_ENTRIES).map((url) => newEntry('page', url))).chunk, file, ['', 0]);
  const scan = { ...newScan({ kind: 'files', url: name }, { state: 'complete' }), id: 0 };

  return { table, records: { scan, files: [file], robots: [] } };
}

export class Comparer {
  list: NamedList | undefined;
  private other: { scanId: number; loaded: LoadedScan } | undefined;
  private known: { key: string; comparison: Comparison } | undefined;

  constructor(private readonly store: Store) {}

  /** Changes whenever either side does. */
  get edition(): string | undefined {
    return this.known?.key;
  }

  /** `edition` changes whenever `own` does. Undefined where the other side is gone. */
  async compare(
    own: Listing,
    edition: string,
    { against, swapped, matching }: CompareRequest,
    agent: string,
  ): Promise<Comparison | undefined> {
    const other = against.kind === 'scan' ? await this.load(against.scanId, agent) : undefined;
    const list = against.kind === 'list' && this.list?.number === against.number ? this.list : undefined;
    const key = JSON.stringify([
      edition,
      against,
      swapped,
      other && [this.other?.loaded.edition, other.records.scan.state],
    ]);
    if (this.known?.key !== key) {
      this.known = undefined;
      const listing = other ?? (list && listingOf(list, own.table.tally.judge));
      if (!listing) return undefined;
      const [old, fresh] = swapped && other ? [own, listing] : [listing, own];
      const mode = list ? 'list' : old.records.scan.origin === fresh.records.scan.origin ? 'history' : 'migration';
      this.known = { key, comparison: new Comparison(old, fresh, mode, matching) };
    }
    this.known.comparison.match(matching);
    return this.known.comparison;
  }

  private async load(scanId: number, agent: string): Promise<Listing | undefined> {
    if (this.other?.scanId !== scanId) this.other = { scanId, loaded: new LoadedScan(this.store, scanId, 'later') };
    const { loaded } = this.other;
    return loaded.whole(agent);
  }
}
