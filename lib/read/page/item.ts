// A schema.org item, whether JSON-LD or microdata declared it. Types and property names are in lower case.

export type Value = string | number | Item;

export interface Item {
  types: string[];
  properties: Map<string, Value[]>;
}

/** No page gives more for its own product, and items that refer to each other must not multiply the work. */
export const MOST_VALUES = 500;
export const MOST_TYPES = 8;

/** "https://schema.org/InStock" and "schema:InStock" are "instock". */
export const termOf = (written: string): string => written.split(/[/:#]/).findLast(Boolean)?.trim().toLowerCase() ?? '';

export const isItem = (value: Value): value is Item => typeof value === 'object';

export const hasType = (item: Item, type: RegExp): boolean => item.types.some((each) => type.test(each));

export const valuesOf = (item: Item, ...names: string[]): Value[] =>
  names.flatMap((name) => item.properties.get(name) ?? []);

export const itemsOf = (item: Item, ...names: string[]): Item[] => valuesOf(item, ...names).filter(isItem);

export const textsOf = (item: Item, ...names: string[]): string[] =>
  valuesOf(item, ...names).flatMap((value) => (isItem(value) ? [] : String(value)));

export function addValue({ properties }: Item, name: string, value: Value): void {
  const values = properties.get(name) ?? [];
  if (value !== '' && values.length < MOST_VALUES) values.push(value);
  if (values.length > 0) properties.set(name, values);
}
