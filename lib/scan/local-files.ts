// Sitemaps from this computer become a scan like any other. A page's worker writes it, since a message cannot carry
// a file; the runner takes it over afterwards.

import { decodeForDisplay } from '@/lib/address/escapes';
import { webUrl } from '@/lib/address/url';
import type { FileRecord } from '@/lib/model/file';
import { PAUSED_BY_USER } from '@/lib/model/halt';
import { newScan } from '@/lib/model/scan';
import { bytesOf } from '@/lib/read/bytes/stream';
import { readSitemap } from '@/lib/read/sitemap/read-sitemap';
import { deleteScan } from '@/lib/store/clean-up';
import type { Store } from '@/lib/store/store';
import { Draft, type Outcome } from './draft';
import { finish } from './finish-file';
import { Ledger } from './ledger';

async function read(ledger: Ledger, record: FileRecord, file: File): Promise<Outcome> {
  const state: { draft?: Draft } = {};
  const reading = await readSitemap(bytesOf(file), file.name, (entries, format, bytes) => {
    state.draft ??= new Draft(ledger, record, format);
    return state.draft.add(entries, bytes);
  }).finally(() => state.draft?.close());
  if (reading.kind === 'sitemap' && state.draft) return state.draft.outcome(reading);
  return {
    status:
      reading.kind === 'not-sitemap' && !reading.cut
        ? { kind: 'not-sitemap', body: reading.body }
        : { kind: 'cut', cause: reading.cut ?? 'unclosed' },
  };
}

const unzipped = (name: string): string => name.normalize().replace(/\.gz$/, '');

/** The name that a download of `url` gets. */
function savedName(url: string): string {
  return unzipped(decodeForDisplay((webUrl(url)?.pathname ?? url).replace(/^.*\//, '')));
}

/** One file cannot stand for both /en/sitemap.xml and /de/sitemap.xml, so such children all stay. */
function notAmong<Child extends { url: string }>(files: File[], children: Child[]): Child[] {
  const spare = new Map<string, number>();
  const count = (name: string, step: number): void => void spare.set(name, (spare.get(name) ?? 0) + step);
  for (const { name } of files) count(unzipped(name), 1);
  for (const url of new Set(children.map((child) => child.url))) count(savedName(url), -1);
  return children.filter(({ url }) => (spare.get(savedName(url)) ?? 0) < 0);
}

/** Gives the id of a paused scan. An index's children that are among the files are not requested from their site. */
export async function scanLocalFiles(store: Store, files: File[]): Promise<number> {
  const { gentle } = await store.settings();
  const { id } = await store.addScan(
    newScan({ kind: 'files', url: files[0]?.name ?? '' }, { ...PAUSED_BY_USER, gentle }),
  );
  const ledger = await Ledger.load(store, id);
  if (!ledger) return id;
  try {
    for (const [at, file] of files.entries()) {
      const [record] = ledger.add(ledger.find(file.name) ? `${file.name} (${at + 1})` : file.name, 'local');
      if (!record) continue;
      const { status, children } = await read(ledger, record, file);
      const others = files.filter((other) => other !== file);
      await finish(ledger, record, { status, children: children && notAmong(others, children) });
    }
  } catch (error) {
    await deleteScan(store, id);
    throw error;
  }
  return id;
}
