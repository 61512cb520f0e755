// What a page says of itself. A new fact is one entry here, and one function in lib/read/page/facts.ts.

/** A date is kept as the page writes it. */
export const FACTS = {
  title: 'text',
  description: 'text',
  modified: 'date',
  /** The page's own hreflang links, as "code address", one a line. */
  alternates: 'text',
} as const satisfies Record<string, 'text' | 'number' | 'date'>;

export type FactName = keyof typeof FACTS;

/** A fact that the page does not give is absent. */
export type PageFacts = { [Name in FactName]?: (typeof FACTS)[Name] extends 'number' ? number : string };
