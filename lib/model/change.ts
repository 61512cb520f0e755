import type { Stamp } from './date';

/** What became of a URL from an earlier list to a later one. Both have one that is `matched`; several fit one that is `ambiguous`. */
export const CHANGE_KINDS = ['added', 'removed', 'changed', 'unknown', 'ambiguous', 'matched', 'moved'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** What two readings of one page differ in. A page may be in several of these, and in one of the kinds above. */
export const PAGE_CHANGES = ['price', 'stock', 'edited', 'gone', 'redirected', 'back'] as const;
export type PageChangeKind = (typeof PAGE_CHANGES)[number];
/** `unmoved` are the matches of a migration that keep their path. */
export type ChangeGroup = ChangeKind | PageChangeKind | 'unmoved';

export const isPageChange = (group: ChangeGroup): group is PageChangeKind =>
  PAGE_CHANGES.includes(group as PageChangeKind);

export interface PageChange {
  price?: { before: number; after: number; currency: string | undefined };
  /** Prices in two currencies, as "44.95 EUR". Neither is the cheaper one, so this counts as an edit. */
  currency?: { before: string; after: string };
  stock?: { before: string; after: string };
  /** The ids of the two texts. */
  edited?: { before: string; after: string };
  /** An edit changed the title. */
  title?: { before: string; after: string };
  /** The page is still listed, but its address no longer gives it. */
  gone?: true;
  redirected?: true;
  /** The address gives a page or a text, and did not before. */
  back?: true;
}

/** The text shows the price and the stock too, so beside these it is no edit of its own. */
export const countsAs = (change: PageChange | undefined, kind: PageChangeKind): boolean =>
  Boolean(kind === 'edited' ? change?.currency || (change?.edited && !change.price && !change.stock) : change?.[kind]);

/** Two scans of one site, scans of two sites, or a scan and the user's list. */
export type CompareMode = 'history' | 'migration' | 'list';

export type ChangeCounts = Record<ChangeKind, number>;

/** What a comparison says of one row. */
export interface RowChange {
  kind: ChangeKind;
  mode: CompareMode;
  side: 'old' | 'new';
  /** The old side's date, where it differs. */
  previousDate: Stamp;
  page?: PageChange;
  /** The old address of a page that has `moved`. */
  movedFrom?: string;
  redirect?: Redirect;
}

/** What a migration plans for an old URL. */
export interface Redirect {
  target: string | undefined;
  /** The target's address after the launch. Until the user has said where the site will live, the scanned one follows. */
  live?: string[];
  /** Without a target, the likeliest pages. */
  candidates: string[];
  /** Why it has its target, or none. */
  match: string;
  /** The ids of the learned rules that lead there. */
  rules?: string[];
  /** The user chose a target that the new list lacks. */
  isUnlisted?: boolean;
  clicks?: number;
}
