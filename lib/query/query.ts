/** Which rows to show, and in which order. */
export interface Query {
  /** Words that must occur, and `-words` that must not. */
  text: string;
  days?: number;
  show: 'listed' | 'blocked' | 'duplicates' | 'invalid';
}

export const EMPTY_QUERY: Query = { text: '', show: 'listed' };
