/** What became of a URL from an earlier list to a later one. `matched` is one that both have. */
export type ChangeKind = 'added' | 'removed' | 'changed' | 'unknown' | 'matched';

export type ChangeCounts = Record<ChangeKind, number>;

export const SWITCHES = ['slash', 'case', 'query'] as const;
export type Switch = (typeof SWITCHES)[number];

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
  /** `all` is every group but `matched`. */
  group: ChangeKind | 'all';
}

export const differences = ({ added, removed, changed }: ChangeCounts): number => added + removed + changed;
