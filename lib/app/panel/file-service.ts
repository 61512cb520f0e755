import type { SiteRow } from '@/lib/model/site-table';
import { type OwnList, readOwnList } from '@/lib/read/own-list/read-list';
import { scanLocalFiles } from '@/lib/scan/local-files';
import { writeAllUrls, writeSiteTable } from '@/lib/sites/write-sites';
import { isSavedScan, openScan } from '@/lib/store/saved-scan/open';
import { saveScan } from '@/lib/store/saved-scan/save';
import { Store } from '@/lib/store/store';

const store = new Store();

/** What the file worker offers. */
export const fileService = {
  scanFiles: (files: File[]): Promise<number> => scanLocalFiles(store, files),
  isSavedScan,
  writeSiteTable,
  writeAllUrls: (rows: SiteRow[]): ReturnType<typeof writeAllUrls> => writeAllUrls(store, rows),
  saveScan: (scanId: number): Promise<Blob> => saveScan(store, scanId),
  openScan: (file: File): ReturnType<typeof openScan> => openScan(store, file),
  readList: async (file: File, origin: string, column?: number): Promise<OwnList> =>
    readOwnList(new Uint8Array(await file.arrayBuffer()), origin, column),
};
