import type { Rewrite } from '@/lib/address/rewrite';
import type { Arrival } from '@/lib/model/arrival';
import { CHANGE_KINDS, type ChangeCounts, type ChangeGroup, type CompareMode, PAGE_CHANGES } from '@/lib/model/change';
import { isEqual } from '@/lib/model/equal';

export const SWITCHES = ['slash', 'case', 'query'] as const;
export type Switch = (typeof SWITCHES)[number];

/** The differences to overlook between an old address and a new one. */
export interface Matching extends Record<Switch, boolean> {
  rewrites: Rewrite[];
  /** The ids of the learned rules that the user has switched off. */
  off: string[];
  /** By old URL, the new one that the user chose, or '' for a page that is gone. A choice outranks every match. */
  choices: Record<string, string>;
  /** The origin that the site has after the launch, or '' where it keeps its own. Undefined until the user says. */
  movesTo?: string;
}

/** What the matching depends on. The user's decisions apply afterwards. */
export const withoutDecisions = (matching: Matching): Matching => ({ ...matching, choices: {}, movesTo: undefined });

export const EXACT: Matching = { slash: false, case: false, query: false, rewrites: [], off: [], choices: {} };

/** What a migration starts with. */
export const LOOSE: Matching = { ...EXACT, slash: true, case: true, query: true };

/** What the Changes view compares the open scan with. */
export interface CompareRequest {
  /** A scan's id, or the user's own list by its number. With `isMigration` it is an old site, whatever its host. */
  against: ({ kind: 'scan'; scanId: number } | { kind: 'list'; number: number }) & { isMigration?: boolean };
  /** The open scan is the old side. */
  swapped: boolean;
  matching: Matching;
  /** Without any, those that `shownGroups` gives. */
  groups?: ChangeGroup[];
  /** In place of any group, the old addresses whose check had this result. */
  arrival?: Arrival;
}

/** Both compare the same two lists in the same direction, or neither compares anything. */
export const hasSameSides = (a: CompareRequest | undefined, b: CompareRequest | undefined): boolean =>
  isEqual([a?.against, a?.swapped], [b?.against, b?.swapped]);

/** They differ at most in the groups that are shown. */
export const isSameComparison = (a: CompareRequest | undefined, b: CompareRequest | undefined): boolean =>
  hasSameSides(a, b) && isEqual(a?.matching, b?.matching);

export const differences = ({ added, removed, changed }: Pick<ChangeCounts, 'added' | 'removed' | 'changed'>): number =>
  added + removed + changed;

const DIFFERENCES = [...CHANGE_KINDS.filter((kind) => kind !== 'matched'), ...PAGE_CHANGES];

/**
 * The groups that a comparison opens on, and those of "All". A history opens on what came, went or moved, and what pages
 * say anew, which new dates would bury. A migration opens on what is left to decide.
 */
export const VIEWS: Record<CompareMode, Record<'first' | 'all', ChangeGroup[]>> = {
  history: { first: ['added', 'removed', 'moved', ...PAGE_CHANGES], all: DIFFERENCES },
  list: { first: DIFFERENCES, all: DIFFERENCES },
  migration: { first: ['ambiguous'], all: ['ambiguous', 'matched', 'removed', 'unmoved', 'unknown'] },
};

export const shownGroups = (
  { groups, arrival }: Pick<CompareRequest, 'groups' | 'arrival'>,
  mode: CompareMode,
): ChangeGroup[] => (arrival ? [] : (groups ?? VIEWS[mode].first));

export const reversed = (rewrites: Rewrite[]): Rewrite[] => rewrites.map(({ from, to }) => ({ from: to, to: from }));
