// Rows as a sitemap that a strict parser and the search engines accept. Past the protocol's limits: an index and parts.

import { Zip, ZipDeflate } from 'fflate';
import { isWebAddress, webUrl } from '@/lib/address/url';
import { FLAG } from '@/lib/model/chunk';
import { formatIso, isFuture, NO_DATE } from '@/lib/model/date';
import { PROTOCOL_BYTES, PROTOCOL_ENTRIES, SITEMAP_NAMESPACE } from '@/lib/model/limits';
import { ExtrasReader } from '@/lib/query/row-values';
import { type RowRef, rowRefsIn, sizeOf, type View } from '@/lib/query/view';
import { escapeXml } from '@/lib/read/sitemap/escapes';
import type { Extras } from '@/lib/rows/extras';
import { originAt } from '@/lib/rows/row-parts';
import { urlAt } from '@/lib/rows/tally';
import type { Store } from '@/lib/store/store';
import { batchesOf, type Written } from './write-view';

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

async function* partsOf(store: Store, view: View, isNotIndexable: UrlTest): AsyncIterable<string> {
  const reader = new ExtrasReader(store);
  let part = { text: OPENING, entries: 0 };
  for (const places of batchesOf(view)) {
    for (const entry of (await reader.read(places, (place, extras) => entryXml(place, extras, isNotIndexable))).filter(
      Boolean,
    )) {
      // All of it is ASCII, so a character is a byte.
      if (part.entries === PROTOCOL_ENTRIES || part.text.length + entry.length + CLOSING.length > PROTOCOL_BYTES) {
        yield part.text + CLOSING;
        part = { text: OPENING, entries: 0 };
      }
      part.text += entry;
      part.entries++;
    }
  }
  yield part.text + CLOSING;
}

/** The index expects its parts in the root of `origin`, or else of the first row's site. Alternates that are unfit are left out. */
export async function writeSitemap(
  store: Store,
  view: View,
  origin: string,
  isNotIndexable: UrlTest = () => false,
): Promise<Written> {
  const parts: Blob[] = [];
  for await (const text of partsOf(store, view, isNotIndexable))
    parts.push(new Blob([text], { type: 'application/xml' }));
  const count = sizeOf(view);
  if (parts.length === 1) return { text: parts[0] as Blob, count, extension: 'xml' };

  const root =
    origin ||
    rowRefsIn(view, 0, 1)
      .map(({ block, at }) => originAt(block, at))
      .join();
  const files = new Map(parts.map((part, at) => [`sitemap-${at + 1}.xml`, part]));
  const entries = [...files.keys()].map((name) => `<sitemap><loc>${location(`${root}/${name}`)}</loc></sitemap>\n`);
  files.set(
    'sitemap.xml',
    new Blob([`${DECLARATION}<sitemapindex xmlns="${SITEMAP_NAMESPACE}">\n`, ...entries, '</sitemapindex>\n']),
  );
  const pieces: BlobPart[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pieces.push(bytes.slice());
  });
  for (const [name, content] of files) {
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    file.push(new Uint8Array(await content.arrayBuffer()), true);
  }
  zip.end();
  return { text: new Blob(pieces, { type: 'application/zip' }), count, extension: 'zip' };
}
