import { readListFile, textOfListFile } from '@/lib/read/own-list/list-file';
import type { ListChoice, OwnList } from '@/lib/read/own-list/read-list';
import { scanLocalFiles } from '@/lib/scan/local-files';
import type { SiteRow } from '@/lib/sites/table';
import { writeDigest } from '@/lib/sites/write-digest';
import { writeAllUrls, writeSiteTable } from '@/lib/sites/write-sites';
import { isSavedScan, openScan } from '@/lib/store/saved-scan/open';
import { saveScan } from '@/lib/store/saved-scan/save';
import { Store } from '@/lib/store/store';

const store = new Store();
const bytesIn = async (file: File): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await file.arrayBuffer());

/** What the file worker offers. */
export const fileService = {
  scanFiles: (files: File[]): Promise<number> => scanLocalFiles(store, files),
  isSavedScan,
  writeDigest,
  writeSiteTable,
  writeAllUrls: (rows: SiteRow[]): ReturnType<typeof writeAllUrls> => writeAllUrls(store, rows),
  saveScan: (scanId: number): Promise<Blob> => saveScan(store, scanId),
  openScan: (file: File): ReturnType<typeof openScan> => openScan(store, file),
  readList: async (file: File, origin: string, choice: ListChoice): Promise<OwnList> =>
    readListFile(await bytesIn(file), origin, choice),
  textOf: async (file: File): Promise<string | undefined> => textOfListFile(await bytesIn(file)),
};
