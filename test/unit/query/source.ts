// A scan's table and records, made without a network or a store.

import type { ChunkExtras } from '@/lib/model/chunk';
import type { Entry } from '@/lib/model/entry';
import type { FileRecord } from '@/lib/model/file';
import { EMPTY_QUERY, type Query } from '@/lib/model/query';
import { newScan } from '@/lib/model/scan';
import { Narrowing } from '@/lib/query/narrowing';
import { TextNarrower } from '@/lib/query/text-narrower';
import type { Listing } from '@/lib/query/view';
import { Judge } from '@/lib/read/robots/judge';
import { EntryMaker } from '@/lib/read/sitemap/entry-maker';
import { packEntries } from '@/lib/rows/packer';
import { Table } from '@/lib/rows/table';
import type { Store } from '@/lib/store/store';

export const SITE = 'https://shop.example';
export const NOW = Date.UTC(2026, 2, 31, 12);
export const RUNS = { seed: 1, numRuns: 300 };
const ROBOTS = 'User-agent: *\nDisallow: /private';

/** A path stands for an address on SITE. */
export type Row = string | (Partial<Entry> & { url: string });
export type Made = Listing & { store: Store };

export const full = (url: string): string => (url.startsWith('/') ? SITE + url : url);
export const short = (url: string): string => url.replace(`${SITE}/`, '/');

export function fileRecord(fields: Partial<FileRecord>): FileRecord {
  return {
    scanId: 1,
    id: 0,
    rev: 0,
    url: '',
    via: 'robots',
    depth: 0,
    indexDate: 0,
    status: { kind: 'read' },
    tries: 0,
    ...fields,
  };
}

export function listingOf(files: Record<string, Row[]>, blockRows = 3): Made {
  const table = new Table(new Judge(new Map([[SITE, ROBOTS]]), 'lantern'));
  const extras: ChunkExtras[] = [];
  const records = Object.entries(files).map(([name, rows], id) => {
    const maker = new EntryMaker(full(name));
    const entries = rows.map((row) => {
      const { url, ...fields } = typeof row === 'string' ? { url: row } : row;
      return { ...maker.make('page', full(url), ''), ...fields };
    });
    const file = fileRecord({ id, url: full(name) });
    for (let at = 0; at < entries.length; at += blockRows) {
      const packed = packEntries(entries.slice(at, at + blockRows));
      table.add(packed.chunk, file, ['stored', extras.push(packed.extras) - 1]);
    }
    return file;
  });
  const scan = newScan({ kind: 'site', url: SITE, isSitemap: false, links: [] }, { state: 'complete', updatedAt: NOW });
  return {
    table,
    records: {
      scan: { ...scan, id: 1 },
      files: records,
      robots: [{ scanId: 1, origin: SITE, status: { kind: 'rules', text: ROBOTS, truncated: false } }],
    },
    store: { extras: async ([, at]: [string, number]) => extras[at] } as unknown as Store,
  };
}

export const listOf = (...rows: Row[]): Made => listingOf({ '/sitemap.xml': rows });
export const dated = (url: string, rawDate: string): Row => ({ url, rawDate });
export const urlsOf = ({ table }: Listing, rows: Uint32Array): string[] =>
  Array.from(rows, (row) => short(table.urlOf(row)));

export const narrowing = (source: Listing, query: Partial<Query> = {}): Narrowing =>
  new Narrowing(
    source,
    { ...EMPTY_QUERY, ...query },
    new TextNarrower(query.text ?? '', false, () => {}).narrowersFor(source.table),
  );

export const shown = (source: Listing, query: Partial<Query> = {}): string[] =>
  urlsOf(source, narrowing(source, query).rows());
