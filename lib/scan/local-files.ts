// Sitemaps from this computer become a scan like any other. A page's worker writes it, since a message cannot carry
// a file; the runner takes it over afterwards.
import { webUrl } from '@/lib/model/address';
import type { FileRecord } from '@/lib/model/file';
import { newScan } from '@/lib/model/scan';
import { readSitemap } from '@/lib/sitemap/read-sitemap';
import { deleteScan } from '@/lib/store/clean-up';
import type { Store } from '@/lib/store/store';
import { Draft, type Outcome } from './draft';
import { Ledger } from './ledger';
import { finish } from './read-file';

async function* bytesOf(file: Blob): AsyncIterable<Uint8Array> {
  const reader = file.stream().getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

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

/** Gives the id of a paused scan. An index's children that are among the files are not requested from their site. */
export async function scanLocalFiles(store: Store, files: File[]): Promise<number> {
  const { gentle } = await store.settings();
  const { id } = await store.addScan(
    newScan({ kind: 'files', url: files[0]?.name ?? '' }, { state: 'paused', halt: { kind: 'user' }, gentle }),
  );
  const ledger = await Ledger.load(store, id);
  if (!ledger) return id;
  const names = new Set(files.map(({ name }) => name.replace(/\.gz$/, '')));
  const isHere = (url: string): boolean => names.has((webUrl(url)?.pathname ?? url).replace(/^.*\/|\.gz$/g, ''));
  try {
    for (const [at, file] of files.entries()) {
      const [record] = ledger.add(ledger.find(file.name) ? `${file.name} (${at + 1})` : file.name, 'local');
      if (!record) continue;
      const { status, children } = await read(ledger, record, file);
      await finish(ledger, record, { status, children: children?.filter(({ url }) => !isHere(url)) });
    }
  } catch (error) {
    await deleteScan(store, id);
    throw error;
  }
  return id;
}
