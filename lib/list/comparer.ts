// Loads the other side of a comparison, and keeps the result while neither side changes.
import type { CompareRequest } from '@/lib/model/change';
import { packEntries } from '@/lib/model/chunk';
import { newEntry } from '@/lib/model/entry';
import { type FileRecord, newFile } from '@/lib/model/file';
import { newScan } from '@/lib/model/scan';
import { Table } from '@/lib/query/table';
import type { Judge } from '@/lib/robots/judge';
import type { Store } from '@/lib/store/store';
import { Comparison } from './comparison';
import { LoadedScan } from './loaded-scan';
import type { Source } from './view';

const LIST_CHUNK = 10_000;

export interface NamedList {
  number: number;
  name: string;
  urls: string[];
}

/** The user's list in the shape of a finished scan of one file. */
function sourceOf({ name, urls }: NamedList, judge: Judge): Source {
  const table = new Table(judge);
  for (let at = 0; at < urls.length; at += LIST_CHUNK)
    table.add(packEntries(urls.slice(at, at + LIST_CHUNK).map((url) => newEntry('page', url))).chunk, 0, ['', 0]);
  const scan = { ...newScan({ kind: 'files', url: name }, { state: 'complete' }), id: 0 };
  const file: FileRecord = { ...newFile(0, 0, name, 'local'), status: { kind: 'read' } };
  return { table, records: { scan, files: [file], robots: [] } };
}

export class Comparer {
  list: NamedList | undefined;
  private other: { scanId: number; loaded: LoadedScan } | undefined;
  private known: { key: string; comparison: Comparison } | undefined;

  constructor(private readonly store: Store) {}

  /** `edition` changes whenever `own` does. Undefined where the other side is gone. */
  async compare(
    own: Source,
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
      const source = other ?? (list && sourceOf(list, own.table.tally.judge));
      if (!source) return undefined;
      const [old, fresh] = swapped && other ? [own, source] : [source, own];
      const mode = list ? 'list' : old.records.scan.origin === fresh.records.scan.origin ? 'history' : 'migration';
      this.known = { key, comparison: new Comparison(old, fresh, mode, matching) };
    }
    this.known.comparison.match(matching);
    return this.known.comparison;
  }

  private async load(scanId: number, agent: string): Promise<Source | undefined> {
    if (this.other?.scanId !== scanId) this.other = { scanId, loaded: new LoadedScan(this.store, scanId, 'later') };
    const { loaded } = this.other;
    for (;;) {
      const records = await loaded.load(Number.POSITIVE_INFINITY, agent);
      if (!records || loaded.caughtUp) return records && { table: loaded.table, records };
    }
  }
}
