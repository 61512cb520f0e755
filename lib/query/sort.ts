import { NO_DATE } from '@/lib/model/date';
import { memoize } from '@/lib/model/memoize';
import { isPriceSort, PRICE_SORTS, type PriceSort, type Query } from '@/lib/model/query';
import type { Table } from '@/lib/rows/table';
import { sortedByPrice } from './offers';

type Order = Exclude<Query['sort'], 'sitemap' | PriceSort>;

/** All rows of a table in one order, so that each further filter costs one pass and no sort. */
const ordersOf = memoize((_: Table): Partial<Record<Order, Uint32Array>> => ({}));

/** Equal rows keep their order. Undated rows come last either way. */
function sortRows(table: Table, rows: number[], sort: Order): number[] {
  const places = rows.map((_, place) => place);
  if (sort === 'address') {
    const urls = rows.map((row) => table.urlOf(row));
    places.sort((a, b) => ((urls[a] ?? '') < (urls[b] ?? '') ? -1 : 1));
  } else {
    const keys = Float64Array.from(rows, (row) =>
      table.dateOf(row) === NO_DATE ? Number.MAX_SAFE_INTEGER : table.dateOf(row) * (sort === 'newest' ? -1 : 1),
    );
    places.sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
  }
  return places.map((place) => rows[place] ?? 0);
}

export function sorted(table: Table, rows: Uint32Array, sort: Query['sort']): Uint32Array {
  if (sort === 'sitemap') return rows;
  if (isPriceSort(sort)) return sortedByPrice(table, rows, PRICE_SORTS[sort]);
  const orders = ordersOf(table);
  if (!orders[sort]) {
    if (rows.length * 4 < table.size) return Uint32Array.from(sortRows(table, Array.from(rows), sort));
    const all = table.blocks.flatMap(({ base, count }) => Array.from({ length: count }, (_, at) => base + at));
    orders[sort] = Uint32Array.from(sortRows(table, all, sort));
  }
  const wanted = new Uint8Array(table.size);
  for (const row of rows) wanted[row] = 1;
  return orders[sort].filter((row) => wanted[row]);
}
