// Every export of the list, by its format.

import type { Details } from '@/lib/model/entry';
import { NO_PROGRESS, type Progress } from '@/lib/model/progress';
import { rawSiteName, type Scan } from '@/lib/model/scan';
import type { View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesWithExtras } from './batches';
import { type Cells, COLUMNS } from './column-names';
import { type ScriptFormat, writeScript } from './crawler-scripts';
import { writeLlms } from './llms';
import { writePages, writePagesZip } from './markdown-pages';
import { writeSitemap } from './sitemap';
import type { UrlTest } from './sitemap-pages';
import { type TableFormat, type Written, writeTable } from './write-table';
import { writeView } from './write-view';

export type ExportFormat =
  TableFormat | 'pages' | 'pages-zip' | ScriptFormat | 'llms' | 'images' | 'alternates' | 'sitemap';

const DETAILS = {
  images: ({ images = [] }: Details): Cells[] =>
    images.map(({ loc, title, caption }) => ({ image: loc, title: title ?? caption })),
  alternates: ({ alternates = [] }: Details): Cells[] =>
    alternates.map(({ lang, url }) => ({ language: lang, alternate: url })),
};

async function* detailBatches(
  store: Store,
  view: View,
  kind: keyof typeof DETAILS,
  progress: Progress,
): AsyncIterable<Cells[]> {
  const batches = batchesWithExtras(
    store,
    view,
    progress,
    ({ details }) =>
      ({ block, at }) =>
        DETAILS[kind](details(at)).map((cells) => ({ url: urlAt(block, at), ...cells })),
  );
  for await (const batch of batches) yield batch.flat();
}

export function writeExport(
  store: Store,
  view: View,
  format: ExportFormat,
  scan: Scan,
  { progress = NO_PROGRESS, isNotIndexable }: { progress?: Progress; isNotIndexable?: UrlTest } = {},
): Promise<Written> {
  if (format === 'llms') return writeLlms(view, rawSiteName(scan), progress);
  if (format === 'scrapy' || format === 'crawlee') return writeScript(store, view, format, scan, progress);
  if (format === 'pages') return writePages(store, view, progress);
  if (format === 'pages-zip') return writePagesZip(store, view, scan.origin, progress);
  if (format === 'sitemap') return writeSitemap(store, view, scan.origin, isNotIndexable, progress);
  if (format !== 'images' && format !== 'alternates') return writeView(store, view, format, progress);
  const batches = detailBatches(store, view, format, progress);
  return writeTable('csv', { name: format, columns: COLUMNS[format], batches });
}
