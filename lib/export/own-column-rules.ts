// The rules for a site's own columns.

import type { OwnColumn } from '@/lib/model/page-facts';
import { COLUMNS, FACT_COLUMNS } from './column-names';

const LIST_COLUMNS: readonly string[] = [
  ...COLUMNS.entry,
  ...COLUMNS.check,
  ...COLUMNS.about,
  ...COLUMNS.page,
  ...FACT_COLUMNS,
];

/** The column that stands for the price may be called so. */
export function isNameTaken({ name, isPrice }: OwnColumn, others: OwnColumn[]): boolean {
  const folded = name.toLowerCase();
  if (others.some((other) => other.name.toLowerCase() === folded)) return true;
  // Values are stored by name, in an object.
  return name in {} || (LIST_COLUMNS.includes(folded) && !(isPrice && folded === 'price'));
}

/** `column` takes the place of `replaced`, or goes last. Only one stands for the price. */
export function withColumn(columns: OwnColumn[], column: OwnColumn, replaced?: string): OwnColumn[] {
  const rest = columns.map((each) => (column.isPrice ? { name: each.name, selector: each.selector } : each));
  const at = rest.findIndex(({ name }) => name === replaced);
  return at < 0 ? [...rest, column] : rest.map((each, index) => (index === at ? column : each));
}
