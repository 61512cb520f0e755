import type { RowGroup } from './finding';

/** Facets whose values are ticked. A row passes when it has any ticked value, or when none is ticked. */
export const FACETS = ['files', 'hosts', 'langs', 'types'] as const;
export type Facet = (typeof FACETS)[number];

/** Which rows to show, and in which order. It is remembered per site. */
export interface Query extends Record<Facet, string[]> {
  /** Words, `*` globs and `/regex/` that must occur; with a leading `-`, that must not. */
  text: string;
  days?: number;
  /** Leaves out the undated URLs that the day limit would keep. */
  datedOnly: boolean;
  /** UTC days as 2026-03-31, both included; empty for no bound. */
  from: string;
  to: string;
  /** By robots.txt verdict. `listed` is allowed or unchecked. */
  show: 'listed' | 'allowed' | 'unchecked' | 'blocked' | 'all';
  /** Whose verdicts; empty for our own. */
  agent: string;
  /** Paths such as "/docs/", each included or excluded. The deepest one that holds a URL decides. */
  folders: Record<string, boolean>;
  /** Shows all rows that a finding concerns, blocked and invalid ones too. */
  finding?: RowGroup;
  /** Shows one of the URLs that differ only in tracking parameters. */
  fold: boolean;
  /** Leaves out the pages that a live check found gone. */
  hideGone: boolean;
  sort: 'sitemap' | 'address' | 'newest' | 'oldest';
}

export const EMPTY_QUERY: Query = {
  text: '',
  days: undefined,
  datedOnly: false,
  from: '',
  to: '',
  show: 'listed',
  agent: '',
  folders: {},
  files: [],
  hosts: [],
  langs: [],
  types: [],
  finding: undefined,
  fold: false,
  hideGone: false,
  sort: 'sitemap',
};

export const isEmptyQuery = (query: Query): boolean =>
  JSON.stringify({ ...EMPTY_QUERY, ...query }) === JSON.stringify(EMPTY_QUERY);

export const hasDateFilter = ({ days, from, to }: Query): boolean => days !== undefined || from !== '' || to !== '';
