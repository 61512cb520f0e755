// Exports that are more than one line for each row.

import type { Details } from '@/lib/model/entry';
import { type Scan, siteName } from '@/lib/model/scan';
import { ExtrasReader, standingAt } from '@/lib/query/row-values';
import { sizeOf, type View } from '@/lib/query/view';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { type Cells, COLUMNS } from './column-names';
import { markdownItem, plainMarkdown, type RowFormat, WRITERS } from './formats';
import { type UrlTest, writeSitemap } from './sitemap';
import { batchesOf, linkCells, type Written, writeView } from './write-view';

export type ExportFormat = RowFormat | 'llms' | 'images' | 'alternates' | 'sitemap';

/** Links under a heading for each section, as llmstxt.org describes it. */
function writeLlms(view: View, site: string): Written {
  const sections = new Map<string, Blob[]>();
  for (const places of batchesOf(view)) {
    const lines = new Map<string, string>();
    for (const place of places) {
      const section = standingAt(place, 'section');
      lines.set(section, `${lines.get(section) ?? ''}${markdownItem(linkCells(place))}\n`);
    }
    for (const [section, text] of lines) sections.set(section, [...(sections.get(section) ?? []), new Blob([text])]);
  }
  const parts = [...sections].flatMap(([section, blobs]) => [`\n## ${plainMarkdown(section || site)}\n\n`, ...blobs]);
  return {
    text: new Blob([`# ${plainMarkdown(site)}\n`, ...parts], { type: 'text/plain' }),
    count: sizeOf(view),
    extension: 'txt',
  };
}

const DETAILS = {
  images: ({ images = [] }: Details): Cells[] =>
    images.map(({ loc, title, caption }) => ({ image: loc, title: title ?? caption })),
  alternates: ({ alternates = [] }: Details): Cells[] =>
    alternates.map(({ lang, url }) => ({ language: lang, alternate: url })),
};

async function writeDetails(store: Store, view: View, kind: keyof typeof DETAILS): Promise<Written> {
  const { head, body, type, extension } = WRITERS.csv;
  const reader = new ExtrasReader(store);
  const parts: BlobPart[] = [head(COLUMNS[kind])];
  let count = 0;
  for (const places of batchesOf(view)) {
    const rows = (
      await reader.read(places, ({ block, at }, { details }) =>
        DETAILS[kind](details(at)).map((cells) => ({ url: urlAt(block, at), ...cells })),
      )
    ).flat();
    count += rows.length;
    if (rows.length) parts.push(new Blob([body(rows, COLUMNS[kind])]));
  }
  return { text: new Blob(parts, { type }), count, extension };
}

export async function writeExport(
  store: Store,
  view: View,
  format: ExportFormat,
  scan: Scan,
  isNotIndexable?: UrlTest,
): Promise<Written> {
  if (format === 'llms') return writeLlms(view, siteName(scan));
  if (format === 'sitemap') return writeSitemap(store, view, scan.origin, isNotIndexable);
  return format === 'images' || format === 'alternates'
    ? writeDetails(store, view, format)
    : writeView(store, view, format);
}
