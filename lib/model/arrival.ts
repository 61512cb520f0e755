/** What became of a request for an old address that has a planned page. `arrived` is all that hidden hops allow. */
export const ARRIVALS = [
  'direct',
  'arrived',
  'unmoved',
  'temporary',
  'detour',
  'elsewhere',
  'lost',
  'unknown',
] as const;
export type Arrival = (typeof ARRIVALS)[number];
