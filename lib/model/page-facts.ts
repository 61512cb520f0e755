// What a page says of itself. A new fact is one entry here, and one function in lib/read/page/facts.ts.

/** A date is kept as the page writes it. */
export const FACTS = {
  title: 'text',
  description: 'text',
  /** The page's own hreflang links, as "code address", one a line. */
  alternates: 'text',
  price: 'number',
  /** The price before a sale. */
  regularPrice: 'number',
  /** "lowest" where the price is the lowest of several variants. */
  priceKind: 'text',
  currency: 'text',
  /** One of AVAILABILITIES. */
  availability: 'text',
  sku: 'text',
  gtin: 'text',
  brand: 'text',
  author: 'text',
  published: 'date',
  modified: 'date',
} as const satisfies Record<string, 'text' | 'number' | 'date'>;

export const AVAILABILITIES = ['in-stock', 'out-of-stock', 'pre-order', 'back-order', 'discontinued'] as const;
export type Availability = (typeof AVAILABILITIES)[number];

/** A value that the user picks from each page of a site by a CSS selector. */
export interface OwnColumn {
  name: string;
  selector: string;
  /** It stands for the price, in place of the one that the page declares. */
  isPrice?: boolean;
}

/** A page's main text, which is stored once for each distinct content. */
export interface TextRef {
  id: string;
  bytes: number;
  /** Equal for two texts that differ only in what a rebuild changes. */
  print: number;
}

export type FactName = keyof typeof FACTS;

/** These have their own places in the list and in exports. */
const PLACED = ['title', 'description', 'alternates'] as const;
export type ShownFact = Exclude<FactName, (typeof PLACED)[number]>;

/** The facts that are columns, in the table's order. */
export const SHOWN_FACTS = Object.keys(FACTS).filter((name) => !PLACED.some((each) => each === name)) as ShownFact[];

/** A fact that the page does not give is absent. */
export type PageFacts = { [Name in FactName]?: (typeof FACTS)[Name] extends 'number' ? number : string };
