// A migration's old side as a server's rules, and as the sums of its check.

import type { Comparison } from '@/lib/compare/comparison';
import { batchesOf } from '@/lib/export/batches';
import { COLUMNS } from '@/lib/export/column-names';
import { type Written, writeTable } from '@/lib/export/write-table';
import { arrivalOf } from '@/lib/migration/arrival';
import type { Omission } from '@/lib/migration/servers/format';
import { type MapRow, type Server, writeRules } from '@/lib/migration/servers/write-rules';
import type { Arrival } from '@/lib/model/arrival';
import type { PageCheck } from '@/lib/model/page-check';
import type { Progress } from '@/lib/model/progress';
import { notesAt } from '@/lib/query/row-values';
import { select } from '@/lib/query/select';
import type { View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';

export interface WrittenRules extends Written {
  /** The old addresses that need a rule and have none: how many for each reason, and their table. */
  leftOut: { counts: Map<Omission, number>; table: Written };
}

export async function writeServerRules(oldSide: View, server: Server, progress: Progress): Promise<WrittenRules> {
  const rows: MapRow[] = [];
  for await (const batch of batchesOf(oldSide, progress))
    for (const row of batch) {
      const { live, match } = notesAt(row).change?.redirect ?? {};
      if (match !== 'gone') rows.push({ url: urlAt(row.block, row.at), target: live?.[0] });
    }
  const { text, extension, count, leftOut } = writeRules(rows, server);
  const counts = new Map<Omission, number>();
  for (const { reason } of leftOut) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const batches = [leftOut.map(({ url, target, reason }) => ({ old_url: url, new_url: target, reason }))];
  const table = await writeTable('csv', { name: 'Left out', columns: COLUMNS.leftOut, batches });
  // A browser would add ".txt" to the name of a text/plain file.
  return { text: new Blob([text], { type: 'application/octet-stream' }), extension, count, leftOut: { counts, table } };
}

/** By old id, what became of the checked addresses that have a target. */
export function arrivalsOf(comparison: Comparison, checks: PageCheck[]): Map<number, Arrival> {
  const { urls } = comparison.redirects().listing.table.tally;
  const byId = new Map(checks.map((check) => [urls.find(check.url), check]));
  const { listing, narrowers, notes } = comparison.redirects((id) => byId.has(id));
  const arrivals = new Map<number, Arrival>();
  for (const row of byId.size ? select(listing.table, narrowers) : []) {
    const id = listing.table.idOf(row);
    const [check, live] = [byId.get(id), notes?.(row).change?.redirect?.live];
    if (check && live) arrivals.set(id, arrivalOf(check, live));
  }
  return arrivals;
}
