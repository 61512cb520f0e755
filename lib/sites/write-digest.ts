import { type Cells, COLUMNS } from '@/lib/export/column-names';
import { type Written, writeTable } from '@/lib/export/write-table';
import type { SiteDigest } from './digest';

type SiteEntries = Pick<SiteDigest, 'origin' | 'entries'>;

const rowsOf = ({ origin, entries }: SiteEntries): Cells[] =>
  entries.map(({ kind, url, at, title, before, after, currency }) => ({
    site: origin,
    url,
    change: kind,
    seen: new Date(at).toISOString().replace(/\.\d+Z$/, 'Z'),
    before: String(before ?? ''),
    after: String(after ?? ''),
    currency,
    title,
  }));

/** A row for each change. */
export const writeDigest = (sites: SiteEntries[], format: 'csv' | 'xlsx'): Promise<Written> =>
  writeTable(format, { name: 'Changes', columns: COLUMNS.digest, batches: sites.map(rowsOf) });
