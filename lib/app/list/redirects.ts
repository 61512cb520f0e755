// A migration's old side as a server's rules, and as the sums of its check.

import { batchesOf } from '@/lib/export/batches';
import { COLUMNS } from '@/lib/export/column-names';
import { type Written, writeTable } from '@/lib/export/write-table';
import type { Omission } from '@/lib/migration/servers/format';
import { type MapRow, type RuleOptions, type Server, writeRules } from '@/lib/migration/servers/write-rules';
import type { Arrival } from '@/lib/model/arrival';
import type { Progress } from '@/lib/model/progress';
import type { CheckedPages } from '@/lib/pages/checked-pages';
import { notesAt } from '@/lib/query/row-values';
import type { View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';

export interface WrittenRules extends Written {
  /** The old addresses that need a rule and have none: how many for each reason, and their table. */
  leftOut: { counts: Map<Omission, number>; table: Written };
}

export async function writeServerRules(
  oldSide: View,
  server: Server,
  options: RuleOptions,
  progress: Progress,
): Promise<WrittenRules> {
  const rows: MapRow[] = [];
  for await (const batch of batchesOf(oldSide, progress))
    for (const row of batch)
      rows.push({ url: urlAt(row.block, row.at), target: notesAt(row).change?.redirect?.target });
  const { text, extension, count, leftOut } = writeRules(rows, server, options);
  const counts = new Map<Omission, number>();
  for (const { reason } of leftOut) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const batches = [leftOut.map(({ url, target, reason }) => ({ old_url: url, new_url: target, reason }))];
  const table = await writeTable('csv', { name: 'Left out', columns: COLUMNS.leftOut, batches });
  // A browser would add ".txt" to the name of a text/plain file.
  return { text: new Blob([text], { type: 'application/octet-stream' }), extension, count, leftOut: { counts, table } };
}

export function countArrivals({ segments }: View, checks: CheckedPages): Map<Arrival, number> {
  const counts = new Map<Arrival, number>();
  for (const { listing, rows, notes } of segments) {
    for (const row of rows) {
      const arrival = checks.get(listing.table.urlOf(row)) && notes?.(row).arrival;
      if (arrival) counts.set(arrival, (counts.get(arrival) ?? 0) + 1);
    }
  }
  return counts;
}
