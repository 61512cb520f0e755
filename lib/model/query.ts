import type { Availability } from './page-facts';

/** Where a page stands in its site's outline. Each is empty for no choice. */
export const AXES = ['language', 'version', 'section'] as const;
export type Axis = (typeof AXES)[number];
/** The value of the pages that have no such folder. */
export const WITHOUT_FOLDER: Record<Axis, string> = { language: 'default', version: 'current', section: '/' };

/** Facets whose values are ticked. A row passes when it has any ticked value, or when none is ticked. */
export const FACETS = ['files', 'hosts', 'langs', 'types'] as const;
export type Facet = (typeof FACETS)[number];

export const PRICE_SORTS = { cheapest: 1, dearest: -1 } as const;
export type PriceSort = keyof typeof PRICE_SORTS;
export const isPriceSort = (sort: string): sort is PriceSort => sort in PRICE_SORTS;

/** Both ends are included. An empty currency stands for the prices that name none. */
export interface PriceRange {
  currency: string;
  min?: number;
  max?: number;
}

/** Which rows to show, and in which order. It is remembered per site. */
export interface Query extends Record<Facet, string[]>, Record<Axis, string> {
  /** Words, `*` globs and `/regex/` that must occur; with a leading `-`, that must not. */
  text: string;
  /** A kind of page that no folder tells: `file:post`, `like:*-p#.html` or `other`. Empty for no choice. */
  kind: string;
  days?: number;
  /** Leaves out the URLs without a date, or with one in the future, that the day limit would keep. */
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
  /** A finding's code. Shows all rows that it concerns, blocked and invalid ones too. */
  finding?: string;
  /** Shows one of the URLs that differ only in tracking parameters. */
  fold: boolean;
  /** Leaves out the pages that a live check found gone. */
  hideGone: boolean;
  /** Keeps only the pages that a live check found indexable. */
  indexable: boolean;
  /** By what the checked pages declare. */
  stock?: Availability;
  onSale: boolean;
  price?: PriceRange;
  sort: 'sitemap' | 'address' | 'newest' | 'oldest' | PriceSort;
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
  language: '',
  version: '',
  section: '',
  kind: '',
  files: [],
  hosts: [],
  langs: [],
  types: [],
  finding: undefined,
  fold: false,
  hideGone: false,
  indexable: false,
  stock: undefined,
  onSale: false,
  price: undefined,
  sort: 'sitemap',
};

/** The filters that rest on one scan's findings or checks, and so are not remembered. */
export const OF_ONE_SCAN = {
  finding: undefined,
  hideGone: false,
  indexable: false,
  stock: undefined,
  onSale: false,
  price: undefined,
} satisfies Partial<Query>;

/** What is remembered for the site's next scan, which has no prices to sort by. */
export const lastingPart = (query: Query): Query => ({
  ...query,
  ...OF_ONE_SCAN,
  sort: isPriceSort(query.sort) ? 'sitemap' : query.sort,
});

/** The same for two queries that keep the same rows of any scan. */
export const filterKey = (query: Query): string =>
  JSON.stringify({ ...EMPTY_QUERY, ...query, ...OF_ONE_SCAN, sort: '' });

export const isEmptyQuery = (query: Query): boolean =>
  JSON.stringify({ ...EMPTY_QUERY, ...query }) === JSON.stringify(EMPTY_QUERY);

export const hasDateFilter = ({ days, from, to }: Query): boolean => days !== undefined || from !== '' || to !== '';
