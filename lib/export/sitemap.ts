// Rows as a sitemap that a strict parser and the search engines accept. Past the protocol's limits: an index and parts.

import { isWebAddress, webUrl } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { formatIso, isFuture, NO_DATE } from '@/lib/model/date';
import { PROTOCOL_BYTES, PROTOCOL_ENTRIES, SITEMAP_NAMESPACE } from '@/lib/model/limits';
import { type RowRef, rowRefsIn, sizeOf, type View } from '@/lib/query/view';
import { escapeXml } from '@/lib/read/sitemap/escapes';
import type { Extras } from '@/lib/rows/extras';
import { originAt } from '@/lib/rows/row-parts';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesWithExtras, NO_PROGRESS, type Progress } from './batches';
import type { Written } from './write-table';
import { ZipWriter } from './zip';

export type UrlTest = (url: string) => boolean;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const OPENING = `${DECLARATION}<urlset xmlns="${SITEMAP_NAMESPACE}" xmlns:xhtml="http://www.w3.org/1999/xhtml">\n`;
const CLOSING = '</urlset>\n';

/** In ASCII, with an escape for every sign that an address may not hold. */
const location = (address: string): string =>
  escapeXml(
    /[^!-~]|["<>\\^`{|}]|%(?![\da-f]{2})/i.test(address)
      ? (webUrl(address)?.href ?? '').replace(/[\\^`{|}]|%(?![\da-f]{2})/gi, encodeURIComponent)
      : address,
  );

function entryXml({ block, at }: RowRef, { details }: Extras, isNotIndexable: UrlTest): string {
  const flags = block.flags[at] ?? 0;
  if (flags & FLAG.invalid) return '';
  const date = block.dates[at] ?? NO_DATE;
  const lastmod = date === NO_DATE || isFuture(date, Date.now()) ? '' : `<lastmod>${formatIso(date)}</lastmod>`;
  const alternates = (flags & FLAG.alternates ? details(at).alternates : undefined) ?? [];
  const links = alternates
    .filter(
      ({ lang, url }) =>
        isWebAddress(url) && (url === urlAt(block, at) || !isNotIndexable(url)) && /^[\w-]+$/.test(lang),
    )
    .map(
      ({ lang, url }) =>
        `<xhtml:link rel="alternate" hreflang="${lang.replaceAll('_', '-')}" href="${location(url)}"/>`,
    );
  return `<url><loc>${location(urlAt(block, at))}</loc>${lastmod}${links.join('')}</url>\n`;
}

/** The text of each part, in pieces. */
async function partsOf(batches: AsyncIterable<string[]>): Promise<Blob[][]> {
  const parts: Blob[][] = [];
  let part = { pieces: [] as Blob[], text: OPENING, bytes: OPENING.length, entries: 0 };
  const endPart = (): void => {
    parts.push([...part.pieces, new Blob([part.text, CLOSING])]);
    part = { pieces: [], text: OPENING, bytes: OPENING.length, entries: 0 };
  };
  for await (const entries of batches) {
    for (const entry of entries.filter(Boolean)) {
      // All of it is ASCII, so a character is a byte.
      if (part.entries === PROTOCOL_ENTRIES || part.bytes + entry.length + CLOSING.length > PROTOCOL_BYTES) endPart();
      part.text += entry;
      part.bytes += entry.length;
      part.entries++;
    }
    part.pieces.push(new Blob([part.text]));
    part.text = '';
  }
  endPart();
  return parts;
}

/** The index expects its parts in the root of `origin`, or else of the first row's site. Alternates that are unfit are left out. */
export async function writeSitemap(
  store: Store,
  view: View,
  origin: string,
  isNotIndexable: UrlTest = () => false,
  progress: Progress = NO_PROGRESS,
): Promise<Written> {
  const parts = await partsOf(
    batchesWithExtras(
      store,
      view,
      (share) => progress(share / 2),
      (extras) => (row) => entryXml(row, extras, isNotIndexable),
    ),
  );
  const count = sizeOf(view);
  if (parts.length === 1) return { text: new Blob(parts[0], { type: 'application/xml' }), count, extension: 'xml' };

  const root =
    origin ||
    rowRefsIn(view, 0, 1)
      .map(({ block, at }) => originAt(block, at))
      .join();
  const zip = new ZipWriter();
  let index = `${DECLARATION}<sitemapindex xmlns="${SITEMAP_NAMESPACE}">\n`;
  for (const [at, pieces] of parts.entries()) {
    const name = `sitemap-${at + 1}.xml`;
    index += `<sitemap><loc>${location(`${root}/${name}`)}</loc></sitemap>\n`;
    zip.add(name);
    for (const piece of pieces) {
      await progress((1 + at / parts.length) / 2);
      zip.append(await piece.text());
    }
  }
  zip.add('sitemap.xml', `${index}</sitemapindex>\n`);
  return { text: zip.finish('application/zip'), count, extension: 'zip' };
}
