// What the panel's worker does: holds one scan's rows and the current view of them, and answers for the rows in sight.
import { serial } from '@/lib/model/async';
import { FLAG } from '@/lib/model/chunk';
import { NO_DATE, type Stamp } from '@/lib/model/date';
import type { FileRecord } from '@/lib/model/file';
import { inTreeOrder } from '@/lib/model/file-tree';
import { isTooOld, type RobotsRecord, type ScanRecords, type ScanState } from '@/lib/model/scan';
import { type Summary, summarize } from '@/lib/model/summary';
import type { Query } from '@/lib/query/query';
import { narrowersFor, select } from '@/lib/query/select';
import type { Table } from '@/lib/query/table';
import { type Counts, urlAt } from '@/lib/query/tally';
import type { Rule } from '@/lib/robots/robots-file';
import type { Store } from '@/lib/store/store';
import { LoadedScan } from './loaded-scan';

const LOAD_MS = 250;
const COPY_BATCH = 20_000;

export interface Snapshot {
  summary: Summary;
  /** The scan's state, or `running` until the counts here are final. */
  state: ScanState;
  caughtUp: boolean;
  counts: Counts;
  /** How many rows the view has, and how many of them have no date. */
  shown: number;
  undated: number;
  /** Changes whenever the view's rows may have. */
  viewKey: string;
  selectMs: number;
}

export interface ShownRow {
  row: number;
  url: string;
  date: Stamp;
  invalid: boolean;
  rule: Rule | undefined;
}

export class ListService {
  private readonly inTurn = serial();
  private readonly loaded: LoadedScan;
  private records: ScanRecords | undefined;
  private view: { key: string; table: Table; rows: Uint32Array; undated: number };

  constructor(store: Store, scanId: number) {
    this.loaded = new LoadedScan(store, scanId);
    this.view = { key: '', table: this.loaded.table, rows: new Uint32Array(), undated: 0 };
  }

  /** Loads new rows for a moment and applies the query. Undefined once the scan is deleted. */
  refresh(query: Query): Promise<Snapshot | undefined> {
    return this.inTurn(async () => {
      const { loaded } = this;
      // The first rows go to the screen at once.
      this.records = await loaded.load(loaded.table.size ? LOAD_MS : 0);
      if (!this.records) return undefined;
      const { table, caughtUp } = loaded;
      const start = performance.now();
      const key = JSON.stringify([loaded.edition, query]);
      if (key !== this.view.key) {
        const rows = select(table, narrowersFor(query, Date.now()));
        const undated =
          query.days === undefined ? 0 : rows.reduce((sum, row) => sum + Number(table.dateOf(row) === NO_DATE), 0);
        this.view = { key, table, rows, undated };
      }
      const { scan, files } = this.records;
      const wanted = { days: query.days, staleIndex: scan.staleIndex };
      const willReadOn = !scan.halt && files.some((file) => file.status.kind === 'skipped' && !isTooOld(file, wanted));
      return {
        summary: summarize(this.records),
        state: caughtUp && !willReadOn ? scan.state : 'running',
        caughtUp,
        counts: { ...table.tally.counts },
        shown: this.view.rows.length,
        undated: this.view.undated,
        viewKey: key,
        selectMs: performance.now() - start,
      };
    });
  }

  rows(from: number, to: number): ShownRow[] {
    const { table, rows } = this.view;
    return Array.from(rows.subarray(from, to), (row) => {
      const block = table.blockOf(row);
      const at = row - block.base;
      const url = urlAt(block, at);
      const rule = table.tally.judge.rule(url, block.verdicts[at] ?? 0);
      return {
        row,
        url,
        date: block.dates[at] ?? NO_DATE,
        invalid: ((block.flags[at] ?? 0) & FLAG.invalid) !== 0,
        rule,
      };
    });
  }

  /** The first `limit` files in tree order. */
  files(limit: number): { files: FileRecord[]; total: number; robots: RobotsRecord[] } {
    const { files = [], robots = [] } = this.records ?? {};
    return { files: inTreeOrder(files).slice(0, limit), total: files.length, robots };
  }

  text(): Promise<{ text: Blob; count: number }> {
    return this.inTurn(() => {
      const { table, rows } = this.view;
      const parts: Blob[] = [];
      for (let from = 0; from < rows.length; from += COPY_BATCH) {
        const urls = Array.from(rows.subarray(from, from + COPY_BATCH), (row) =>
          urlAt(table.blockOf(row), row - table.blockOf(row).base),
        );
        parts.push(new Blob([urls.join('\n'), '\n']));
      }
      return { text: new Blob(parts, { type: 'text/plain' }), count: rows.length };
    });
  }
}
