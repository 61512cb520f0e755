// The columns for what pages say: their facts, the day of reading, and the site's own columns.

import type { PageCheck } from '@/lib/model/page-check';
import { SHOWN_FACTS } from '@/lib/model/page-facts';
import { factsIn, ownValuesIn } from '@/lib/pages/said';
import { answerOf } from '@/lib/pages/verdicts';
import type { View } from '@/lib/query/view';
import { type Cells, type ColumnName, FACT_COLUMNS, factColumn, ownColumn } from './column-names';

const NAMED_FACTS = SHOWN_FACTS.map((fact) => [fact, factColumn(fact)] as const);

export function factCells(check: PageCheck): Cells {
  const facts = factsIn(check);
  const cells: Cells = {};
  for (const [fact, column] of NAMED_FACTS) if (facts[fact] !== undefined) cells[column] = String(facts[fact]);
  if (answerOf(check) && check.readAt) cells.read_on = new Date(check.readAt).toISOString().slice(0, 10);
  for (const [name, value] of Object.entries(ownValuesIn(check))) if (value) cells[ownColumn(name)] = value;
  return cells;
}

/** Only those in which some row has a value. */
export function factColumnsOf({ segments }: View): ColumnName[] {
  const filled = new Set<ColumnName>();
  for (const { rows, notes } of segments)
    for (const row of rows) {
      const check = notes?.(row).check;
      if (check) for (const column of Object.keys(factCells(check))) filled.add(column as ColumnName);
    }
  return [...new Set([...FACT_COLUMNS.filter((column) => filled.has(column)), ...filled])];
}
