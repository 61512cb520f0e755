// Every column of the exports. Names and their order are released: new ones go last.

import { FACTS, SHOWN_FACTS, type ShownFact } from '@/lib/model/page-facts';

export const COLUMNS = {
  /** What every row has. */
  entry: ['url', 'lastmod', 'lastmod_raw', 'source', 'robots', 'changefreq', 'priority'],
  /** One for each kind of comparison. */
  history: ['change', 'previous_lastmod', 'only_in'],
  migration: ['change', 'new_url', 'match'],
  list: ['change'],
  /** Where sources beyond the sitemap were read. */
  sources: ['found_by', 'in_sitemap'],
  /** After a live check. */
  check: ['check', 'status', 'final_url', 'noindex', 'canonical'],
  /** What every row has too, after all of the above. */
  about: ['title', 'image', 'language', 'section', 'rule'],
  /** After those, where there was a live check. */
  page: ['description', 'checked_as'],
  /** Last of all, between two scans of a site whose pages were checked. */
  pageChanges: ['page_change', 'previous_price', 'previous_availability'],
  /** Last of all, in a migration. */
  ambiguous: ['candidates'],
  /** After all others, between two scans of a site. */
  moves: ['previous_url'],
  /** After all others, in a migration whose pages were checked. */
  arrival: ['redirect_check'],
  /** The very last, and only in JSON Lines. */
  text: ['markdown'],
  /** All columns of the findings. */
  findings: ['finding', 'severity', 'url', 'detail', 'line', 'linked_from', 'links', 'crawlers', 'title', 'fix'],
  /** All columns of the lists of images and of alternates. */
  images: ['url', 'image', 'title'],
  alternates: ['url', 'language', 'alternate'],
  /** All columns of a redirect map. */
  redirects: ['old_url', 'new_url', 'match', 'candidates'],
  /** All columns of the addresses that a server's rules leave out. */
  leftOut: ['old_url', 'new_url', 'reason'],
  /** All columns of a digest. */
  digest: ['site', 'url', 'change', 'seen', 'before', 'after', 'currency', 'title'],
  /** All columns of the table of many sites. */
  sites: [
    'site',
    'state',
    'whole',
    'sitemap',
    'urls',
    'newest',
    'errors',
    'warnings',
    'ai_crawlers',
    'ai_barred',
    'added',
    'removed',
    'unknown',
    'cause',
    'cause_status',
    'leads_to',
    'gap',
    'watch',
  ],
} as const;

export type ColumnIn<Group extends keyof typeof COLUMNS> = (typeof COLUMNS)[Group][number];

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : '';

const OWN = 'own:';

export type ColumnName = ColumnIn<keyof typeof COLUMNS> | SnakeCase<ShownFact> | 'read_on' | `${typeof OWN}${string}`;

export const factColumn = (fact: ShownFact): ColumnName =>
  fact.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) as SnakeCase<ShownFact>;

/** After all others of a checked list, and before the site's own. */
export const FACT_COLUMNS: ColumnName[] = [...SHOWN_FACTS.map(factColumn), 'read_on'];

/** Numbers in JSON Lines too, where the columns that were released as text stay text. */
export const PRICE_COLUMNS = new Set<ColumnName>([
  ...SHOWN_FACTS.filter((fact) => FACTS[fact] === 'number').map(factColumn),
  'previous_price',
]);

export const ownColumn = (name: string): ColumnName => `${OWN}${name}`;

/** What a file calls its columns. An own column goes by its name, with `own_` before it where that is taken. */
export function headingsOf(columns: readonly string[]): string[] {
  const taken = new Set<string>([...FACT_COLUMNS, ...columns]);
  return columns.map((column) => {
    if (!column.startsWith(OWN)) return column;
    let heading = column.slice(OWN.length);
    while (taken.has(heading)) heading = `own_${heading}`;
    taken.add(heading);
    return heading;
  });
}

/** In a workbook. All other columns are text. */
export const COLUMN_TYPES: Partial<Record<ColumnName, 'number' | 'date'>> = {
  ...Object.fromEntries(
    SHOWN_FACTS.flatMap((fact) => (FACTS[fact] === 'text' ? [] : [[factColumn(fact), FACTS[fact]]])),
  ),
  read_on: 'date',
  seen: 'date',
  before: 'number',
  after: 'number',
  lastmod: 'date',
  previous_lastmod: 'date',
  newest: 'date',
  priority: 'number',
  previous_price: 'number',
  line: 'number',
  links: 'number',
  urls: 'number',
  errors: 'number',
  warnings: 'number',
  added: 'number',
  removed: 'number',
  unknown: 'number',
};

/** A row by column name. A value that the site did not give is empty. */
export type Cells = Partial<Record<ColumnName, string>>;
