// One query applied to one scan: its rows, and the counts that show where narrowing further would lead.
import type { Axis, Facet, Query } from '@/lib/model/query';
import { countAxis, countParts, countSubsections, type Mark, type Part, type ValueCount } from './axes';
import { type Bar, histogram } from './dates';
import { countFacet } from './facets';
import { foldTracking } from './fold';
import { countFolders, type FolderCount } from './folders';
import { narrowersFor } from './narrow';
import { offerNarrowers } from './offers';
import { type Narrower, select } from './select';
import { sorted } from './sort';
import type { Listing } from './view';

const MOST_VALUES = 500;

export interface TopItems<T> {
  items: T[];
  total: number;
}

const some = <T>(all: T[]): TopItems<T> => ({ items: all.slice(0, MOST_VALUES), total: all.length });

export class Narrowing {
  /** `given` are the narrowers that the caller has made: the text, a finding, a group of changes. */
  constructor(
    private readonly listing: Listing,
    private readonly query: Query,
    private readonly given: Narrower[],
  ) {}

  rows(): Uint32Array {
    return sorted(this.listing.table, this.select({}), this.query.sort);
  }

  // Each count leaves its own filter out, so that it shows what another choice would give.

  folders(parent: string): TopItems<FolderCount> {
    return some(countFolders(this.listing.table, this.select({ folders: {} }), parent));
  }

  facet(facet: Facet): TopItems<ValueCount> {
    const { table } = this.listing;
    return some(countFacet(table, this.narrowers({ [facet]: [] }), facet, this.query.fold));
  }

  axis(axis: Axis): TopItems<Mark> {
    return some(countAxis(this.listing.table, this.select({ [axis]: '' }), axis));
  }

  parts(): TopItems<Part> {
    return some(countParts(this.listing.table, this.select({ section: '', kind: '' })));
  }

  subsections(section: string): TopItems<Mark> {
    return some(countSubsections(this.listing.table, this.select({ section }), section));
  }

  /** With the blocked ones, which another crawler may be allowed. */
  withBlocked(): Uint32Array {
    return this.select({ show: 'all' });
  }

  atAnyPrice(): Uint32Array {
    return this.select({ price: undefined });
  }

  verdicts(): Record<'allowed' | 'unchecked' | 'blocked', number> {
    const count = (show: Query['show']): number => this.select({ show }).length;
    return { allowed: count('allowed'), unchecked: count('unchecked'), blocked: count('blocked') };
  }

  /** `others` are further parts of the same view. */
  histogram(others: Narrowing[] = []): Bar[] {
    const parts = [this, ...others].map((part) => ({
      table: part.listing.table,
      rows: part.select({ days: undefined }),
    }));
    const dates = new Float64Array(parts.reduce((sum, { rows }) => sum + rows.length, 0));
    let at = 0;
    for (const { table, rows } of parts) for (const row of rows) dates[at++] = table.dateOf(row);
    return histogram(dates, Date.now());
  }

  private narrowers(instead: Partial<Query>): Narrower[] {
    const [{ table }, query] = [this.listing, { ...this.query, ...instead }];
    return [...this.given, ...narrowersFor(table, query, Date.now()), ...offerNarrowers(table, query)];
  }

  private select(instead: Partial<Query>): Uint32Array {
    const { table } = this.listing;
    const rows = select(table, this.narrowers(instead));
    return this.query.fold ? foldTracking(table, rows) : rows;
  }
}
