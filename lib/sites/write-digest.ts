import { type Cells, type ColumnName, ownColumn } from '@/lib/export/column-names';
import { type Written, writeTable } from '@/lib/export/write-table';
import type { SiteDigest } from './digest';

const COLUMNS: ColumnName[] = [
  'site',
  'url',
  'change',
  ...['seen', 'before', 'after'].map(ownColumn),
  'currency',
  'title',
];

const rowsOf = ({ origin, entries }: SiteDigest): Cells[] =>
  entries.map(({ kind, url, at, title, before, after, currency }) => ({
    site: origin,
    url,
    change: kind,
    [ownColumn('seen')]: new Date(at).toISOString().replace(/\.\d+Z$/, 'Z'),
    [ownColumn('before')]: String(before ?? ''),
    [ownColumn('after')]: String(after ?? ''),
    currency,
    title,
  }));

/** A row for each change. */
export const writeDigest = (sites: SiteDigest[], format: 'csv' | 'xlsx'): Promise<Written> =>
  writeTable(format, { name: 'Changes', columns: COLUMNS, batches: sites.map(rowsOf) });
