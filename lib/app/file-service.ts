import { scanLocalFiles } from '@/lib/scan/local-files';
import { Store } from '@/lib/store/store';

const store = new Store();

/** What the file worker offers. */
export const fileService = {
  scanFiles: (files: File[]): Promise<number> => scanLocalFiles(store, files),
};
