/** What a rule changes. Only a `folder` and an `ending` have a `from` and a `to`; either of an ending's may be empty. */
export type RuleKind = 'folder' | 'ending' | 'date' | 'spelling' | 'id';

/** A change of address that many pairs of pages bear out. */
export interface LearnedRule {
  /** The same after a rescan. */
  id: string;
  kind: RuleKind;
  from: string;
  to: string;
  /** How many pages it moves, or would move. */
  count: number;
  isOn: boolean;
}

/** One way in which two addresses differ. */
export type Change = Omit<LearnedRule, 'count' | 'isOn'>;

export const changeOf = (kind: RuleKind, from = '', to = ''): Change => ({
  id: from || to ? `${kind} ${from} ${to}` : kind,
  kind,
  from,
  to,
});

/** Two pages may be alike by chance. */
export const LEAST_PAIRS = 3;
