// Makes the view that a request asks for, and keeps it while neither the request nor the rows change.
import { hasDateFilter, type Query } from '@/lib/model/query';
import { type DateQuality, dateQuality } from '@/lib/query/dates';
import { showing } from '@/lib/query/narrow';
import { select } from '@/lib/query/select';
import type { FilterProblem } from '@/lib/query/text-filter';
import { OWN_AGENT } from '@/lib/robots/robots-file';
import type { Store } from '@/lib/store/store';
import { annotate } from './annotate';
import { type BuiltView, buildView, forChanges } from './build-view';
import type { CheckedPages } from './checked-pages';
import { Comparer } from './comparer';
import type { Comparison } from './comparison';
import { Findings } from './findings';
import type { Request } from './snapshot';
import { TextNarrower, type Watchdog } from './text-narrower';
import type { Source, View } from './view';

export interface Shown extends BuiltView {
  key: string;
  /** Changes whenever the rows of `source` do. */
  edition: number;
  source: Source;
  query: Query;
  dates: DateQuality | undefined;
  problem: FilterProblem | undefined;
  comparison: Comparison | undefined;
}

export class ViewMaker {
  readonly comparer: Comparer;
  private text: TextNarrower | undefined;
  private found: { key: string; findings: Findings } | undefined;
  private current: Shown | undefined;

  constructor(
    private readonly store: Store,
    private readonly checks: CheckedPages,
    private readonly watchdog: Watchdog,
  ) {
    this.comparer = new Comparer(store);
  }

  get shown(): Shown {
    if (!this.current) throw new Error('The list has not been loaded yet.');
    return this.current;
  }

  async show(source: Source, edition: number, { query, stopped, comparison: wanted }: Request): Promise<Shown> {
    const { scan, files } = source.records;
    const own = `${edition} ${scan.state} ${files.length}`;
    const comparison = wanted && (await this.comparer.compare(source, own, wanted, query.agent || OWN_AGENT));
    const key = JSON.stringify([
      edition,
      scan.state,
      query,
      stopped,
      wanted,
      comparison?.result.counts,
      this.checks.run?.rev,
    ]);
    if (this.current?.key === key) return Object.assign(this.current, { source });

    if (this.text?.text !== query.text) this.text = new TextNarrower(query.text, stopped, this.watchdog);
    const applied = comparison ? forChanges(query) : query;
    const narrowers = applied.finding ? await this.findings({ source, edition }).narrowers(applied.finding) : [];
    const { pieces, columns } = annotate(
      wanted && comparison ? comparison.pieces(wanted.group) : [{ source, narrowers }],
      this.checks,
      applied,
    );
    const built = buildView(pieces, applied, this.text, [...(comparison?.columns ?? []), ...columns]);
    const dates = hasDateFilter(query)
      ? dateQuality(source.table, select(source.table, [showing('listed')]))
      : undefined;
    this.current = { key, edition, source, query, dates, comparison, problem: this.text.problem, ...built };
    return this.current;
  }

  /** Every URL of a comparison's old side that passes the filters, with its new address. */
  oldSide(): View {
    const { comparison, query } = this.shown;
    return buildView(comparison ? [comparison.redirects()] : [], forChanges(query), this.text, []).view;
  }

  findings({ source, edition }: Pick<Shown, 'source' | 'edition'> = this.shown): Findings {
    const key = `${edition} ${source.records.scan.rev} ${this.checks.run?.rev}`;
    if (this.found?.key !== key) this.found = { key, findings: new Findings(this.store, source, this.checks) };
    return this.found.findings;
  }
}
