/** What became of a URL from an earlier list to a later one. Both have one that is `matched`; several fit one that is `ambiguous`. */
export const CHANGE_KINDS = ['added', 'removed', 'changed', 'unknown', 'ambiguous', 'matched'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Two scans of one site, scans of two sites, or a scan and the user's list. */
export type CompareMode = 'history' | 'migration' | 'list';

/** Why a URL that a scan lacks may be listed all the same. `url` is a file that it did not read, or never learnt of. */
export type BlindSpot = { kind: 'unfinished' } | { kind: 'unread' | 'unlearnt'; url: string };

export type ChangeCounts = Record<ChangeKind, number>;

export const SWITCHES = ['slash', 'case', 'query'] as const;
export type Switch = (typeof SWITCHES)[number];

/** Each is the start of a path, such as "/blog/", or of an address without its scheme, such as "de.shop.example/". */
export interface Rewrite {
  from: string;
  to: string;
}

/** The differences to overlook between an old address and a new one. */
export interface Matching extends Record<Switch, boolean> {
  rewrites: Rewrite[];
}

export const EXACT: Matching = { slash: false, case: false, query: false, rewrites: [] };

/** What the Changes view compares the open scan with. */
export interface CompareRequest {
  /** A scan's id, or the user's own list by its number. */
  against: { kind: 'scan'; scanId: number } | { kind: 'list'; number: number };
  /** The open scan is the old side. */
  swapped: boolean;
  matching: Matching;
  /** Without any, those that `shownGroups` gives. */
  groups?: ChangeKind[];
}

export const differences = ({ added, removed, changed }: Pick<ChangeCounts, 'added' | 'removed' | 'changed'>): number =>
  added + removed + changed;

export const ALL_DIFFERENCES = CHANGE_KINDS.filter((kind) => kind !== 'matched');

/** A site's history opens on what came and what went, which new dates would bury. */
export const shownGroups = ({ groups }: Pick<CompareRequest, 'groups'>, mode: CompareMode): ChangeKind[] =>
  groups ?? (mode === 'history' ? ['added', 'removed'] : ALL_DIFFERENCES);

export const reversed = (rewrites: Rewrite[]): Rewrite[] => rewrites.map(({ from, to }) => ({ from: to, to: from }));
